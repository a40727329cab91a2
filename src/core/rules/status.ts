import type { Codec, TypeOf } from '../data/codec.js';
import { copyJson, type Mutable, NONE, withFields } from '../data/json.js';
import { checkRoom, replaced } from '../data/lists.js';
import { refuseCore } from '../data/messages.js';
import { flag, integer, name, nullable, oneOf, type Struct, tally, variant } from '../data/shapes.js';
import type { BaseActor } from '../model/actor.js';
import { scopeFields, timedFields, type TimedModifier, timingFields } from '../model/modifier.js';
import type { EventLog } from './event-log.js';

/** What every definition of a status may say. */
export const definitionFields = {
  /** What players call it. */
  name,
  /** Whether it helps or hinders. */
  kind: oneOf('buff', 'debuff'),
  /** How many of the actor's own turns it lasts. Without this, it is not counted in turns. */
  turns: integer(1),
  /** Applying it again raises its level. Otherwise that only restarts its duration. */
  stacks: flag,
};

/** What every status on an actor has. */
export const statusFields = {
  /** The id of its definition. */
  id: name,
  /** 1, or more if it stacks. */
  level: integer(1, Number.MAX_SAFE_INTEGER),
  /** How many of the actor's own turns are left, or `null` if it is not counted in turns. */
  turns: nullable(tally),
};

/** A status on an actor. */
export interface BaseStatus extends Struct<typeof statusFields> {}

/** The effect that adds `value`, for each level of its status, to the rolls in scope. */
export const modifierEffect = variant(
  'modifier',
  {
    /** What it adds for each level of the status. */
    value: integer(),
  },
  scopeFields,
);

/** The codec of a system's `defineStatus` command, for its own kind of definition. */
export const defineStatusCodecFor = <D>(status: Codec<D>) =>
  variant('defineStatus', {
    /** The definition. It replaces any with the same id. */
    status,
  });

/** The codec of {@link RemoveStatusCommand}. */
export const removeStatusCodec = variant('removeStatus', {
  /** The actor who has the status. */
  target: name,
  /** The id of the status. */
  status: name,
});

/** The GM takes a status off an actor. */
export interface RemoveStatusCommand extends TypeOf<typeof removeStatusCodec> {}

/** The codec of {@link AddModifierCommand}. */
export const addModifierCodec = variant(
  'addModifier',
  {
    /** The actor who gets the modifier. */
    target: name,
    ...timedFields,
  },
  timingFields,
);

/** The GM gives an actor a bonus or a penalty for some turns. */
export interface AddModifierCommand extends TypeOf<typeof addModifierCodec> {}

/** An actor that can carry statuses and timed modifiers. */
export interface ActorWithStatuses<H extends BaseStatus = BaseStatus> extends BaseActor {
  readonly statuses: readonly H[];
  readonly modifiers: readonly TimedModifier[];
}

/** The status with this id on an actor. */
export const findStatus = <H extends BaseStatus>(actor: ActorWithStatuses<H>, id: string): H | undefined =>
  actor.statuses.find((status) => status.id === id);

/** Adds a definition, or replaces the one with its id. */
export function putDefinition<D extends { readonly id: string }>(
  log: EventLog,
  known: readonly D[],
  status: D,
): readonly D[] {
  const others = known.filter(({ id }) => id !== status.id);
  checkRoom(others);
  log.events?.push({ type: 'statusDefined', status: status.id });
  return [...others, status];
}

/** A game's definitions with those that a sheet brings, up to `max`. One of `kept` stays in place of the sheet's. */
export function adoptDefinitions<D extends { readonly id: string }>(
  known: readonly D[],
  brought: readonly D[],
  kept: readonly D[],
  max: number,
): readonly D[] {
  const notIn = (definitions: readonly D[]) => {
    const ids = new Set(definitions.map(({ id }) => id));
    return ({ id }: D) => !ids.has(id);
  };
  const adopted = brought.filter(notIn(kept));
  if (adopted.length === 0) return known;
  const all = [...known.filter(notIn(adopted)), ...adopted];
  return all.length > Math.max(max, known.length) ? refuseCore('tooManyEntries', { max }, ['definitions']) : all;
}

/** Puts a status on. One that is there already is refreshed and, if it `stacks`, rises by the new one's level. */
export function addStatus<H extends BaseStatus>(
  log: EventLog,
  actor: Mutable<ActorWithStatuses<H>>,
  status: H,
  stacks: boolean,
): void {
  const old = findStatus(actor, status.id);
  if (!old) checkRoom(actor.statuses);
  const held = old && stacks ? { ...status, level: old.level + status.level } : status;
  actor.statuses = old ? replaced(actor.statuses, old, held) : [...actor.statuses, held];
  log.events?.push({ type: 'statusApplied', actor: actor.id, status: held.id, level: held.level, turns: held.turns });
}

/** Takes a status off, and returns it. One that is not there is refused. */
export function deleteStatus<H extends BaseStatus>(log: EventLog, actor: Mutable<ActorWithStatuses<H>>, id: string): H {
  const held = findStatus(actor, id) ?? refuseCore('statusNotHeld', { actor: actor.id, status: id });
  actor.statuses = actor.statuses.filter((status) => status !== held);
  log.events?.push({ type: 'statusEnded', actor: actor.id, status: id });
  return held;
}

/** Adds a timed modifier, in place of any with the same name. Other fields of `given`, such as a command's, are left out. */
export function addModifier(log: EventLog, actor: Mutable<ActorWithStatuses>, given: TimedModifier): void {
  const { name, value, on, unless, turns } = given;
  const timed = copyJson({ name, value, on, unless, turns });
  const others = actor.modifiers.filter((other) => other.name !== name);
  checkRoom(others);
  actor.modifiers = [...others, timed];
  log.events?.push({ type: 'modifierAdded', actor: actor.id, name, value, turns: turns ?? null });
}

/** Ends every timed modifier, as a rest does. */
export function clearModifiers(log: EventLog, actor: Mutable<ActorWithStatuses>): void {
  for (const { name } of actor.modifiers) log.events?.push({ type: 'modifierEnded', actor: actor.id, name });
  actor.modifiers = NONE;
}

/** Counts one of an actor's turns off its statuses and timed modifiers. `end` takes off a status that has run out. */
export function countDown<H extends BaseStatus>(
  log: EventLog,
  actor: Mutable<ActorWithStatuses<H>>,
  end: (id: string) => void,
): void {
  for (const status of actor.statuses) {
    if (status.turns === null) continue;
    if (status.turns > 1)
      actor.statuses = replaced(actor.statuses, status, withFields(status, { turns: status.turns - 1 } as Partial<H>));
    else end(status.id);
  }
  if (actor.modifiers.length === 0) return;
  actor.modifiers = actor.modifiers.flatMap((timed) => {
    if (timed.turns === undefined) return [timed];
    if (timed.turns > 1) return [{ ...timed, turns: timed.turns - 1 }];
    log.events?.push({ type: 'modifierEnded', actor: actor.id, name: timed.name });
    return [];
  });
}
