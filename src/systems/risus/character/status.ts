import { NONE } from '../../../core/data/json.js';
import { replaced } from '../../../core/data/lists.js';
import { addStatus, countDown, findStatus, deleteStatus } from '../../../core/rules/status.js';
import { graceOf } from './readiness.js';
import type { Order } from '../model/commands.js';
import { curable, definitionOf } from './effects.js';
import { harmedTrait, loseDice, restoreDice } from './damage.js';
import type { Live, Status, Table } from '../model/state.js';
import type { Cure } from '../model/status-definition.js';
import { indexOfTrait, NO_TRAIT } from './traits.js';

/** How a status is applied, where that differs from its definition. */
type Application = Omit<Order<'applyStatus'>, 'target' | 'status'>;

/** Puts a status on. One that is there already is refreshed or stacked, and drains no dice again unless it stacks. */
export function inflict(table: Table, actor: Live, id: string, how: Application, by: string | null = null): void {
  const definition = definitionOf(table.state, id);
  const { effects, stacks = false, curedBy } = definition;
  const old = findStatus(actor, id);
  const turns = how.turns ?? definition.turns;
  const grace = graceOf(table.state, actor);
  const status: Status = {
    id,
    level: 1,
    turns: turns === undefined ? null : turns + grace,
    age: curedBy?.includes('check') ? 0 - grace : 0,
    power: (curedBy?.includes('puttingOut') ? how.total : how.difficulty) ?? definition.power ?? 0,
    by,
    taken: old?.taken ?? NONE,
    environmental: how.environmental ?? old?.environmental ?? false,
  };
  addStatus(table, actor, status, stacks);
  if (old && !stacks) return;
  for (const effect of effects) if (effect.type === 'drain') drain(table, actor, id, effect.dice, effect.returns);
}

function drain(table: Table, actor: Live, id: string, dice: number, returns = false): void {
  if (actor.defeated) return;
  const index = harmedTrait(table, actor, NO_TRAIT);
  const lost = loseDice(table, actor, index, dice, 'status', id);
  if (!returns) return;
  const trait = actor.traits[index]!.name;
  const { taken } = findStatus(actor, id)!;
  const before = taken.find((entry) => entry.trait === trait)?.dice ?? 0;
  update(actor, id, { taken: [...taken.filter((entry) => entry.trait !== trait), { trait, dice: before + lost }] });
}

/** Changes a status that an actor has. */
export function update(
  actor: Live,
  id: string,
  change: Partial<Pick<Status, 'level' | 'age' | 'power' | 'taken'>>,
): void {
  const status = findStatus(actor, id)!;
  const { turns, by, environmental } = status;
  const { level = status.level, age = status.age, power = status.power, taken = status.taken } = change;
  actor.statuses = replaced(actor.statuses, status, { id, level, turns, age, power, by, taken, environmental });
}

/** Takes a status off, and gives back what dice it held. */
export function endStatus(table: Table, actor: Live, id: string): void {
  for (const { trait, dice } of deleteStatus(table, actor, id).taken) {
    const index = indexOfTrait(actor, trait);
    if (index !== NO_TRAIT) restoreDice(table, actor, index, dice);
  }
}

/** Ends all of an actor's statuses that a cure ends. */
export function endAll(table: Table, actor: Live, cure: Cure): void {
  for (const { id } of curable(table.state, actor, cure)) endStatus(table, actor, id);
}

/** Takes one level off a status, and ends it at the last. */
export function ease(table: Table, actor: Live, { id, level }: Status): void {
  if (level === 1) return endStatus(table, actor, id);
  update(actor, id, { level: level - 1 });
  table.events?.push({ type: 'statusEased', actor: actor.id, status: id, level: level - 1 });
}

/** The end of an actor's turn: acid and fire bite, and every duration runs down. */
export function tick(table: Table, actor: Live): void {
  for (const { id, age, level } of actor.statuses) {
    for (const effect of definitionOf(table.state, id).effects) {
      // Growing, the die lost when it was applied is the first of 1, 2, 3, …
      if (effect.type === 'corrode') drain(table, actor, id, level * effect.dice * (effect.grows ? age + 2 : 1));
    }
    update(actor, id, { age: age + 1 });
  }
  countDown(table, actor, (id) => endStatus(table, actor, id));
}
