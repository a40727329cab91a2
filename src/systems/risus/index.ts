/**
 * The Risus variant 進階團規則. See docs/risus.md.
 * @module trpg-rules/risus
 */
export type { CancelCheckCommand } from '../../core/rules/check-requests.js';
export type { AddModifierCommand, RemoveStatusCommand } from '../../core/rules/status.js';
export type { AllocateCommand } from './character/allocation.js';
export { budgetOf, type Budgets } from './character/budget.js';
export { sheetOf } from './character/sheet-of.js';
export {
  type CardNote,
  type CardOptions,
  formatCard,
  parseCard,
  type ParsedCard,
  type ParsedItems,
  parseItems,
} from './card/index.js';
export { type Character, createCharacter } from './character/creation.js';
export type { AdvanceCommand } from './classic/advancement.js';
export type { RollOptions } from './classic/options.js';
export type { AttackCommand } from './combat/attack.js';
export type { HelpCommand } from './combat/help.js';
export type { ActCommand } from './combat/multiple-actions.js';
export type { Part } from './combat/parts.js';
export type { RespondCommand } from './combat/response.js';
export type { EndCombatCommand, StartCombatCommand } from './combat/combat.js';
export type { EndTurnCommand, WaitCommand } from './combat/turn.js';
export type { RisusCommand } from './commands/index.js';
export type { AdjustCommand } from './gm/adjust.js';
export type { EditSheetCommand } from './gm/edit-sheet.js';
export type { RequestCheckCommand } from './gm/check-requests.js';
export type { GrantItemCommand } from './gm/grant-item.js';
export type { RestCommand } from './gm/rest.js';
export type { JoinCommand, LeaveCommand, RejoinCommand, WithdrawCommand } from './gm/roster.js';
export type { ApplyStatusCommand, DefineStatusCommand } from './gm/statuses.js';
export type { PutOutCommand, RepairCommand, WakeCommand, WashCommand } from './healing/cures.js';
export type { HealCommand } from './healing/healing.js';
export type { DiscardCommand, GiveCommand, StowCommand, UnstowCommand } from './items/handling.js';
export type { UseItemCommand } from './items/use-item.js';
export type { CheckCommand } from './rolls/check.js';
export type { ContestCommand } from './rolls/contest.js';
export type { DismissCommand } from './summoning/dismissal.js';
export type { SummonCommand } from './summoning/summoning.js';
export type { RisusEvent, SeenRisusEvent } from './model/events.js';
export { defaultRules, type HouseRules, type Rules } from './model/house-rules.js';
export type { Purpose } from './dice/roll.js';
export { risusPhrases, type RisusPhrases } from './phrases/index.js';
export type { ActorCondition, SheetStatus } from './model/condition.js';
export type { Item } from './model/content/item.js';
export { RISUS_LIMITS } from './model/limits.js';
export type { Pet, Sheet, Summonable, Summoned } from './model/sheet.js';
export type { Trait } from './model/content/trait.js';
export * from './stand-alone.js';
export type { Actor, Conjured, Status } from './model/actor.js';
export type { Allocation, Attack, State } from './model/state.js';
export type { Cure, Effect, StatusDefinition } from './model/content/status-definition.js';
export { type Risus, risus } from './system.js';
export type { ActorView, Numbers, RisusView } from './host/view.js';
