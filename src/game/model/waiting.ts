import type { Sides } from '../../core/chance/faces.js';
import { NONE } from '../../core/data/json.js';
import { LIMITS } from '../../core/data/limits.js';
import { flag, integer, list, name, nullable, struct } from '../../core/data/shapes.js';
import { faceList } from '../../core/model/event.js';
import { dieSides } from '../../core/model/hosting-events.js';
import type { BaseCommand, CodecOf, SystemTypes } from '../../core/system/system.js';

/** A command that stopped for physical dice, and will be run again with more faces. */
export interface OpenRoll<T extends SystemTypes> {
  /** The command, none of which has happened yet. A save for a seat has `null`, since it may hold a secret. */
  readonly command: T['command'] | null;
  /** The faces of its earlier rolls, from any source. */
  readonly faces: readonly number[];
  /** The seat that is asked. */
  readonly seat: string;
  /** The actor who rolls. It may be one whom the command has yet to bring into play. */
  readonly actor: string;
  /** What the roll is for, such as `attack`. */
  readonly purpose: string;
  /** How many dice to roll. */
  readonly count: number;
  /** The sides of each. */
  readonly sides: Sides;
  /** True if a seat gave the command outside combat. In a save for a seat, true for any roll that can wait. */
  readonly outsideCombat?: boolean;
  /** The seat that gave the command outside combat. It waits too, or it could pile up rolls on another. */
  readonly givenBy?: string;
}

/** The latest open roll, with any before it. */
export interface Waiting<T extends SystemTypes> extends OpenRoll<T> {
  /** The earlier ones, oldest first. All of them can wait. */
  readonly others?: readonly OpenRoll<T>[];
}

/** The codec of a snapshot's `waiting`, from that of a system's commands. */
export function waitingCodec(command: CodecOf<BaseCommand>) {
  const wanted = { seat: name, actor: name, purpose: name, count: integer(1, LIMITS.faces), sides: dieSides };
  const fields = { command: nullable(command), faces: faceList, ...wanted };
  const optional = { outsideCombat: flag, givenBy: name };
  return nullable(struct(fields, { ...optional, others: list(struct(fields, optional)) }));
}

/** Whether a roll holds up only the seats that it concerns. A seat can start these at will, and must not stall the others by it. */
export const canWait = <T extends SystemTypes>({ command, outsideCombat }: OpenRoll<T>): boolean =>
  command?.type === 'check' || outsideCombat === true;

/** Every open roll, oldest first. */
export function openRolls<T extends SystemTypes>(waiting: Waiting<T> | null): readonly OpenRoll<T>[] {
  if (!waiting?.others) return waiting ? [waiting] : NONE;
  const { others, ...latest } = waiting;
  return [...others, latest];
}

/** The reverse of {@link openRolls}. */
export function waitingOf<T extends SystemTypes>(rolls: readonly OpenRoll<T>[]): Waiting<T> | null {
  return rolls.length > 1 ? { ...rolls.at(-1)!, others: rolls.slice(0, -1) } : (rolls[0] ?? null);
}

/** The open roll that holds up the whole game or, if a seat is given, that seat. */
export function blockingRoll<T extends SystemTypes>(
  { waiting }: { readonly waiting: Waiting<T> | null },
  seat: string | null = null,
): OpenRoll<T> | undefined {
  if (!waiting) return undefined;
  const rolls = openRolls(waiting);
  return canWait(waiting) ? rolls.find((roll) => roll.seat === seat || roll.givenBy === seat) : rolls.at(-1);
}

/** The open rolls that can be answered now: the one that holds up the whole game, or else all. */
export function answerableRolls<T extends SystemTypes>(node: {
  readonly waiting: Waiting<T> | null;
}): readonly OpenRoll<T>[] {
  const blocking = blockingRoll(node);
  return blocking ? [blocking] : openRolls(node.waiting);
}
