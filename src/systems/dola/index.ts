/**
 * DolaTRPG: the rule system, its data, and its rules as stand-alone functions. See docs/dola.md.
 * @module trpg-rules/dola
 */
export { type Attribute, type Attributes, ATTRIBUTES } from './model/attributes.js';
export { createCharacter, type Character } from './character/character.js';
export type { Activity, DolaCommand, Order, Orders } from './model/commands.js';
export type { Purpose } from './rolls/d20.js';
export type { Condition, Deed, Effect, Feature, FeatureSheet, HeldStatus, StatusDefinition } from './model/effect.js';
export type { DolaEvent, RollMode, SeenDolaEvent } from './model/events.js';
export type { Grid, Position } from './model/grid.js';
export { defaultRules, type HouseRules, type Rules } from './model/house-rules.js';
export type { Item, ItemSheet } from './model/item.js';
export type { Reach } from './movement/paths.js';
export { dolaPhrases, type DolaPhrases } from './phrases/index.js';
export type { Power, Skill, SkillSheet } from './model/power.js';
export { reachable, statsOf } from './queries.js';
export type { Sheet } from './model/sheet.js';
export * from './stand-alone.js';
export type { Actor, State, Place } from './model/state.js';
export { dola, type Dola } from './system.js';
export type { ActorView, DolaView, Stats } from './host/view.js';
