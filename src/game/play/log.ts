import { combine, misuse } from '../../core/data/failure.js';
import { copyJson } from '../../core/data/json.js';
import { flag, struct } from '../../core/data/shapes.js';
import { actorsNamedBy } from '../../core/model/actor.js';
import type { Sight, SystemTypes } from '../../core/system/system.js';
import {
  type Command,
  findEvent,
  type GameEvent,
  goesBack,
  type HostingCommand,
  isRoll,
  type SeenEvent,
  stepNumber,
} from '../model/commands.js';
import { type Game, nodeOf } from '../model/game.js';
import { correctionAt, type HistoryNode, roundOf, seek } from '../model/history-node.js';
import { movedRounds } from '../model/rounds.js';
import { replayedParts, undoneTestFor } from '../seats/amends.js';
import { disclose } from '../seats/disclose.js';
import { type NamedActor, namesIn } from '../seats/names.js';
import { GM, type Seat, seatOf } from '../seats/seat.js';
import { actorFinder, narrowerBy, sightOf } from '../seats/sight.js';
import { renumbered, seekFor, stepFor } from '../seats/steps.js';
import { type PlayedCommand, timelineFrom } from './amend/timeline.js';

/** One step of a log. */
export interface LogEntry<T extends SystemTypes = SystemTypes, E = GameEvent<T>> {
  /** The number of the step, by the seat's own count. */
  readonly step: number;
  /** The round of combat that the step ended in, or 0 outside combat. */
  readonly round: number;
  /** Whether it was taken back, by an undo, a rewind or an amend. */
  readonly undone: boolean;
  /** In a seat's log, only if the seat gave it. */
  readonly command?: Command<T>;
  /** What happened. */
  readonly events: readonly E[];
  /** Those whom the events name, as they were called then. They may have left since. */
  readonly actors: readonly NamedActor[];
}

/** One step as a seat saw it. */
export type SeenEntry<T extends SystemTypes = SystemTypes> = LogEntry<T, SeenEvent<T>>;

/** Which part of a log to give. */
export interface LogOptions {
  /** Only the steps after this one. */
  readonly since?: number;
  /** Only the steps of this round, in any combat. Add `since` for one combat's. */
  readonly round?: number;
  /** Only the steps that stand, with each amend in the steps that it changed, and with nothing of what is hidden from the seat now. */
  readonly asOfNow?: boolean;
}

const optionsCodec = struct({}, { since: stepNumber, round: stepNumber, asOfNow: flag });

/** The history, safe to send to a player: each step as the seat saw it at the time. */
export function logFor<T extends SystemTypes>(
  game: Game<T>,
  seat: Seat,
  options: LogOptions = {},
): readonly SeenEntry<T>[] {
  const [latest, reader] = [nodeOf(game), seatOf(seat)];
  if (!optionsCodec.is(options)) misuse(combine(optionsCodec.explain(options)));
  const { round, asOfNow = false } = options;
  const since = seekFor(latest, reader, options.since ?? 0).step;
  const narrow = asOfNow ? narrowerBy(latest, reader) : (sight: Sight) => sight;
  const isUndone = undoneTestFor(latest, reader);

  const amended = asOfNow
    ? amendedSteps(latest, reader, since, (node) => disclose(node, reader, narrow(sightOf(node, reader))))
    : undefined;

  const moved = asOfNow ? movedRounds(latest, since) : new Map<number, number>();
  const roundAt = (node: HistoryNode<T>) => moved.get(node.step) ?? roundOf(node);
  // A history knows only the rounds in which its steps were first played.
  const hasMovedSteps = round !== undefined && [...moved.values()].includes(round);

  const entries: SeenEntry<T>[] = [];
  for (const node of stepsIn(latest, since, hasMovedSteps ? undefined : round)) {
    if (round !== undefined && roundAt(node) !== round) continue;
    const redone = amended?.get(node.step);
    const undone = !redone && !goesBack(node.command) && isUndone(node.step);
    if (asOfNow && (undone || correctionAt(node) === node)) continue;
    const sight = narrow(sightOf(node, reader));
    const events = redone?.events ?? disclose(node, reader, sight);
    const isOwn = node.seat === reader && !redone?.command && !(asOfNow && namesUnseen(node, sight));
    const hasCommand = reader === null || isOwn;
    if (!hasCommand && events.length === 0) continue;
    const actors = redone?.actors ?? namesIn(node, events);
    const entry = {
      step: stepFor(node, reader),
      round: roundAt(node),
      undone,
      events: renumbered(node, reader, events),
      actors,
    };
    entries.push(hasCommand ? { ...entry, command: copyJson(redone?.command ?? node.command) } : entry);
  }
  return entries.reverse();
}

/** The log with nothing withheld, for the GM's screen. */
export const gmLog = <T extends SystemTypes>(game: Game<T>, options?: LogOptions): readonly LogEntry<T>[] =>
  logFor(game, GM, options);

/** What a step after `since` has now, if an amend that stands made it come out differently. Only a new `command` is given. */
function amendedSteps<T extends SystemTypes>(
  latest: HistoryNode<T>,
  reader: string | null,
  since: number,
  seenOf: (node: HistoryNode<T>) => readonly SeenEvent<T>[],
) {
  const steps = new Map<number, Pick<SeenEntry<T>, 'command' | 'events' | 'actors'>>();
  const isUndone = undoneTestFor(latest, reader);
  for (let node = correctionAt(latest); node && node.step > since; node = node.lastCorrection) {
    const amended = findEvent(node.events, 'amended');
    if (!amended || isUndone(node.step)) continue;
    // An amend takes over the replacements of the earlier ones that it plays again.
    const orders = [...amended.undone.map((step) => seek(latest, step)), node].map(
      ({ command }) => command as HostingCommand,
    );
    // A command that waited for physical dice is replayed at the step of its last roll.
    let played: readonly PlayedCommand<T>[] | undefined;
    const endOf = (step: number) => {
      if (!seek(latest, step).waiting) return step;
      played ??= timelineFrom(node.previous!, amended.step).commands;
      return played.find(({ steps }) => steps.includes(step))?.ended.step ?? step;
    };
    const commands = new Map(
      orders.flatMap((order) =>
        order.type === 'amend' ? [[isRoll(order.command) ? order.step : endOf(order.step), order.command]] : [],
      ),
    );
    for (const part of replayedParts(seenOf(node))) {
      const [{ step }, ...events] = part;
      steps.set(step, { command: commands.get(step) ?? undefined, events, actors: namesIn(node, part) });
    }
  }
  return steps;
}

/** The steps after `since`, latest first. Stretches without `round` are jumped over. */
function* stepsIn<T extends SystemTypes>(latest: HistoryNode<T>, since: number, round: number | undefined) {
  for (let node = latest; node.previous && node.step > since;) {
    const mayHaveRound = round === undefined || (node.lowestRound <= round && round <= node.highestRound);
    if (round === undefined || roundOf(node) === round) yield node;
    node = mayHaveRound ? node.previous : node.jump!;
  }
}

function namesUnseen<T extends SystemTypes>(node: HistoryNode<T>, sight: Sight): boolean {
  const find = actorFinder(node);
  return actorsNamedBy(node.command)
    .map(find)
    .some((actor) => actor && !sight.sees(actor));
}
