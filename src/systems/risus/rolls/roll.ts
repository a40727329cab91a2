import { highest, type Reading } from '../../../core/chance/chance.js';
import { NONE } from '../../../core/data/json.js';
import { netOf } from '../../../core/model/modifier.js';
import { loseDice } from '../character/damage.js';
import { countSuccesses, spreadPips } from './pips.js';
import { dropsHighest, type Roll } from './plan.js';
import { isCritical, isFumble, sixes, sumIn, summing } from './reading.js';
import type { Table } from '../model/state.js';

/** The faces that count, which are all of them unless a house rule drops the highest. */
export const keptOf = (table: Table, roll: Roll, faces: readonly number[]): readonly number[] =>
  dropsHighest(table.state, roll) ? faces.toSpliced(faces.indexOf(highest(faces)), 1) : faces;

/** How a summed roll is read. */
export const readingOf = (table: Table, roll: Roll): Reading =>
  summing(table.state.rules, dropsHighest(table.state, roll));

/** Rolls a roll's teammates, whose sixes become its modifiers. Gives whether the roll itself goes ahead. */
export function prepare(table: Table, roll: Roll): boolean {
  if (roll.fizzled) {
    roll.modifiers.length = 0;
    roll.diceModifiers = NONE;
    return false;
  }
  for (const member of roll.team) {
    member.modifiers.length = 0;
    if (member.fizzled) continue;
    const value = table.chance.roll(member.actor, 'team', { count: member.count, sides: 6, read: sixes });
    if (value > 0) roll.modifiers.push({ source: 'team', name: null, value });
    if (!table.events) continue;
    const counted = table.chance.faces.filter((face) => face === 6);
    record(table, member, counted, value);
    table.events.push({ type: 'teamRolled', ...told(member), target: roll.actor.id });
  }
  return true;
}

/** Keeps how the latest dice fell, for the roll's event. */
function record(table: Table, roll: Roll, adjusted: readonly number[], total: number): void {
  roll.dice = table.chance.dice;
  roll.faces = table.chance.faces;
  roll.reading = readingOf(table, roll)(roll.faces);
  roll.adjusted = adjusted;
  roll.total = total;
}

/** {@link record} for a summed roll. */
export function recordSum(table: Table, roll: Roll): void {
  if (!table.events) return;
  record(table, roll, keptOf(table, roll, table.chance.faces), 0);
  roll.total = sumIn(roll.reading) + netOf(roll.modifiers);
}

/** Rolls for a sum. Gives its reading, or `null` if the roll fizzles. */
export function rollSum(table: Table, roll: Roll): number | null {
  if (!prepare(table, roll)) return null;
  const reading = table.chance.roll(roll.actor, roll.purpose, {
    count: roll.count,
    sides: 6,
    read: readingOf(table, roll),
  });
  recordSum(table, roll);
  return reading;
}

/** Rolls for a sum, and tells only whether its total is below (−1), at (0) or above (1) `bar`. */
export function rollAgainst(table: Table, roll: Roll, bar: number): number {
  if (!prepare(table, roll)) return -1;
  const needed = bar - netOf(roll.modifiers);
  const pool = { count: roll.count, sides: 6, read: readingOf(table, roll) };
  const margin = table.chance.judge(roll.actor, roll.purpose, pool, (reading) => Math.sign(sumIn(reading) - needed));
  recordSum(table, roll);
  return margin;
}

/** Rolls for successes, with the modifiers spent as pips. */
export function rollSuccesses(table: Table, roll: Roll): number {
  if (!prepare(table, roll)) return 0;
  const { rules } = table.state;
  const pips = netOf(roll.modifiers);
  const adjust = (faces: readonly number[]) => spreadPips(keptOf(table, roll, faces), pips, rules);
  const read: Reading = (faces) => countSuccesses(adjust(faces), rules);
  const successes = table.chance.roll(roll.actor, roll.purpose, { count: roll.count, sides: 6, read });
  if (table.events) record(table, roll, adjust(table.chance.faces), successes);
  return successes;
}

/** Takes the dice of a pump, once its roll has had its effect. */
export function payPump(table: Table, roll: Roll): void {
  if (roll.pump > 0 && !roll.fizzled) loseDice(table, roll.actor, roll.trait, roll.pump, 'pump');
}

/** The fields that every roll's event has. */
export const told = (roll: Roll) => ({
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
});
