// A line of format 1 holds a command and its events, and not the state after them. These files write down what the
// events say, and roll nothing. Only commands that carry data, such as a sheet, go through today's rules.
import { NONE } from '../../../../core/data/json.js';
import { addModifier, countDown } from '../../../../core/rules/status.js';
import { rollInitiative } from '../../combat/initiative.js';
import { actorsOnTurn } from '../../combat/turn.js';
import type { DolaCommand } from '../../commands/index.js';
import { editSheetCommand } from '../../gm/edit-sheet.js';
import { grantFeatureCommand, removeFeatureCommand } from '../../gm/features.js';
import { leaveCommand } from '../../gm/roster.js';
import { defineStatusCommand } from '../../gm/statuses.js';
import { itemOf } from '../../model/content/item.js';
import { skillOf } from '../../model/content/skill.js';
import type { DolaEvent } from '../../model/events.js';
import { actorOf } from '../../model/sheet.js';
import type { Table } from '../../model/table.js';
import { actorHandlers, recordD20Deeds, recordStoredDeed } from './actors.js';
import { itemHandlers } from './items.js';
import type { Handlers, StoredStep } from './step.js';

/** The commands that used a power. */
const POWERS = ['attack', 'useSkill', 'useItem'];

/** The commands that took an action. */
const ACTIONS = [...POWERS, 'prepare', 'improvise', 'equip', 'give', 'pickUp'];

/** What a command did that none of its events says. */
function applyCommand(step: StoredStep): void {
  const { table, command } = step;
  const { state } = table;
  if ('actor' in command && ACTIONS.includes(command.type)) {
    table.actor(command.actor!).acted = state.inCombat;
    if (POWERS.includes(command.type)) step.user = command.actor;
  }
  switch (command.type) {
    case 'move':
      return void (table.actor(command.actor).moved = state.inCombat);
    case 'cancelPreparation':
      return void (table.actor(command.actor).acted = false);
    case 'applyStatus':
      return void (step.status = command.status);
    case 'grantItem':
      return void (step.passed = itemOf(command.item, state.rules));
    case 'join':
      return void table.add(actorOf(command.sheet, state.rules));
    case 'addModifier':
      return addModifier(table, table.actor(command.target), command);
    case 'defineStatus':
      return defineStatusCommand.rule(table, command);
    case 'grantFeature':
      return grantFeatureCommand.rule(table, command);
    case 'removeFeature':
      return removeFeatureCommand.rule(table, command);
    case 'leave':
      return leaveCommand.rule(table, command);
    case 'editSheet': {
      // A new position has an event.
      const { position, ...sheet } = command.sheet;
      return editSheetCommand.rule(table, { ...command, sheet });
    }
    case 'learn': {
      const actor = table.actor(command.actor);
      actor.sheet = { ...actor.sheet, skills: [...actor.sheet.skills, skillOf(command.skill)] };
      return;
    }
    case 'endTurn':
      for (const { id } of actorsOnTurn(state)) {
        const actor = table.actor(id);
        actor.moved = actor.acted = false;
        // A status that runs out has an event.
        if (!actor.defeated) countDown(table, actor, () => undefined);
      }
  }
}

/** The events after this are no longer the power's. */
function endPower(step: StoredStep): void {
  if (step.user !== undefined && step.command.type === 'useSkill') recordStoredDeed(step, step.user, 'useSkill');
  step.user = undefined;
}

/** Gives a place in the order to all who lack one: by their stored roll or, with no event, in their group's. */
function placeLatecomers(step: StoredStep): void {
  endPower(step);
  const rolls = step.events.filter((event) => event.type === 'initiativeRolled');
  rollInitiative(step.table, (_table, { id }) => {
    const roll = rolls.find(({ actor }) => actor === id)!;
    recordD20Deeds(step, roll);
    return roll.total;
  });
}

const handlers: Handlers = {
  ...actorHandlers,
  ...itemHandlers,
  initiativeRolled: placeLatecomers,
  combatStarted: ({ table }) => void Object.assign(table.state, { inCombat: true, round: 0, winner: null }),
  roundStarted: ({ table }, { round }) => void (table.state.round = round),
  turnStarted({ table: { state } }, { actor }) {
    state.turn = state.order.findIndex(({ actors }) => actors.includes(actor));
  },
  combatEnded({ table }, { winner }) {
    Object.assign(table.state, { inCombat: false, winner, order: NONE, turn: 0 });
    table.state.actors.forEach((_, i) => Object.assign(table.actorAt(i), { moved: false, acted: false }));
  },
  townSet: ({ table }, { level }) => void (table.state.townLevel = level),
};

/** Changes the state as a command of revision 1 and its stored events say. */
export function applyEvents(table: Table, command: DolaCommand, events: readonly DolaEvent[]): void {
  const step: StoredStep = { table, command, events };
  applyCommand(step);
  for (const event of events) handlers[event.type]?.(step, event as never);
  endPower(step);
  if (table.state.inCombat) placeLatecomers(step);
}
