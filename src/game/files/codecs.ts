import { aleaStateCodec, seedText } from '../../core/chance/arguments.js';
import type { AnyCodec, Codec } from '../../core/data/codec.js';
import { faceList } from '../../core/model/event.js';
import { hostingEvents } from '../../core/model/hosting-events.js';
import { LIMITS } from '../../core/data/limits.js';
import { sheetsCodec } from '../../core/system/scene.js';
import { either, flag, integer, list, name, nullable, oneOf, struct, union } from '../../core/data/shapes.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { type Command, type GameEvent, hostingCommand, isHosting, stepNumber } from '../model/commands.js';
import type { Setup } from '../play/create.js';
import type { Entry, Snapshot } from '../model/history-node.js';
import { type Seating, seatingCodec } from './seating.js';

/** The version of the format of saves and replays. */
export const FORMAT = 1;

/** What every stored game begins with. */
export interface Heading {
  readonly format: number;
  readonly system: string;
  readonly revision: number;
  readonly generator: 'alea';
  readonly physicalDice: readonly string[];
  readonly openTable: boolean;
}

/** A line of a replay that holds the whole game at one step. */
export interface Checkpoint<T extends SystemTypes = SystemTypes> {
  readonly step: number;
  readonly snapshot: Snapshot<T>;
}

/** A line of a replay that holds a command. */
export interface Line<T extends SystemTypes = SystemTypes> extends Entry<T> {
  readonly seating?: Seating;
  readonly snapshot?: Snapshot<T>;
}

/** A saved game. It can also be the first line of a replay. */
export interface Save<T extends SystemTypes = SystemTypes> extends Heading, Checkpoint<T> {}

/** The codecs of a game in one system. Each is an io-ts codec and a Standard Schema. */
export interface GameCodecs<T extends SystemTypes = SystemTypes> {
  readonly sheet: Codec<T['sheet']>;
  readonly rules: Codec<T['rules']>;
  readonly setup: Codec<Setup<T>>;
  readonly command: Codec<Command<T>>;
  readonly event: Codec<GameEvent<T>>;
  readonly save: Codec<Save<T>>;
  /** The first line of a replay that starts from a seed. */
  readonly header: Codec<Heading & Setup<T>>;
  readonly line: Codec<Line<T>>;
  readonly checkpoint: Codec<Checkpoint<T>>;
}

const seats = list(name, 0, LIMITS.actors);
const sides = either(integer(1, 2 ** 31), oneOf('F'), (value) => typeof value === 'string');
const hostingEvent = union(hostingEvents);
/** Whether a value names one of the game's own events, well-formed or not. */
export const isHostingEvent = (value: unknown) =>
  hostingEvents.some(({ tag }) => tag === (value as GameEvent | null)?.type);

function build(system: RuleSystem): Record<keyof GameCodecs, AnyCodec> {
  const { sheet, rules, state } = system.codecs;
  const actors = sheetsCodec(system);
  const command = either(system.codecs.command, hostingCommand, isHosting);
  const event = either(system.codecs.event, hostingEvent, isHostingEvent);
  const wanted = { seat: name, actor: name, purpose: name, count: integer(1, LIMITS.faces), sides };
  const waiting = nullable(struct({ command: system.codecs.command, faces: faceList, ...wanted }));
  const snapshot = struct({ state, rng: aleaStateCodec, waiting });
  const heading = {
    format: oneOf(FORMAT),
    system: oneOf(system.id),
    revision: integer(1),
    generator: oneOf('alea'),
    physicalDice: seats,
    openTable: flag,
  };
  const played = { step: stepNumber, seat: nullable(name), command, faces: faceList };
  const source = oneOf('seed', 'supplied', 'host');
  return {
    sheet,
    rules,
    setup: struct({ seed: seedText, actors }, { rules, physicalDice: seats, openTable: flag }),
    command,
    event,
    save: struct({ ...heading, step: stepNumber, snapshot }),
    header: struct({ ...heading, seed: seedText, rules, actors }),
    line: struct({ ...played, source, events: list(event, 0, LIMITS.save) }, { seating: seatingCodec, snapshot }),
    checkpoint: struct({ step: stepNumber, snapshot }),
  };
}

const built = new WeakMap<object, unknown>();

/** The codecs of all that a game in this system takes, gives and stores. */
export function codecsOf<T extends SystemTypes>(system: RuleSystem<T>): GameCodecs<T> {
  if (!built.has(system)) built.set(system, build(system));
  return built.get(system) as GameCodecs<T>;
}
