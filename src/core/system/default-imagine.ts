import { misuse } from '../data/failure.js';
import { type Json, NONE } from '../data/json.js';
import { coreFailure } from '../data/messages.js';
import { type BaseActor, type BaseSheet, stateFields } from '../model/actor.js';
import type { CodecOf, RuleSystem } from './system.js';

/** The keywords by which a codec's schema says what it needs. */
interface Requirements {
  readonly type?: string;
  readonly const?: Json;
  readonly enum?: readonly Json[];
  readonly anyOf?: readonly Requirements[];
  readonly oneOf?: readonly Requirements[];
  readonly minimum?: number;
  readonly minLength?: number;
  readonly minItems?: number;
  readonly items?: Requirements;
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, Requirements>>;
}

/** A value with only what a schema requires. */
function minimalValue(schema: Requirements): Json {
  const { type, minimum = 0, minLength = 0, minItems = 0, items = {}, required = NONE, properties = {} } = schema;
  const [member] = schema.anyOf ?? schema.oneOf ?? NONE;
  if (member) return minimalValue(member);
  if (type === 'object') return Object.fromEntries(required.map((key) => [key, minimalValue(properties[key]!)]));
  if (type === 'array') return Array.from({ length: minItems }, () => minimalValue(items));
  if (type === 'integer') return minimum;
  // Digits also pass as dice notation.
  if (type === 'string') return '1'.repeat(minLength);
  return schema.const ?? schema.enum?.[0] ?? false;
}

const BASE_STATE = ['rules', 'actors', ...Object.keys(stateFields)];

/** An `imagine` that keeps the actors whose numbers a seat knows, and starts the others anew from a guess or a bare sheet. */
export const defaultImagine =
  (sheetCodec: CodecOf<BaseSheet>, start: RuleSystem['start']): RuleSystem['imagine'] =>
  (state, sight, guess) => {
    const refuseNotProvided = () => misuse(coreFailure('notProvided', { member: 'imagine' }));
    // Only the system knows which of its own fields are secrets.
    if (Object.keys(state).some((key) => !BASE_STATE.includes(key))) refuseNotProvided();
    const bare = minimalValue(sheetCodec.inlineSchema()) as object;
    const placeholderFor = ({ id, name, side, defeated }: BaseActor): BaseActor => {
      const sheet = { ...(guess(id) ?? bare), id, name, side };
      return sheetCodec.is(sheet) ? { ...start([sheet], state.rules).actors[0]!, defeated } : refuseNotProvided();
    };
    const seen = state.actors.filter((actor) => sight.sees(actor));
    return { ...state, actors: seen.map((actor) => (sight.knows(actor) ? actor : placeholderFor(actor))) };
  };
