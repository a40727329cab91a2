import type { Pool, Reading } from '../../../core/chance/chance.js';
import { NONE } from '../../../core/data/json.js';
import { netOf } from '../../../core/model/modifier.js';
import { rollTeam } from '../classic/teams.js';
import { countSuccesses, spreadPips } from '../dice/pips.js';
import { sumIn } from '../dice/reading.js';
import { keptFaces, readingOf, recordRoll, type Roll } from '../dice/roll.js';
import type { State } from '../model/state.js';
import type { Table } from '../model/table.js';

/** Rolls a roll's team. Returns whether the roll itself is rolled, which is false if it fizzles. */
export function beginRoll(table: Table, roll: Roll): boolean {
  if (roll.fizzled) {
    roll.modifiers.length = 0;
    roll.diceModifiers = NONE;
    return false;
  }
  rollTeam(table, roll);
  return true;
}

/** Keeps the result of a summed roll, for its event. */
export function recordSum(table: Table, roll: Roll): void {
  if (!table.events) return;
  recordRoll(table, roll, keptFaces(table.state, roll, table.chance.faces), 0);
  roll.total = sumIn(roll.reading) + netOf(roll.modifiers);
}

/** The dice of a roll, to be read in this way. */
export const poolOf = (roll: Roll, read: Reading): Pool => ({ count: roll.count, sides: 6, read });

/** Rolls for a sum. Gives its reading, or `null` if the roll fizzles. */
export function rollSum(table: Table, roll: Roll): number | null {
  if (!beginRoll(table, roll)) return null;
  const reading = table.chance.roll(roll.actor, roll.purpose, poolOf(roll, readingOf(table.state, roll)));
  recordSum(table, roll);
  return reading;
}

/** Rolls for a sum, and gives only whether its total is below (−1), at (0) or above (1) `target`. */
export function rollAgainst(table: Table, roll: Roll, target: number): number {
  if (!beginRoll(table, roll)) return -1;
  const needed = target - netOf(roll.modifiers);
  const pool = poolOf(roll, readingOf(table.state, roll));
  const margin = table.chance.judge(roll.actor, roll.purpose, pool, (reading) => Math.sign(sumIn(reading) - needed));
  recordSum(table, roll);
  return margin;
}

const adjustedFaces = (state: State, roll: Roll, faces: readonly number[], pips: number) =>
  spreadPips(keptFaces(state, roll, faces), pips, state.rules);

/** Reads a roll's successes, with a net modifier spent as pips. */
export const successReading =
  (state: State, roll: Roll, pips: number): Reading =>
  (faces) =>
    countSuccesses(adjustedFaces(state, roll, faces, pips), state.rules);

/** Rolls for successes. */
export function rollSuccesses(table: Table, roll: Roll): number {
  if (!beginRoll(table, roll)) return 0;
  const { chance, state } = table;
  const pips = netOf(roll.modifiers);
  const successes = chance.roll(roll.actor, roll.purpose, poolOf(roll, successReading(state, roll, pips)));
  if (table.events) recordRoll(table, roll, adjustedFaces(state, roll, chance.faces, pips), successes);
  return successes;
}
