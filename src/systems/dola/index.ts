/**
 * DolaTRPG: the rule system, its data, and its rules as stand-alone functions. See docs/dola.md.
 * @module trpg-rules/dola
 */
export type { Budget } from '../../core/system/character.js';
export type { RuleInput } from '../../core/system/command.js';
export { type Budgets, budgetOf } from './character/sheets/budget.js';
export { createCharacter, type Character } from './character/sheets/creation.js';
export { sheetOf } from './character/sheets/sheet-of.js';
export type { DolaCommand } from './commands/index.js';
export type * from './commands/types.js';
export type { Activity } from './gm/rest.js';
export type { HealInput } from './healing/heal.js';
export type { DolaSetup } from './host/start.js';
export type { ActorView, DolaView, Stats } from './host/view.js';
export type { Actor } from './model/actor.js';
export { type Attribute, type Attributes, ATTRIBUTES } from './model/attributes.js';
export type { Deed } from './model/content/deed.js';
export type { Effect } from './model/content/effect.js';
export type { Condition, Feature, FeatureSheet } from './model/content/feature.js';
export type { Item, ItemSheet } from './model/content/item.js';
export type { Power, PowerSheet } from './model/content/power.js';
export type { Skill, SkillSheet } from './model/content/skill.js';
export type {
  HeldModifier,
  HeldStatus,
  StatusDefinition,
  StatusReference,
  StatusSheet,
  Trigger,
} from './model/content/status.js';
export type { DolaEvent, SeenDolaEvent } from './model/events.js';
export { defaultRules, type HouseRules, type Rules } from './model/house-rules.js';
export type { Grid, Position } from './model/map/grid.js';
export type { Terrain } from './model/map/terrain.js';
export type { RollMode } from './model/roll-events.js';
export type { Sheet } from './model/sheet.js';
export type { Place, State } from './model/state.js';
export type { Reach } from './movement/pathfinder.js';
export { dolaPhrases, type DolaPhrases } from './phrases/index.js';
export { cellsInArea, reachable, statsOf } from './queries.js';
export type { Purpose } from './rolls/d20.js';
export * from './stand-alone.js';
export { dola, type Dola } from './system.js';
