/**
 * Dice notation: parse it, and roll it from a seed or from given faces. See docs/notation.md.
 * @module trpg-rules/dice
 */
export type { Sides } from '../core/chance/faces.js';
export { type Failure, type Result, unwrap } from '../core/data/failure.js';
export { freshSeed, type Rng } from '../core/chance/rng.js';
export { formatNotation } from './notation/format.js';
export type { Die } from './rolling/kept-dice.js';
export { parseNotation } from './notation/parse.js';
export type { LabelledTotal } from './rolling/evaluation.js';
export { diceOf, rollFaces, type RollResult } from './rolling/result.js';
export { createRoller, type DiceRoller, roll, rollRepeated, seed } from './rolling/roll.js';
export * from './notation/syntax.js';
