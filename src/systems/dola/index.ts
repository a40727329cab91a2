/**
 * DolaTRPG: the rule system, its data, and its rules as stand-alone functions. See docs/dola.md.
 * @module trpg-rules/dola
 */
export { type Attribute, type Attributes, ATTRIBUTES } from './attributes.js';
export { createCharacter, type Character } from './character.js';
export type { Activity, CommandOf, DolaCommand, Order } from './commands.js';
export {
  type Condition,
  type Deed,
  type Effect,
  type Feature,
  featureCodec,
  type FeatureSheet,
  type HeldStatus,
  statusCodec,
  type StatusDefinition,
} from './effect.js';
export type { DolaEvent, RollMode, SeenDolaEvent } from './events.js';
export type { Grid, Position } from './grid.js';
export { defaultRules, type HouseRules, type Rules } from './house-rules.js';
export { type Item, itemCodec, type ItemSheet } from './item.js';
export type { Reach } from './paths.js';
export { dolaPhrases, type DolaPhrases } from './phrases/index.js';
export { type Power, type Skill, skillCodec, type SkillSheet } from './power.js';
export { createScene, reachable, statsOf } from './queries.js';
export type { Sheet } from './sheet.js';
export * from './stand-alone.js';
export type { Actor, State, Place } from './state.js';
export { dola, type Dola } from './system.js';
export type { ActorView, DolaView, Stats } from './view.js';
