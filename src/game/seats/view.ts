import type { Sight, SystemTypes } from '../../core/system/system.js';
import type { Command, GameEvent, SeenEvent } from '../model/commands.js';
import { disclose } from './disclose.js';
import { type Game, nodeOf } from '../model/game.js';
import { type HistoryNode, playedNodes } from '../model/history-node.js';
import { type NamedActor, namesIn } from './names.js';
import { type GamePrompt, promptsIn } from './prompts.js';
import { type Seat, seatOf } from './seat.js';
import { ALL_SEEING, sightOf } from './sight.js';
import { type Summary, summaryOf } from './summary.js';

/** All that a screen needs to draw a game. */
export interface View<T extends SystemTypes = SystemTypes> extends Summary {
  readonly system: string;
  readonly step: number;
  readonly prompts: readonly GamePrompt[];
  /** What is particular to the system: sheets, positions, the order of turns. */
  readonly details: T['view'];
}

function viewOf<T extends SystemTypes>(node: HistoryNode<T>, sight: Sight): View<T> {
  const { system } = node.config;
  return {
    system: system.id,
    step: node.step,
    ...summaryOf(system, node.state, sight),
    prompts: promptsIn(node, sight),
    details: system.view(node.state, sight),
  };
}

/** JSON that is safe to send to a player. A seat that owns no actor gets a spectator's view. */
export function viewFor<T extends SystemTypes>(game: Game<T>, seat: Seat): View<T> {
  const node = nodeOf(game);
  return viewOf(node, sightOf(node, seatOf(seat)));
}

/** The view with nothing withheld, for the GM's screen. */
export const gmView = <T extends SystemTypes>(game: Game<T>): View<T> => viewOf(nodeOf(game), ALL_SEEING);

/** The events of the latest step, safe to send to a player. */
export const eventsFor = <T extends SystemTypes>(game: Game<T>, seat: Seat): readonly SeenEvent<T>[] =>
  disclose(nodeOf(game), seatOf(seat));

/** One step of a log. */
export interface LogEntry<T extends SystemTypes = SystemTypes, E = GameEvent<T>> {
  readonly step: number;
  /** In a seat's log, only if the seat gave it. */
  readonly command?: Command<T>;
  readonly events: readonly E[];
  /** Those whom the events name, as they were called then. They may have left since. */
  readonly actors: readonly NamedActor[];
}

/** One step as a seat saw it. */
export type SeenEntry<T extends SystemTypes = SystemTypes> = LogEntry<T, SeenEvent<T>>;

function logEntry<T extends SystemTypes, E extends object>(node: HistoryNode<T>, events: readonly E[]): LogEntry<T, E> {
  return { step: node.step, events, actors: namesIn(node, events) };
}

/** The whole history, safe to send to a player: each step as the seat saw it at the time. */
export function logFor<T extends SystemTypes>(game: Game<T>, given: Seat): readonly SeenEntry<T>[] {
  const seat = seatOf(given);
  return playedNodes(nodeOf(game)).flatMap((node) => {
    const entry = logEntry(node, disclose(node, seat));
    if (seat === null || node.seat === seat) return [{ ...entry, command: node.command }];
    return entry.events.length > 0 ? [entry] : [];
  });
}

/** The log with nothing withheld, for the GM's screen. */
export const gmLog = <T extends SystemTypes>(game: Game<T>): readonly LogEntry<T>[] =>
  playedNodes(nodeOf(game)).map((node) => ({ ...logEntry(node, node.events), command: node.command }));
