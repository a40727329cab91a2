/**
 * The Risus variant 進階團規則. See docs/risus.md.
 * @module trpg-rules/risus
 */
export type { Budget } from '../../core/system/character.js';
export type { RuleInput } from '../../core/system/command.js';
export {
  type CardNote,
  type CardOptions,
  formatCard,
  parseCard,
  type ParsedCard,
  type ParsedItems,
  parseItems,
} from './card/index.js';
export { budgetOf, type Budgets } from './character/budget.js';
export { type Character, createCharacter } from './character/creation.js';
export { sheetOf } from './character/sheet-of.js';
export type { RollOptions } from './classic/options.js';
export type { Part } from './combat/parts.js';
export type { RisusCommand } from './commands/index.js';
export type * from './commands/types.js';
export type { Purpose } from './dice/roll.js';
export type { ActorView, Numbers, RisusView } from './host/view.js';
export type { Actor, Conjured, Status } from './model/actor.js';
export type { ActorCondition, SheetStatus } from './model/condition.js';
export type { Item } from './model/content/item.js';
export type { Cure, Effect, StatusDefinition } from './model/content/status-definition.js';
export type { Trait } from './model/content/trait.js';
export type { RisusEvent, SeenRisusEvent } from './model/events.js';
export { defaultRules, type HouseRules, type Rules } from './model/house-rules.js';
export { RISUS_LIMITS } from './model/limits.js';
export type { Pet, Sheet, Summonable, Summoned } from './model/sheet.js';
export type { Allocation, Attack, State } from './model/state.js';
export { risusPhrases, type RisusPhrases } from './phrases/index.js';
export * from './stand-alone.js';
export { type Risus, risus } from './system.js';
