/**
 * Exact odds and simulation. See docs/odds.md.
 * @module trpg-rules/analysis
 */
export {
  atLeast,
  atMost,
  type DiceOutcome,
  distribution,
  type Distribution,
  type DistributionOptions,
  quantile,
  type Share,
} from './distribution/index.js';
export { odds, type OddsOptions } from './odds/odds.js';
export type { Decision, GameOutcome, Odds } from './odds/outcome.js';
export type { Serialized } from './serializable.js';
export type { SeatOptions } from './viewpoint.js';
export { type AnyOdds, chanceOf, chanceOfDefeat, chanceOfSuccess, chanceToHit, expectedLoss } from './odds/readings.js';
export { type Estimate, mergeReports, type Report } from './simulation/report.js';
export { playTrial, simulate, type SimulateOptions, type TrialOptions } from './simulation/simulate.js';
export type { Bot } from './simulation/trial.js';
