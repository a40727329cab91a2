import { NONE, withFields } from '../../../core/data/json.js';
import { replaced } from '../../../core/data/lists.js';
import { flag, integer, type NoFields, type Struct } from '../../../core/data/shapes.js';
import type { TimedModifier } from '../../../core/model/modifier.js';
import { addModifier, addStatus, countDown, deleteStatus, findStatus } from '../../../core/rules/status.js';
import { damagedTrait, loseDice, restoreDice } from '../character/damage.js';
import { hasActedThisTurn } from '../character/readiness.js';
import { definitionOf, statusesCuredBy } from '../character/status-effects.js';
import { indexOfTrait, NO_TRAIT } from '../character/traits.js';
import type { Status } from '../model/actor.js';
import type { Cure } from '../model/content/status-definition.js';
import { RISUS_LIMITS } from '../model/limits.js';
import type { MutableActor, Table } from '../model/table.js';

/** How a status is applied, where that differs from its definition. */
export const applicationFields = {
  /** How many of the target's own turns it lasts, in place of its definition's. */
  turns: integer(1),
  /** The difficulty of the check that ends it, such as nausea's. */
  difficulty: integer(),
  /** The total of the roll that lit it, for a fire. */
  total: integer(),
  /** It comes from the surroundings, so only an item or the GM ends it early. */
  environmental: flag,
};

type Application = Struct<NoFields, typeof applicationFields>;

/** Puts a status on. One that is there already is refreshed or stacked. */
export function applyStatus(
  table: Table,
  actor: MutableActor,
  id: string,
  how: Application,
  by: string | null = null,
): void {
  const definition = definitionOf(table.state, id);
  const { effects, stacks = false, curedBy } = definition;
  const old = findStatus(actor, id);
  if (!old && actor.statuses.length >= RISUS_LIMITS.statuses) return;
  const turns = how.turns ?? definition.turns ?? null;
  const isLate = hasActedThisTurn(table.state, actor);
  // A fire that is only refreshed was burning when the turn began, and still takes this turn's die.
  const skipsThisTurn = isLate && (!old || old.age < 0 || curedBy?.includes('check') === true);
  const status: Status = {
    id,
    level: stacks ? Math.min(RISUS_LIMITS.level, (old?.level ?? 0) + 1) : 1,
    turns,
    age: skipsThisTurn ? -1 : 0,
    power: (curedBy?.includes('puttingOut') ? how.total : how.difficulty) ?? definition.power ?? 0,
    by,
    taken: old?.taken ?? NONE,
    environmental: how.environmental ?? old?.environmental ?? false,
  };
  addStatus(table, actor, isLate && turns !== null ? withFields(status, { startsNextTurn: true }) : status, false);
  for (const effect of effects) {
    if (effect.type !== 'drain') continue;
    // Poison that holds no die, because a sheet or the GM gave it back, would otherwise make its victim immune.
    const drains = !old || stacks || (effect.returns === true && old.taken.length === 0);
    if (drains) drain(table, actor, id, effect.dice, effect.returns);
  }
}

function drain(table: Table, actor: MutableActor, id: string, dice: number, returns = false): void {
  if (actor.defeated) return;
  const index = damagedTrait(table, actor, NO_TRAIT);
  const lost = loseDice(table, actor, index, dice, 'status', id);
  if (!returns) return;
  const trait = actor.traits[index]!.name;
  const { taken } = findStatus(actor, id)!;
  const before = taken.find((entry) => entry.trait === trait)?.dice ?? 0;
  updateStatus(actor, id, {
    taken: [...taken.filter((entry) => entry.trait !== trait), { trait, dice: before + lost }],
  });
}

/** Changes a status that an actor has. */
export function updateStatus(actor: MutableActor, id: string, change: Partial<Status>): void {
  const status = findStatus(actor, id)!;
  actor.statuses = replaced(actor.statuses, status, withFields(status, change));
}

/** Takes a status off, and gives back the dice that it held. */
export function removeStatus(table: Table, actor: MutableActor, id: string): void {
  for (const { trait, dice } of deleteStatus(table, actor, id).taken) {
    const index = indexOfTrait(actor, trait);
    if (index !== NO_TRAIT) restoreDice(table, actor, index, dice);
  }
}

/** Removes all of an actor's statuses that a cure ends. */
export function applyCure(table: Table, actor: MutableActor, cure: Cure): void {
  for (const { id } of statusesCuredBy(table.state, actor, cure)) removeStatus(table, actor, id);
}

/** Takes one level off a status, and removes it at the last. */
export function lowerStatus(table: Table, actor: MutableActor, { id, level }: Status): void {
  if (level === 1) return removeStatus(table, actor, id);
  updateStatus(actor, id, { level: level - 1 });
  table.events?.push({ type: 'statusEased', actor: actor.id, status: id, level: level - 1 });
}

/** 加持, or the penalty for a 大失敗. */
export function addTimedModifier(table: Table, actor: MutableActor, timed: TimedModifier): void {
  addModifier(table, actor, timed);
  if (timed.turns === undefined || !hasActedThisTurn(table.state, actor)) return;
  actor.modifiers = actor.modifiers.with(-1, { ...actor.modifiers.at(-1)!, startsNextTurn: true });
}

/** The end of an actor's turn: acid and fire take their dice, and every duration runs down. */
export function tickStatuses(table: Table, actor: MutableActor): void {
  for (const { id, age, level } of actor.statuses) {
    let dice = 0;
    for (const effect of age < 0 ? NONE : definitionOf(table.state, id).effects) {
      // If it grows as 1, 2, 3, …, the 1 was taken when it was applied, so the first turn takes 2.
      if (effect.type === 'corrode') dice += level * effect.dice * (effect.grows ? age + 2 : 1);
    }
    if (dice > 0) drain(table, actor, id, dice);
    updateStatus(actor, id, { age: age + 1 });
  }
  // A duration that starts next turn gets one more, which `countDown` takes off again.
  startDurations(actor, 1);
  countDown(table, actor, (id) => removeStatus(table, actor, id));
}

/** Lets the durations that were waiting for the end of this turn count from now, with `extra` turns more. */
export function startDurations(actor: MutableActor, extra = 0): void {
  if (actor.statuses.some(({ startsNextTurn, age }) => startsNextTurn || age < 0)) {
    actor.statuses = actor.statuses.map(({ startsNextTurn, ...status }) =>
      withFields(status, {
        age: Math.max(0, status.age),
        turns: startsNextTurn && status.turns !== null ? status.turns + extra : status.turns,
      }),
    );
  }
  if (actor.modifiers.some(({ startsNextTurn }) => startsNextTurn)) {
    actor.modifiers = actor.modifiers.map(({ startsNextTurn, ...timed }) =>
      startsNextTurn && timed.turns !== undefined ? { ...timed, turns: timed.turns + extra } : timed,
    );
  }
}
