import { OTHER_ACTORS } from '../../core/model/actor.js';
import { callback } from '../../core/chance/arguments.js';
import { parse } from '../../core/data/codec.js';
import { faceList } from '../../core/model/event.js';
import { givenDice } from '../../core/chance/given-dice.js';
import {
  caught,
  combine,
  failed,
  type Failure,
  must,
  ok,
  raise,
  raiseAll,
  type Result,
  within,
} from '../../core/data/failure.js';
import { checkInputSize } from '../../core/data/input-size.js';
import { copyJson, NONE } from '../../core/data/json.js';
import { struct } from '../../core/data/shapes.js';
import type { SystemTypes } from '../../core/system/system.js';
import { playCommand } from '../play/play-command.js';
import { codecsOf } from '../files/codecs.js';
import { type Command, type GameEvent, goesBack, isHosting, type SeenEvent, stepNumber } from '../model/commands.js';
import { eventsAt, stepFor } from '../seats/steps.js';
import { type GM, type Seat, seatCodec, seatIn } from '../seats/seat.js';
import { type Game, gameOf, nodeOf } from '../model/game.js';
import { type HistoryNode, seek } from '../model/history-node.js';
import { checkNewSides } from '../../core/model/sides.js';
import { checkPermission } from '../seats/permission.js';
import { owns } from '../seats/sight.js';
import { checkStorable } from './storable.js';
import { refuse } from '../model/messages.js';
import { formatLine } from '../files/write.js';

/** Who gives a command, and with which dice. */
export interface SubmitOptions {
  /** Who gives it. Without this key it is the GM; `undefined` and `null` are refused. */
  readonly seat?: Seat;
  /** The `step` of the seat's view that it was made from. If the game has moved on it is refused, so a retry cannot roll twice. */
  readonly step?: number;
  /** All of its faces, in the order rolled, in place of the generator's. For the GM only. */
  readonly faces?: readonly number[];
  /** The host's own dice, in place of the generator: gives a whole number from 1 to `sides`. */
  readonly dice?: (sides: number) => number;
}

/** A command that was played. */
export interface Step<T extends SystemTypes = SystemTypes, E = GameEvent<T>> {
  /** The game after it. */
  readonly game: Game<T>;
  /** What happened, as the seat that gave the command may see it. */
  readonly events: readonly E[];
  /** The line that extends the replay, with its line break. It holds secrets, and is made when it is read. */
  readonly line: string;
}

class PlayedStep<T extends SystemTypes, E> implements Step<T, E> {
  constructor(
    readonly game: Game<T>,
    readonly events: readonly E[],
  ) {}

  get line(): string {
    return formatLine(nodeOf(this.game));
  }
}

const optionsCodec = struct({}, { seat: seatCodec, step: stepNumber, faces: faceList, dice: callback });
const NO_OPTIONS: SubmitOptions = {};

/** Plays one command as the GM. A refused command changes nothing and draws no dice. */
export function submit<T extends SystemTypes>(
  game: Game<T>,
  command: NoInfer<Command<T>>,
  options?: SubmitOptions & { readonly seat?: typeof GM },
): Result<Step<T>>;
/** Plays one command for a seat. The events that come back are safe to send to that player. */
export function submit<T extends SystemTypes>(
  game: Game<T>,
  command: NoInfer<Command<T>>,
  options: SubmitOptions,
): Result<Step<T, SeenEvent<T>>>;
export function submit<T extends SystemTypes>(
  game: Game<T>,
  command: Command<T>,
  options = NO_OPTIONS,
): Result<Step<T, unknown>> {
  try {
    const node = nodeOf(game);
    const { system } = node.config;
    if (options !== NO_OPTIONS && !optionsCodec.is(options)) raise(combine(optionsCodec.explain(options)));
    const seat = seatIn(options);
    const { step, faces, dice } = options;
    checkInputSize(command);
    const checked = system.codecs.command.is(command)
      ? copyJson(command)
      : must(parse(codecsOf(system).command, command));
    if (step !== undefined && step !== stepFor(node, seat)) {
      refuse('staleStep', { given: step, step: stepFor(node, seat) }, ['step']);
    }

    const source = faces ? 'supplied' : dice ? 'host' : 'seed';
    const next = playCommand(node, admit(node, checked, seat), seat, source, givenDice(faces, dice));
    if (!goesBack(checked)) checkNewSides(node.state.actors, next.state.actors);
    checkStorable(next);
    return ok(new PlayedStep<T, unknown>(gameOf(next), seat === null ? next.takeEvents() : eventsAt(next, seat)));
  } catch (thrown) {
    return failed(placed(caught(thrown), command));
  }
}

/** A new command as it is to be played and recorded. A file's commands were admitted once, and are not asked again. */
function admit<T extends SystemTypes>(node: HistoryNode<T>, command: Command<T>, seat: string | null): Command<T> {
  const { system } = node.config;
  if (!isHosting(command)) {
    const filled =
      seat === null ? command : (system.forSeat?.(node.state, command, (actor) => owns(seat, actor)) ?? command);
    const problems = system.checkCommand?.(node.state, filled) ?? NONE;
    // What is wrong with a command may rest on secrets, so a seat first hears that it may not give it.
    if (seat !== null && problems.length > 0) checkPermission(node, filled, seat);
    raiseAll(problems);
    return filled;
  }
  if (seat === null && command.type === 'amend' && command.command && !isHosting(command.command)) {
    const problems = system.checkCommand?.(seek(node, command.step - 1).state, command.command) ?? NONE;
    raiseAll(problems.map((problem) => within(['command'], problem)));
  }
  return command;
}

/** A rule knows which actor it missed, and not which field named them. */
function placed(failure: Failure, command: object): Failure {
  if (failure.code !== 'unknownActor' || failure.path) return failure;
  for (const key of ['actor', ...OTHER_ACTORS]) {
    const named = (command as Readonly<Record<string, unknown>>)[key];
    const index = [named].flat().indexOf(failure.params.actor);
    if (index >= 0) return within(Array.isArray(named) ? [key, index] : [key], failure);
  }
  return failure;
}
