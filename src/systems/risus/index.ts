/**
 * The Risus variant 進階團規則. See docs/risus.md.
 * @module trpg-rules/risus
 */
export type { AddModifierCommand, RemoveStatusCommand } from '../../core/rules/status.js';
export type { AllocateCommand } from './character/allocation.js';
export { sheetOf } from './character/sheet-of.js';
export { type CardNote, type CardOptions, formatCard, parseCard, type ParsedCard } from './card/index.js';
export { type Character, createCharacter } from './character/creation.js';
export type { AdvanceCommand } from './classic/advancement.js';
export type { RollOptions } from './classic/options.js';
export type { AttackCommand } from './combat/attack.js';
export type { HelpCommand } from './combat/help.js';
export type { ActCommand } from './combat/multiple-actions.js';
export type { Part } from './combat/parts.js';
export type { RespondCommand } from './combat/response.js';
export type { EndCombatCommand, EndTurnCommand, StartCombatCommand, WaitCommand } from './combat/turn.js';
export type { RisusCommand } from './commands/index.js';
export type { AdjustCommand } from './gm/adjust.js';
export type { EditSheetCommand } from './gm/edit-sheet.js';
export type { RestCommand } from './gm/rest.js';
export type { JoinCommand, LeaveCommand, RejoinCommand, WithdrawCommand } from './gm/roster.js';
export type { ApplyStatusCommand, DefineStatusCommand } from './gm/statuses.js';
export type { PutOutCommand, RepairCommand, WakeCommand, WashCommand } from './healing/cures.js';
export type { HealCommand } from './healing/healing.js';
export type { GiveCommand, UseItemCommand } from './items/items.js';
export type { CheckCommand } from './rolls/check.js';
export type { ContestCommand } from './rolls/contest.js';
export type { DismissCommand } from './summoning/dismissal.js';
export type { SummonCommand } from './summoning/summoning.js';
export type { RisusEvent, SeenRisusEvent } from './model/events.js';
export { defaultRules, type HouseRules, type Rules } from './model/house-rules.js';
export type { Purpose } from './dice/roll.js';
export { risusPhrases, type RisusPhrases } from './phrases/index.js';
export type { Item, Pet, Sheet, Summonable, Trait } from './model/sheet.js';
export * from './stand-alone.js';
export type { Actor, Conjured, Status } from './model/actor.js';
export type { Allocation, Attack, State } from './model/state.js';
export type { Cure, Effect, StatusDefinition } from './model/status-definition.js';
export { type Risus, risus } from './system.js';
export type { ActorView, Numbers, RisusView } from './host/view.js';
