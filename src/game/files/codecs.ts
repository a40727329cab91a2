import { keyedRngCodec, seedText } from '../../core/chance/arguments.js';
import type { AnyCodec, Codec } from '../../core/data/codec.js';
import { deepFreeze } from '../../core/data/json.js';
import { faceList } from '../../core/model/event.js';
import { hostingEvents } from '../../core/model/hosting-events.js';
import { LIMITS } from '../../core/data/limits.js';
import { sheetsCodec } from '../../core/system/scene.js';
import { either, flag, integer, list, name, nullable, oneOf, struct, text, union } from '../../core/data/shapes.js';
import type { ExtraSetup, RuleSystem, SystemTypes } from '../../core/system/system.js';
import { type Command, commandCodec, type GameEvent, stepNumber } from '../model/commands.js';
import type { Setup } from '../model/setup.js';
import type { Entry, Snapshot } from '../model/history-node.js';
import { type Namesake, namesakesCodec } from '../model/namesakes.js';
import { type Unnoticed, unnoticedCodec } from '../model/unnoticed.js';
import { waitingCodec } from '../model/waiting.js';
import { type Patch, patchCodec } from './patch.js';
import { type Seating, seatingCodec } from './seating.js';

/** The version of the format of saves and replays. */
export const FORMAT = 2;

/** The cipher that games draw their dice from. */
export const GENERATOR = 'chacha8';

/** What every line of a file says of the rules. */
export interface Revisions {
  /** The revision of the rules that wrote the line, and whose shapes its data has. */
  readonly revision: number;
  /** For a step that was migrated from an older file, the revision that it was played under. */
  readonly playedUnder?: number;
}

/** What every stored game begins with. */
export interface Heading extends Revisions {
  /** The version of the format. */
  readonly format: number;
  /** The id of the rule system. */
  readonly system: string;
  /** What the dice are drawn from. */
  readonly generator: typeof GENERATOR;
  /** The seats that type their faces. */
  readonly physicalDice: readonly string[];
  /** Whether all seats know the numbers of all actors that they see. */
  readonly openTable: boolean;
}

/** A line of a replay that holds the whole game at one step. */
export interface Checkpoint<T extends SystemTypes = SystemTypes> extends Revisions {
  /** How many commands had been played. */
  readonly step: number;
  /** The game after that step. */
  readonly snapshot: Snapshot<T>;
}

/** A line of a replay that holds a command. */
export interface Line<T extends SystemTypes = SystemTypes> extends Entry<T>, Revisions {
  /** After an undo or a rewind, the step whose command is again the last one in force. */
  readonly restores?: number;
  /** The step whose snapshot the patch applies to, if it is not the step before. */
  readonly from?: number;
  /** The snapshot of the step before, if that was migrated: a later release might migrate it differently. */
  readonly base?: Snapshot<T>;
  /** What the command changed in the snapshot, or `null` for a migrated step whose state is not known. */
  readonly patch: Patch | null;
  /** With no patch, how the step changed who sees whom. */
  readonly seating?: Seating;
}

/** A saved game. It can also be the first line of a replay. */
export interface Save<T extends SystemTypes = SystemTypes> extends Heading, Checkpoint<T> {
  /** The numbers of actors who share a name, if any do. */
  readonly namesakes?: readonly Namesake[];
  /** In a save from `saveFor`, the seat whose knowledge it holds. */
  readonly seenBy?: string;
  /** The steps that seats could not notice, if there were any. */
  readonly unnoticed?: Unnoticed;
}

/** The codecs of a game in one system. Each is an io-ts codec and a Standard Schema. */
export interface GameCodecs<T extends SystemTypes = SystemTypes> {
  /** An actor as users write it. */
  readonly sheet: Codec<T['sheet']>;
  /** House rules. */
  readonly rules: Codec<T['rules']>;
  /** What `createGame` takes. */
  readonly setup: Codec<Setup<T> & ExtraSetup<T>>;
  /** What `submit` takes. */
  readonly command: Codec<Command<T>>;
  /** An event with nothing withheld. */
  readonly event: Codec<GameEvent<T>>;
  /** What `saveGame` writes. */
  readonly save: Codec<Save<T>>;
  /** The first line of a replay that starts from a seed. */
  readonly header: Codec<Save<T> & Setup<T>>;
  /** A command's line of a replay. */
  readonly line: Codec<Line<T>>;
  /** What `checkpoint` writes. */
  readonly checkpoint: Codec<Checkpoint<T>>;
}

const seats = list(name, 0, LIMITS.actors);
const hostingEvent = union(hostingEvents);

/** Whether a value names one of the game's own events, well-formed or not. */
export const isHostingEvent = (value: unknown) =>
  hostingEvents.some(({ tag }) => tag === (value as GameEvent | null)?.type);

/** The fields that both formats have. */
export function fieldsOf(system: RuleSystem) {
  const { rules, state } = system.codecs;
  const command = commandCodec(system.codecs.command);
  const event = either(system.codecs.event, hostingEvent, isHostingEvent);
  const waiting = waitingCodec(system.codecs.command);
  const source = oneOf('seed', 'supplied', 'host');
  const events = list(event, 0, LIMITS.save);
  return {
    event,
    heading: { system: oneOf(system.id), revision: integer(1), physicalDice: seats, openTable: flag },
    opening: { seed: seedText, rules, actors: sheetsCodec(system) },
    entry: { step: stepNumber, seat: nullable(name), command, faces: faceList, source, events },
    snapshot: { state, waiting },
  };
}

function build(system: RuleSystem): Record<keyof GameCodecs, AnyCodec> {
  const { event, heading, opening, entry, ...fields } = fieldsOf(system);
  const { seed, rules, actors } = opening;
  const { revision } = heading;
  const snapshot = struct({ ...fields.snapshot, rng: keyedRngCodec });
  const checkpoint = { revision, step: stepNumber, snapshot };
  const save = { format: oneOf(FORMAT), generator: oneOf(GENERATOR), ...heading, ...checkpoint };
  const migrated = { playedUnder: revision };
  return {
    sheet: system.codecs.sheet,
    rules,
    setup: struct({ seed, actors }, { rules, physicalDice: seats, openTable: flag, ...system.setupFields }),
    command: entry.command,
    event,
    save: struct(save, {
      ...migrated,
      namesakes: namesakesCodec,
      seenBy: text(0, LIMITS.save),
      unnoticed: unnoticedCodec,
    }),
    header: struct({ ...save, ...opening }, { ...migrated, ...system.setupFields }),
    line: struct(
      { ...entry, revision, patch: nullable(patchCodec) },
      { ...migrated, restores: stepNumber, from: stepNumber, base: snapshot, seating: seatingCodec },
    ),
    checkpoint: struct(checkpoint, migrated),
  };
}

const built = new WeakMap<object, unknown>();

/** The codecs of all that a game in this system takes, gives and stores. */
export function codecsOf<T extends SystemTypes>(system: RuleSystem<T>): GameCodecs<T> {
  if (!built.has(system)) built.set(system, deepFreeze(build(system)));
  return built.get(system) as GameCodecs<T>;
}
