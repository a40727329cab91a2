/**
 * DolaTRPG: the rule system, its data, and its rules as stand-alone functions. See docs/dola.md.
 * @module trpg-rules/dola
 */
export { type Attribute, type Attributes, ATTRIBUTES } from './attributes.js';
export { createCharacter, type Character } from './character.js';
export type { Activity, DolaCommand, Order, Orders } from './commands.js';
export type { Purpose } from './d20.js';
export type { Condition, Deed, Effect, Feature, FeatureSheet, HeldStatus, StatusDefinition } from './effect.js';
export type { DolaEvent, RollMode, SeenDolaEvent } from './events.js';
export type { Grid, Position } from './grid.js';
export { defaultRules, type HouseRules, type Rules } from './house-rules.js';
export type { Item, ItemSheet } from './item.js';
export type { Reach } from './paths.js';
export { dolaPhrases, type DolaPhrases } from './phrases/index.js';
export type { Power, Skill, SkillSheet } from './power.js';
export { reachable, statsOf } from './queries.js';
export type { Sheet } from './sheet.js';
export * from './stand-alone.js';
export type { Actor, State, Place } from './state.js';
export { dola, type Dola } from './system.js';
export type { ActorView, DolaView, Stats } from './view.js';
