/**
 * Exact odds, simulation and advice. See docs/odds.md.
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
export { advise, type AdviseOptions } from './advice/advise.js';
export type { Advice } from './advice/search.js';
export { odds, type OddsOptions } from './odds/odds.js';
export type { Decision, GameOutcome, Odds } from './odds/outcome.js';
export type { Serialized } from './serializable.js';
export type { SeatOptions } from './viewpoint.js';
export { type AnyOdds, chanceOf, chanceOfDefeat, chanceOfSuccess, chanceToHit, expectedLoss } from './odds/readings.js';
export type { Estimate } from './simulation/estimate.js';
export { mergeReports } from './simulation/merge.js';
export type { ActorReport, Report, ResourceReport, RoundSpread, SideReport } from './simulation/report.js';
export { playTrial, type PlayTrialOptions, simulate, type SimulateOptions } from './simulation/simulate.js';
export type { Bot, TrialOptions } from './simulation/trial.js';
