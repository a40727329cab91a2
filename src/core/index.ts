/**
 * The parts that a `RuleSystem` is built from. See docs/writing-a-system.md.
 * @module trpg-rules/system
 */
export * from './actor.js';
export { type Chance, type Formula, highest, lowest, type Pool, type Reading, sum, type Verdict } from './chance.js';
export { type AnyCodec, Codec, type JsonSchema, parse, type StandardProps, type TypeOf } from './codec.js';
export * from './combat.js';
export * from './common-events.js';
export * from './event.js';
export type { FaceSource, Sides } from './faces.js';
export {
  attempt,
  failuresOf,
  type MakeFailure,
  type Messages,
  must,
  mustBoth,
  type ParamsOf,
  raise,
  raiseAll,
  refusalsOf,
  type Refuse,
  within,
} from './failure.js';
export { lookUp, type Mutable, NONE } from './json.js';
export * from './lists.js';
export { coreFailure, refuseCore } from './messages.js';
export * from './modifier.js';
export { sceneOf } from './opening.js';
export * from './shapes.js';
export { type Ruling, standAlone, type StandAlone } from './stand-alone.js';
export * from './status.js';
export * from './system.js';
export * from './table.js';
