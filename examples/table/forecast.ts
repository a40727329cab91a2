import { type Command, type Game, GM, type View } from 'trpg-rules';
import { chanceOfDefeat, chanceOfSuccess, chanceToHit, expectedLoss, odds, type Odds } from 'trpg-rules/analysis';
import { ATTRIBUTES, type Sheet as DolaSheet } from 'trpg-rules/dola';
import type { Sheet as RisusSheet } from 'trpg-rules/risus';
import type { Facts } from './facts.js';
import { isRisus } from './systems.js';

/** What a button tells of its command. */
export interface Forecast {
  /** What `value` is: the chance to hit, to avoid a hit or to succeed, or the amount healed on average. */
  readonly kind: 'hit' | 'avoid' | 'succeed' | 'heal';
  readonly value: number;
  /** For an attack: the harm done on average, and the chance to defeat a sole target. */
  readonly harm?: number;
  readonly defeat?: number;
  /** Whether it rests on a guess at numbers that the seat does not know. */
  readonly guessed: boolean;
}

/** The fields by which both systems' commands name actors. */
export interface Aim {
  readonly type: string;
  readonly actor?: string;
  readonly target?: string;
  readonly targets?: readonly string[];
}

/** The dice of an ordinary foe's best trait, or each of its attributes. */
export const ordinaryStrength = (view: View): number => (isRisus(view) ? 4 : 10);

function guessAt(view: View, { id, name, side }: Facts, strength: number): RisusSheet | DolaSheet {
  if (isRisus(view)) return { id, name, side, traits: [{ name: '?', dice: strength }] };
  // So many hit points that they cut no blow short.
  const attributes = Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, strength]));
  return { id, name, side, npc: true, hp: 1000, attributes };
}

const isAttacked = ({ outcomes }: Odds, id: string) =>
  outcomes.some(({ decisions }) => decisions.some(({ type, actor }) => type === 'hit' && actor === id));

const total = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

/** Gives the exact odds of commands, from no more than the seat knows and guesses. */
export function forecaster(
  game: Game,
  seat: string | undefined,
  view: View,
  actors: ReadonlyMap<string, Facts>,
  guess: number,
): (command: Command) => Forecast | undefined {
  const isUnknown = (id: string | null | undefined) => !actors.get(id ?? '')?.known;
  const strength = ordinaryStrength(view) + guess;
  const guesses = [...actors.values()].filter(({ known }) => !known).map((foe) => guessAt(view, foe, strength));

  const ask = (command: Command, target?: string) => {
    const answer = odds(game, command, { seat: seat ?? GM, guesses, target, settle: true });
    return answer._tag === 'Right' ? answer.right : undefined;
  };

  function onTargets(command: Command, targets: readonly string[]): Forecast | undefined {
    const each = targets.flatMap((id) => {
      const answer = ask(command, id);
      return answer ? [{ id, answer }] : [];
    });
    const [first] = each;
    if (!first || each.length < targets.length) return undefined;
    const guessed = targets.some(isUnknown);
    const harm = total(each.map(({ id, answer }) => expectedLoss(answer, id)));
    if (!isAttacked(first.answer, first.id)) return harm < 0 ? { kind: 'heal', value: -harm, guessed } : undefined;
    const value = total(each.map(({ id, answer }) => chanceToHit(answer, id))) / each.length;
    const defeat = guessed || each.length > 1 ? undefined : chanceOfDefeat(first.answer, first.id);
    return { kind: 'hit', value, harm, defeat, guessed };
  }

  function ofResponse(command: Command, defender: string, by: string | null): Forecast | undefined {
    const answer = ask(command);
    if (!answer) return undefined;
    const guessed = isUnknown(by);
    if (by !== null && isAttacked(answer, by)) return { kind: 'hit', value: chanceToHit(answer, by), guessed };
    return { kind: 'avoid', value: 1 - chanceToHit(answer, defender), guessed };
  }

  function ofRoll(command: Command, roller: string): Forecast | undefined {
    const answer = ask(command);
    const isRolled = answer?.outcomes.some(({ decisions }) => decisions.some(({ actor }) => actor === roller));
    return answer && isRolled ? { kind: 'succeed', value: chanceOfSuccess(answer, roller), guessed: false } : undefined;
  }

  return (command) => {
    const { type, actor, target, targets = target === undefined ? [] : [target] }: Aim = command;
    if (actor === undefined || !ROLLED.has(type)) return undefined;
    const attack = isRisus(view) && view.details.attacks.find((open) => open.actor === (target ?? actor));
    if (attack) return ofResponse(command, attack.actor, attack.by);
    return onTargets(command, targets) ?? ofRoll(command, actor);
  };
}

/** The commands that have odds worth showing. */
const ROLLED = new Set(['attack', 'useSkill', 'useItem', 'respond', 'help', 'heal', 'summon', 'repair', 'putOut']);
