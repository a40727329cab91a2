import { NONE } from '../../../../core/data/json.js';
import type { TimedModifier } from '../../../../core/model/modifier.js';
import { addModifier, addStatus, countDown, deleteStatus, findStatus } from '../../../../core/rules/status.js';
import { hasActedThisTurn } from '../../character/readiness.js';
import { definitionOf } from '../../character/status-effects.js';
import type { MutableActor, Table } from '../../model/table.js';
import { updateStatus } from '../../statuses/statuses.js';
import type { Handlers, StoredStep } from './step.js';

/** Counts a turn off an actor's statuses and modifiers. A status that runs out has an event. */
export function countTurn(table: Table, actor: MutableActor): void {
  for (const { id, age } of actor.statuses) updateStatus(actor, id, { age: age + 1 });
  countDown(table, actor, () => undefined);
}

/** Adds a timed modifier, with the turns that its event gives. */
export function addStoredModifier({ table, events }: StoredStep, after: number, timed: TimedModifier): void {
  const added = events.slice(after).find((event) => event.type === 'modifierAdded')!;
  addModifier(table, table.actor(added.actor), added.turns === null ? timed : { ...timed, turns: added.turns });
}

export const statusHandlers: Handlers = {
  statusApplied(step, { actor: id, status, level, turns }) {
    const { table, command, resolved } = step;
    const actor = table.actor(id);
    const { effects, stacks, curedBy, power = 0 } = definitionOf(table.state, status);
    const stated = !resolved && command.type === 'applyStatus' ? command : undefined;
    const old = findStatus(actor, status);
    const held = {
      id: status,
      level,
      turns,
      age: curedBy?.includes('check') && hasActedThisTurn(table.state, actor) ? -1 : 0,
      power: (curedBy?.includes('puttingOut') ? (stated ?? resolved)?.total : stated?.difficulty) ?? power,
      by: resolved?.by ?? null,
      taken: old?.taken ?? NONE,
      environmental: stated?.environmental ?? old?.environmental ?? false,
    };
    addStatus(table, actor, held, false);
    step.drains = old && !stacks ? [] : effects.filter((effect) => effect.type === 'drain');
  },
  statusEased: ({ table }, { actor, status, level }) => updateStatus(table.actor(actor), status, { level }),
  statusEnded: ({ table }, { actor, status }) => void deleteStatus(table, table.actor(actor), status),
  checked({ table, command }, { actor, status }) {
    if (status !== null && (command.type === 'heal' || command.type === 'act')) table.actor(actor).spells++;
  },
  rested({ table }, { actor: id }) {
    const actor = table.actor(id);
    for (const status of actor.statuses) updateStatus(actor, status.id, { taken: NONE });
    actor.spells = actor.dismissals = actor.luckUsed = 0;
    actor.modifiers = actor.mourning = actor.helps = NONE;
    actor.avenging = false;
  },
};
