/**
 * Games in any system: play, seats, saves and replays.
 * @module trpg-rules
 */
export type { Codec } from './core/codec.js';
export { type Failure, type Path, type Result, unwrap } from './core/failure.js';
export { freshSeed, type Rng } from './core/generator.js';
export type { HostingEvent, SeenHostingEvent } from './core/hosting-events.js';
export type { Json } from './core/json.js';
export { LIMITS } from './core/limits.js';
export type { Modifier } from './core/modifier.js';
export type { Prompt, Resource, RuleSystem, SystemTypes } from './core/system.js';
export { type Checkpoint, codecsOf, type GameCodecs, type Heading, type Line, type Save } from './game/codecs.js';
export type { Command, GameEvent, HostingCommand, SeenEvent } from './game/commands.js';
export { createGame, type Setup } from './game/create.js';
export { type Game, stateOf, systemOf } from './game/game.js';
export { gameAt, historyOf } from './game/history.js';
export { loadGame, type Systems } from './game/load.js';
export type { Entry, Snapshot, Source, Waiting } from './game/moment.js';
export type { Named, NamedActor } from './game/names.js';
export { choices, type GamePrompt, prompts } from './game/prompts.js';
export { checkReplay, fromReplay, type ReplayOptions } from './game/replay.js';
export type { Seating } from './game/seating.js';
export { type Step, submit, type SubmitOptions } from './game/submit.js';
export { type ActorSummary, summarize, type Summary } from './game/summary.js';
export { eventsFor, gmLog, gmView, type LogEntry, logFor, type SeenEntry, type View, viewFor } from './game/view.js';
export { checkpoint, saveGame, toReplay } from './game/write.js';
