import type { Path } from '../../../core/data/failure.js';
import { NONE, withFields } from '../../../core/data/json.js';
import { LIMITS } from '../../../core/data/limits.js';
import { refuseCore } from '../../../core/data/messages.js';
import type { TimedModifier } from '../../../core/model/modifier.js';
import { addModifier, addStatus, countDown, deleteStatus, findStatus } from '../../../core/rules/status.js';
import { clearJustApplied } from '../character/durations.js';
import { additionProblems } from '../character/sheets/limits.js';
import { logOverload } from '../equipment/inventory.js';
import { changeMp, gainHp } from '../healing/hit-points.js';
import type { Actor } from '../model/actor.js';
import {
  findDefinition,
  type HeldStatus,
  heldStatusOf,
  type StatusDefinition,
  type StatusReference,
} from '../model/content/status.js';
import type { State } from '../model/state.js';
import type { MutableActor, Table } from '../model/table.js';

/** How a status comes to be applied. */
interface Application {
  readonly turns?: number | undefined;
  /** The levels to add. With 0, a status that stacks keeps its level, or begins at 1. */
  readonly level?: number | undefined;
  /** The actor whose action applies it. */
  readonly user?: Actor;
}

/** The definition that a reference stands for. An id that is not defined is refused. */
export const requireDefinition = ({ definitions }: State, status: StatusReference, path?: Path): StatusDefinition =>
  findDefinition(definitions, status) ?? refuseCore('unknownStatus', { status: status as string }, path);

/** A status as an actor would have it. One that stacks adds to the level that is there. */
export function statusAsApplied(actor: Actor, status: StatusDefinition, turns?: number, level = 1): HeldStatus {
  const below = status.stacks ? (findStatus(actor, status.id)?.level ?? 0) : 0;
  return heldStatusOf(status, turns, Math.min(below + level || 1, LIMITS.number));
}

/** 異常狀態: puts a status on, or refreshes it. One that comes with or after the actor's action does not count that turn. */
export function applyStatus(
  table: Table,
  actor: MutableActor,
  status: StatusDefinition,
  { turns, level = 1, user }: Application = {},
): void {
  const held = statusAsApplied(actor, status, turns, level);
  const justApplied = held.turns !== null && (actor.acted || actor === user);
  addStatus(table, actor, justApplied ? withFields(held, { justApplied }) : held, false);
  logOverload(table, actor);
}

/** Whether an actor can take a status within the limits. A power or a trigger, whose dice are already rolled, skips one that cannot. */
const hasRoomFor = (actor: Actor, status: StatusDefinition): boolean =>
  (actor.statuses.length < LIMITS.entries || findStatus(actor, status.id) !== undefined) &&
  ((status.effects ?? status.triggers) === undefined ||
    additionProblems(actor, { status: heldStatusOf(status) }).length === 0);

/** Adds a timed modifier. Like a status, one that comes after the actor's action does not count that turn. */
export function addTimedModifier(table: Table, actor: MutableActor, modifier: TimedModifier): void {
  addModifier(table, actor, modifier);
  if (!actor.acted || modifier.turns === undefined) return;
  actor.modifiers = actor.modifiers.with(-1, { ...actor.modifiers.at(-1)!, justApplied: true });
}

export function removeStatus(table: Table, actor: MutableActor, id: string): void {
  deleteStatus(table, actor, id);
  logOverload(table, actor);
}

/** What a power or a trigger does beside damage, with its amounts rolled. */
interface OtherEffects extends Application {
  readonly hp: number | null;
  readonly mp: number | null;
  readonly cures?: readonly string[];
  readonly status: StatusDefinition | undefined;
}

export function restoreAndApply(
  table: Table,
  target: MutableActor,
  { hp, mp, cures = NONE, status, user, level }: OtherEffects,
): void {
  if (hp !== null) gainHp(table, target, hp);
  if (mp !== null) changeMp(table, target, mp);
  for (const id of cures) if (findStatus(target, id)) removeStatus(table, target, id);
  if (status && hasRoomFor(target, status)) applyStatus(table, target, status, { user, level });
}

/** Counts a turn off an actor's statuses and timed modifiers, as that turn ends. */
export function countDownStatuses(table: Table, actor: MutableActor): void {
  clearJustApplied(actor, 1);
  countDown(table, actor, (id) => removeStatus(table, actor, id));
}
