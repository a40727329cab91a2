import { attempt, type Failure, must, raise } from '../../core/data/failure.js';
import type { Actions, AmountsField } from '../../core/system/actions/action.js';
import { fillAction } from '../../core/system/actions/fill.js';
import { inputFailure } from './messages.js';
import type { TypedLine, Placement, Reading } from './readings.js';
import type { Slot, Template } from './slots.js';
import type { LineVocabulary } from './vocabulary.js';

/** A choice that a reading leaves open, or has settled if there is one candidate. */
export interface Choice {
  readonly slot: Slot;
  readonly candidates: readonly unknown[];
  /** The name that could stand for any of them. Without one, the line says nothing of the slot. */
  readonly placement?: Placement;
  /** Whether even a single candidate must be confirmed. */
  readonly mustAsk?: boolean;
}

/** What is needed to check readings and to word what is wrong with them. */
export interface LineSource {
  readonly line: TypedLine;
  readonly vocabulary: LineVocabulary;
  readonly actions: Actions;
}

export const placementsIn = ({ placements }: Reading, slot: Slot): Placement[] =>
  placements.filter((placement) => placement.slot === slot);

/** What a value of a slot is called. */
export const nameOf = ({ vocabulary }: LineSource, slot: Slot, value: unknown): string =>
  slot.kind === 'actor' ? vocabulary.actorName(value as string) : slot.names.get(value)![0]!;

const isPicked = ({ kind }: Slot) => kind === 'actor' || kind === 'option';

/** The choice for a slot that the line says nothing of. A hostile action is never assumed to be aimed at a friend. */
function unsaidChoice({ vocabulary }: LineSource, { action }: Template, slot: Slot): Choice {
  const candidates = slot.candidates();
  if (!action.isHostile || slot.field?.kind !== 'actor') return { slot, candidates, mustAsk: slot.mustBeSaid };
  const foes = candidates.filter((id) => !vocabulary.areAllies(id, action.fixed.actor));
  return foes.length > 0 ? { slot, candidates: foes } : { slot, candidates, mustAsk: true };
}

/** The actors and options that a reading names or needs, each with the candidates that it could be. */
export function choicesIn(source: LineSource, reading: Reading): Choice[] {
  return [...reading.template.slots.values()].filter(isPicked).flatMap((slot): Choice[] => {
    const placements = placementsIn(reading, slot);
    if (placements.length === 0) return slot.isNeeded ? [unsaidChoice(source, reading.template, slot)] : [];
    const accepted = new Set(slot.candidates());
    return placements
      .filter(({ values }) => values.length > 0)
      .map((placement) => ({ slot, placement, candidates: placement.values.filter((value) => accepted.has(value)) }));
  });
}

/** The refusal of a reading's action, or of a name in it that is no candidate. */
export function refusalOf(source: LineSource, reading: Reading, choices: readonly Choice[]): Failure | undefined {
  const { refusal } = reading.template.action;
  const wrong = choices.filter(({ placement, candidates }) => placement && candidates.length === 0);
  const notACandidate = ({ slot, placement }: Choice) =>
    inputFailure('notACandidate', {
      field: slot.name,
      name:
        placement!.values.length > 1
          ? source.line.slice(placement!.tokens)
          : nameOf(source, slot, placement!.values[0]),
      candidates: slot.candidates().map((value) => nameOf(source, slot, value)),
    });
  if (!refusal) return wrong[0] && notACandidate(wrong[0]);

  const wrongFixed = wrong.find(({ slot }) => !slot.field);
  if (wrongFixed) return notACandidate(wrongFixed);
  // Where every candidate was refused, the refusal is that of the first, who may not be the one that was named.
  const told: unknown[] = Object.values(refusal.params).filter(
    (value) => value !== reading.template.action.fixed.actor,
  );
  const named = wrong.find(({ slot }) => slot.kind === 'actor');
  const isAboutOther =
    (refusal.code === 'selfTarget' && !named?.placement!.values.includes(refusal.params.actor)) ||
    told.some((value) => source.actions.actors.some(({ id }) => id === value));
  return named && isAboutOther && !named.placement!.values.some((id) => told.includes(id))
    ? notACandidate(named)
    : refusal;
}

/** Names and numbers in pairs, in either order. One name alone takes the whole total. */
function amountsOf(field: AmountsField, values: readonly unknown[]): Record<string, unknown> {
  const given = values.length === 1 && field.total !== null ? [...values, field.total] : values;
  const pairs = new Map<string, number>();
  for (let i = 0; i < given.length; i += 2) {
    const pair = given.slice(i, i + 2);
    const [name, amount] = [pair.find((one) => typeof one === 'string'), pair.find((one) => typeof one === 'number')];
    if (name === undefined || amount === undefined) raise(inputFailure('needsValue', { field: field.name }));
    pairs.set(name, (pairs.get(name) ?? 0) + amount);
  }
  return Object.fromEntries(pairs);
}

function checkRange(field: string, value: unknown, { min, max }: { min: number; max: number }): void {
  if ((value as number) < min || (value as number) > max) raise(inputFailure('numberOutOfRange', { field, min, max }));
}

/** The cell of the one actor that a name stands for. */
function cellOf({ actions }: LineSource, { values }: Placement, field: string): unknown {
  const cell = values.length === 1 && actions.actors.find(({ id }) => id === values[0])?.cell;
  return cell || raise(inputFailure('needsValue', { field }));
}

function valueOf(source: LineSource, reading: Reading, choices: readonly Choice[], slot: Slot): unknown {
  const field = slot.field!;
  const placements = placementsIn(reading, slot);
  const values = placements.map(({ values }) => values[0]);
  if (field.kind === 'actor' || field.kind === 'option') {
    const picks = [
      ...new Set(choices.filter((choice) => choice.slot === slot).flatMap(({ candidates }) => candidates)),
    ];
    if (picks.length > field.max) raise(inputFailure('tooManyPicks', { field: field.name, max: field.max }));
    return picks.length === 0 ? null : field.many ? picks : picks[0];
  }
  if (placements.length === 0 && !slot.isNeeded) return null;
  if (field.kind === 'cell' && typeof values[0] === 'string' && values.length === 1)
    return cellOf(source, placements[0]!, field.name);
  if (field.kind === 'cell' && values.some((value) => typeof value === 'string'))
    raise(inputFailure('unclearCommand', {}));
  if (field.kind === 'data') raise(inputFailure('needsData', {}));
  if (values.length < (field.kind === 'cell' ? 2 : 1)) raise(inputFailure('needsValue', { field: field.name }));
  if (field.kind === 'number') checkRange(field.name, values[0], field);
  if (field.kind !== 'amounts') return field.kind === 'cell' || field.kind === 'faces' ? values : values[0];
  const amounts = amountsOf(field, values);
  for (const candidate of field.candidates) {
    if (Object.hasOwn(amounts, candidate.value)) checkRange(field.name, amounts[candidate.value], candidate);
  }
  return amounts;
}

/** The command of a reading that leaves no choice open. */
export const commandOf = (source: LineSource, reading: Reading, choices: readonly Choice[]) =>
  attempt(() => {
    const open = [...reading.template.slots.values()].filter(({ field }) => field);
    const values = Object.fromEntries(open.map((slot) => [slot.name, valueOf(source, reading, choices, slot)]));
    return must(fillAction(source.actions, reading.template.action, values));
  });
