/**
 * Games in any system: play, seats, saves and replays.
 * @module trpg-rules
 */
export type { Codec } from './core/data/codec.js';
export {
  type AnyFailure,
  type Failure,
  type FailureOf,
  type FailureWith,
  type Path,
  type Result,
  unwrap,
} from './core/data/failure.js';
export { freshSeed, type AleaState, type KeyedRng, type Rng } from './core/chance/rng.js';
export type { HostingEvent, SeenHostingEvent } from './core/model/hosting-events.js';
export type { Json } from './core/data/json.js';
export { LIMITS } from './core/data/limits.js';
export type { Modifier } from './core/model/modifier.js';
export type { Prompt, Resource, RuleSystem, SystemTypes } from './core/system/system.js';
export {
  type Checkpoint,
  codecsOf,
  type GameCodecs,
  type Heading,
  type Line,
  type Revisions,
  type Save,
} from './game/files/codecs.js';
export type {
  AmendCommand,
  CancelRollCommand,
  Command,
  GameEvent,
  HideCommand,
  HostingCommand,
  ReseedCommand,
  RevealCommand,
  RewindCommand,
  RollCommand,
  SeenEvent,
  UndoCommand,
  VisibilityCommand,
} from './game/model/commands.js';
export { createGame } from './game/input/create.js';
export type { Setup } from './game/model/setup.js';
export { type Game, stateOf, systemOf } from './game/model/game.js';
export { gameAt, historyOf } from './game/play/history.js';
export { loadGame, type Systems } from './game/files/load.js';
export type { Entry, Snapshot, Source } from './game/model/history-node.js';
export type { Namesake } from './game/model/namesakes.js';
export type { OpenRoll, Waiting } from './game/model/waiting.js';
export type { Named, NamedActor } from './game/seats/names.js';
export { actions, type ActionsOptions, choices } from './game/play/actions.js';
export { type GamePrompt, prompts } from './game/seats/prompts.js';
export { checkReplay, fromReplay, type ReplayOptions } from './game/files/replay.js';
export type { Change, Patch } from './game/files/patch.js';
export type { Seating } from './game/files/seating.js';
export { type Step, submit, type SubmitOptions } from './game/input/submit.js';
export { GM, type Seat } from './game/seats/seat.js';
export { gmStep } from './game/seats/steps.js';
export type { Unnoticed } from './game/model/unnoticed.js';
export { type ActorSummary, summarize, type Summary } from './game/seats/summary.js';
export { gmLog, type LogEntry, logFor, type LogOptions, type SeenEntry } from './game/play/log.js';
export { saveFor } from './game/files/save-for.js';
export { eventsFor, gmView, type View, viewAt, viewFor } from './game/seats/view.js';
export { checkpoint, saveGame, toReplay, toReplayLines } from './game/files/write.js';
export {
  type Action,
  type ActionActor,
  type Actions,
  type ActorField,
  type AmountCandidate,
  type AmountsField,
  type BaseField,
  type Candidate,
  candidatesOf,
  type Cell,
  type CellField,
  type DataField,
  type FacesField,
  type Field,
  type FixedName,
  type FlagField,
  type NumberField,
  type OptionField,
  type Picks,
  type TextField,
} from './core/system/actions/action.js';
export { fillAction } from './core/system/actions/fill.js';
