/**
 * The parts that a rule system is built from. See docs/writing-a-system.md.
 * @module trpg-rules/system
 */

// The system
export { actorWith, newActor, newState, sheetWith, type StateFields, stateWith } from './core/system/base-data.js';
export { characterCreator } from './core/system/character.js';
export {
  actorsOwner,
  type CommandDefinition,
  type CommandOf,
  type Controller,
  type RuleInput,
} from './core/system/command.js';
export {
  type DefineCommand,
  type DefinedTypes,
  defineSystem,
  type DerivedMember,
  type EventsOf,
  type SystemCodecs,
  type SystemDefinition,
  type TypesOf,
} from './core/system/define-system.js';
export type { Migration, StoredObject } from './core/system/migration.js';
export { sceneOf, type SceneRules } from './core/system/scene.js';
export {
  type DiceAfter,
  type DiceSource,
  type GivenFaces,
  type HostDice,
  type RuleResult,
  standAlone,
  type StandAlone,
} from './core/system/stand-alone.js';
export type {
  BaseCommand,
  BotOptions,
  CodecOf,
  ExtraSetup,
  Prompt,
  Resource,
  RuleSystem,
  Sight,
  SystemTypes,
} from './core/system/system.js';
export type { TieOrder } from './core/system/ties.js';

// Data
export { type AnyCodec, Codec, parse, type StandardProps, type TypeOf } from './core/data/codec.js';
export type { Mutable } from './core/data/json.js';
export type { JsonSchema } from './core/data/json-schema.js';
export {
  amount,
  type Fields,
  flag,
  integer,
  list,
  listBy,
  name,
  type NoFields,
  nullable,
  oneOf,
  record,
  refine,
  type Struct,
  struct,
  type Tagged,
  tally,
  text,
  union,
  type Variant,
  variant,
} from './core/data/shapes.js';
export {
  actorFields,
  type BaseActor,
  type BaseSheet,
  type BaseState,
  isContested,
  PARTY,
  seatingFields,
  sheetFields,
  stateFields,
} from './core/model/actor.js';

// Events
export { type CommonEvent, commonEvents, type SeenCommonEvent } from './core/model/common-events.js';
export {
  type AnyEventKind,
  type BaseEvent,
  type Disclosure,
  event,
  type EventKind,
  type EventOf,
  type EventSink,
  gmEvent,
  type Kind,
  privateEvent,
  rollEvent,
  type SeenOf,
} from './core/model/event.js';
export type { Modifier, TimedModifier } from './core/model/modifier.js';

// Rules
export { type Chance, type Formula, type Pool, type Reading, sum, type Verdict } from './core/chance/chance.js';
export type { FaceSource, Sides } from './core/chance/faces.js';
export type { DiceFunction } from './core/chance/given-dice.js';
export { closeCombat, type CombatTable, nextRound, openCombat } from './core/rules/combat.js';
export { latestRoll } from './core/rules/latest-roll.js';
export type { EventLog } from './core/rules/event-log.js';
export { type ActorOf, type Copier, type Draft, Table } from './core/rules/table.js';
export { checkFormula, type DiceFormula, type FormulaBonus, formulaOf, rollNotation } from './dice/formula.js';
export type { Range, Ranges } from './dice/formulas/bounds.js';
export { formulaText } from './dice/formula-codec.js';

// Failures
export {
  attempt,
  failuresOf,
  type MakeFailure,
  type Messages,
  must,
  type ParamsOf,
  refusalsOf,
  type Refuse,
} from './core/data/failure.js';
export { coreFailure, refuseCore } from './core/data/messages.js';

// Menus
export {
  type ActionCatalogue,
  type ActionDraft,
  type ActorFieldDraft,
  type CellFieldDraft,
  type CommandDrafts,
  type DraftContext,
  type DraftsByType,
  type FieldDraft,
  FLAG,
  optionalNumber,
  type OptionFieldDraft,
  optionsOf,
} from './core/system/actions/draft.js';
