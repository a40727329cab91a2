import { highest, type Reading } from '../../../core/chance/chance.js';
import type { Modifier } from '../../../core/model/modifier.js';
import { NO_TRAIT } from '../character/traits.js';
import type { Help } from '../model/condition.js';
import type { State } from '../model/state.js';
import type { MutableActor, Table } from '../model/table.js';
import { isCritical, isFumble, sumReading } from './reading.js';

// prettier-ignore
export const PURPOSES = [
  'check', 'contest', 'attack', 'defend', 'dodge', 'help', 'team', 'action', 'buff', 'heal', 'repair', 'putOut', 'summon',
] as const;

/** The kinds of roll. Item bonuses are keyed by these. */
export type Purpose = (typeof PURPOSES)[number];

/** One roll of one trait. It is planned whole, and refused if need be, before any die is rolled. */
export interface Roll {
  readonly actor: MutableActor;
  readonly purpose: Purpose;
  readonly trait: number;
  readonly traitName: string | null;
  /** The dice of the trait and its boosts, which cap the successes of healing and repair. */
  strength: number;
  /** The dice to roll, and why that is not what the trait has left. */
  count: number;
  diceModifiers: readonly Modifier[];
  readonly modifiers: Modifier[];
  /** The help of the actor's companions that it uses up. */
  readonly helps: readonly Help[];
  /** Whether it fails without dice. */
  fizzled: boolean;
  pump: number;
  team: readonly Roll[];
  /** The result, once it is rolled. For events only. */
  dice: string;
  faces: readonly number[];
  adjusted: readonly number[];
  reading: number;
  total: number;
}

/** Changes how many dice are rolled, and says why. */
export function changeDice(roll: Roll, source: string, name: string | null, value: number): void {
  if (value === 0) return;
  roll.count += value;
  roll.diceModifiers = [...roll.diceModifiers, { source, name, value }];
}

/** Changes how many dice are rolled, and the roll's strength with them. */
export function changeStrength(roll: Roll, source: string, value: number): void {
  roll.strength += value;
  changeDice(roll, source, null, value);
}

/** Marks the help of a roll with nothing at stake. Otherwise a player could discard poor help and roll it again. */
export function wasteHelp({ actor, helps }: Roll): void {
  if (helps.length > 0) actor.helps = helps.map((help) => ({ ...help, value: 0, wasted: true }));
}

/** The same for an action that had no effect, which outside combat is free to repeat. */
export function wasteHelpOutsideCombat(state: State, roll: Roll): void {
  if (!state.inCombat) wasteHelp(roll);
}

/** By house rule a roll without a trait keeps the lower of its two dice. Of more, it keeps all but the highest. */
export const dropsHighest = ({ rules }: State, roll: Roll): boolean =>
  roll.trait === NO_TRAIT && rules.noTrait === 'lower';

/** The faces that count, which are all of them unless a house rule drops the highest. */
export const keptFaces = (state: State, roll: Roll, faces: readonly number[]): readonly number[] =>
  dropsHighest(state, roll) ? faces.toSpliced(faces.indexOf(highest(faces)), 1) : faces;

/** How a summed roll is read. */
export const readingOf = (state: State, roll: Roll): Reading => sumReading(state.rules, dropsHighest(state, roll));

/** Keeps the result of the latest dice, for the roll's event. */
export function recordRoll({ chance, state }: Table, roll: Roll, adjusted: readonly number[], total: number): void {
  roll.dice = chance.dice;
  roll.faces = chance.faces;
  roll.reading = readingOf(state, roll)(roll.faces);
  roll.adjusted = adjusted;
  roll.total = total;
}

/** The event of a roll: the fields that all have, and these. `Object.assign` is faster here than a spread. */
export const eventOfRoll = <const Type extends string, const Fields>(type: Type, roll: Roll, fields: Fields) =>
  Object.assign(
    {
      type,
      actor: roll.actor.id,
      trait: roll.traitName,
      dice: roll.dice,
      faces: roll.faces,
      adjusted: roll.adjusted,
      diceModifiers: roll.diceModifiers,
      modifiers: roll.modifiers,
      total: roll.total,
      critical: isCritical(roll.reading),
      fumble: isFumble(roll.reading),
      fizzled: roll.fizzled,
    },
    fields,
  );
