import { seedText } from '../../core/chance/arguments.js';
import type { Codec } from '../../core/data/codec.js';
import { either, flag, integer, name, nullable, union, variant } from '../../core/data/shapes.js';
import { faceList } from '../../core/model/event.js';
import type { HostingEvent, SeenHostingEvent } from '../../core/model/hosting-events.js';
import type { BaseCommand, CodecOf, SystemTypes } from '../../core/system/system.js';

/** Answers a `roll` prompt with the faces of physical dice. */
export interface RollCommand {
  readonly type: 'roll';
  /** One face for each die that was asked for. */
  readonly faces: readonly number[];
  /** Whose roll it is, where several are open. Without it, the first `roll` prompt that the seat may answer. */
  readonly actor?: string;
}

/** The GM drops a command that waits for physical dice. */
export interface CancelRollCommand {
  readonly type: 'cancelRoll';
  /** Whose roll it is, where several are open. Without it, the first `roll` prompt. */
  readonly actor?: string;
}

/** Takes back the last command that stands. A seat may take back only its own, and only if it learnt nothing by it. */
export interface UndoCommand {
  readonly type: 'undo';
}

/** The GM goes back to the game as it stood after an earlier step. */
export interface RewindCommand {
  readonly type: 'rewind';
  /** The step. It may be one that was taken back. */
  readonly to: number;
  /** Takes the generator back too, so that the same commands roll the same faces. It never goes back past a `reseed`. */
  readonly sameDice?: boolean;
}

/** The GM shows an actor to every seat. */
export interface RevealCommand {
  readonly type: 'reveal';
  /** The actor's id. Its companions stay as they are. */
  readonly target: string;
  /** With `false`, seats see that the actor is there, and not its numbers. */
  readonly numbers?: boolean;
}

/** The GM hides an actor from all seats but its owner. */
export interface HideCommand {
  readonly type: 'hide';
  /** The actor's id. Its companions stay as they are. */
  readonly target: string;
}

/** The GM gives the game new dice, after a seed, a save or a replay got out. */
export interface ReseedCommand {
  readonly type: 'reseed';
  /** Decides every later roll. Use `freshSeed()`. */
  readonly seed: string;
}

/** The GM replaces or drops an earlier command, and the later ones are played again with the faces that they had. */
export interface AmendCommand<C = BaseCommand> {
  readonly type: 'amend';
  /** The step of the command. It must not have been taken back. */
  readonly step: number;
  /** What to play in its place, or `null` for nothing. A `roll` corrects the faces that were typed in that step. */
  readonly command: C | VisibilityCommand | RollCommand | null;
}

/** A command that changes only what seats are shown. */
export type VisibilityCommand = RevealCommand | HideCommand;

/** A command that the game itself carries out, in any system. `C` is the type of the system's own commands. */
export type HostingCommand<C = BaseCommand> =
  RollCommand | CancelRollCommand | UndoCommand | RewindCommand | VisibilityCommand | ReseedCommand | AmendCommand<C>;

/** Any command that a game of this system takes. */
export type Command<T extends SystemTypes = SystemTypes> = T['command'] | HostingCommand<T['command']>;

/** Any event of a game of this system, as the GM gets it. */
export type GameEvent<T extends SystemTypes = SystemTypes> = T['event'] | HostingEvent;

/** Any event of a game of this system, as a seat gets it. */
export type SeenEvent<T extends SystemTypes = SystemTypes> = T['seen'] | SeenHostingEvent;

/** The number of a step. */
export const stepNumber = integer(0, 2 ** 48);

const visibility = [variant('reveal', { target: name }, { numbers: flag }), variant('hide', { target: name })];

const roll = variant('roll', { faces: faceList }, { actor: name });

const variants = [
  roll,
  variant('cancelRoll', {}, { actor: name }),
  variant('undo', {}),
  variant('rewind', { to: stepNumber }, { sameDice: flag }),
  ...visibility,
  variant('reseed', { seed: seedText }),
];

/** The `type` of each of the game's own commands. */
export const hostingTypes: ReadonlySet<string> = new Set([...variants.map(({ tag }) => tag), 'amend']);

const typeOf = (value: unknown) => (value as BaseCommand | null | undefined)?.type ?? '';

/** Whether a value names one of the game's own commands, well-formed or not. */
export const isHosting = (command: unknown): command is HostingCommand => hostingTypes.has(typeOf(command));

/** Whether a value names `reveal` or `hide`, well-formed or not. */
export const isVisibility = (command: unknown): command is VisibilityCommand =>
  visibility.some(({ tag }) => tag === typeOf(command));

/** Whether a value names `roll`, well-formed or not. */
export const isRoll = (command: unknown): command is RollCommand => typeOf(command) === roll.tag;

/** Whether a command is an undo or a rewind. Those are never undone themselves. */
export const goesBack = ({ type }: BaseCommand): boolean => type === 'undo' || type === 'rewind';

/** The codec of {@link Command}, from that of a system's own commands. */
export function commandCodec(systemCommand: CodecOf<BaseCommand>): Codec<Command> {
  const replacement = nullable(
    either(systemCommand, union([...visibility, roll]), (it) => isVisibility(it) || isRoll(it)),
  );
  const amend = variant('amend', { step: stepNumber, command: replacement });
  return either(systemCommand, union([...variants, amend]), isHosting);
}

/** The first of the game's own events of this type among a step's. */
export const findEvent = <Type extends HostingEvent['type']>(events: readonly GameEvent[], type: Type) =>
  events.find((event): event is Extract<HostingEvent, { type: Type }> => event.type === type);
