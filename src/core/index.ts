/**
 * The parts that a `RuleSystem` is built from. See docs/writing-a-system.md.
 * @module trpg-rules/system
 */
export * from './model/actor.js';
export {
  type Chance,
  type Formula,
  highest,
  lowest,
  type Pool,
  type Reading,
  sum,
  type Verdict,
} from './chance/chance.js';
export { type AnyCodec, Codec, parse, type StandardProps, type TypeOf } from './data/codec.js';
export * from './rules/combat.js';
export * from './model/common-events.js';
export * from './model/event.js';
export type { FaceSource, Sides } from './chance/faces.js';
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
} from './data/failure.js';
export { lookUp, type Mutable, NONE } from './data/json.js';
export * from './data/lists.js';
export { coreFailure, refuseCore } from './data/messages.js';
export * from './model/modifier.js';
export { sceneOf } from './system/scene.js';
export * from './data/shapes.js';
export { type RuleResult, standAlone, type StandAlone } from './system/stand-alone.js';
export * from './rules/status.js';
export * from './system/system.js';
export * from './rules/table.js';
export type { JsonSchema } from './data/json-schema.js';
