// A line of format 1 holds a command and its events, and not the state after them. These files write down what the
// events say, and roll nothing. Only commands that carry data, such as a sheet, go through today's rules.
import { NONE } from '../../../../core/data/json.js';
import { findActor } from '../../../../core/model/actor.js';
import { netOf } from '../../../../core/model/modifier.js';
import { withHeldDiceTrimmed } from '../../character/damage.js';
import { removeActor, sidesOf, updateSides } from '../../character/roster.js';
import type { RollOptions } from '../../classic/options.js';
import type { RisusCommand } from '../../commands/index.js';
import { editSheetCommand, type EditSheetCommand } from '../../gm/edit-sheet.js';
import { joinCommand } from '../../gm/roster.js';
import { defineStatusCommand } from '../../gm/statuses.js';
import { addItems, requireItem, takeItems } from '../../items/inventory.js';
import type { RisusEvent } from '../../model/events.js';
import type { MutableActor, Table } from '../../model/table.js';
import { attackHandlers, closeAttack, dropAttacksOnAbsent, openStoredAttacks } from './attacks.js';
import { closeStoredAllocation, diceHandlers, dropSettledAllocations, offerStoredHealing } from './dice.js';
import { addStoredModifier, countTurn, statusHandlers } from './statuses.js';
import type { EventOfType, Handlers, StoredStep } from './step.js';

/** The commands that took an action. */
const ACTIONS = ['attack', 'act', 'heal', 'help', 'repair', 'putOut', 'wash', 'wake', 'summon', 'useItem', 'wait'];

/** A roll uses up the help and the doubling that waited for it. */
function useUpBonuses(actor: MutableActor): void {
  actor.helps = NONE;
  actor.avenging = false;
}

function applyEdit(table: Table, command: EditSheetCommand): void {
  const { sides } = table.state;
  const others = table.state.actors.filter(({ id, master }) => id !== command.target && master !== command.target);
  editSheetCommand.rule(table, command);
  // Revision 1 moved an actor's companions to its new side and seat, and not their companions.
  for (const { id, side, owner } of others) {
    const now = findActor(table.state.actors, id);
    if (now && (now.side !== side || now.owner !== owner)) Object.assign(table.actor(id), { side, owner });
  }
  table.state.sides = sides;
  updateSides(table);
}

/** What a command did that none of its events says. */
function applyCommand(step: StoredStep): void {
  const { table, command } = step;
  const { state } = table;
  const { team = NONE, lucky } = command as RollOptions;
  if ('actor' in command) {
    const actor = table.actor(command.actor);
    const members = team.map((member) => table.actor(member.actor));
    if (ACTIONS.includes(command.type)) for (const each of [actor, ...members]) each.spent = state.inCombat;
    members.forEach(useUpBonuses);
    if (lucky) actor.luckUsed++;
  }
  switch (command.type) {
    case 'join':
      return joinCommand.rule(table, command);
    case 'editSheet':
      return applyEdit(table, command);
    case 'defineStatus':
      return defineStatusCommand.rule(table, command);
    case 'addModifier':
      return addStoredModifier(step, 0, command);
    case 'allocate':
      return closeStoredAllocation(step, command.actor, Object.keys(command.dice));
    case 'respond':
      step.answered = closeAttack(table, command.actor, command.opponent);
      return;
    case 'endTurn':
      for (const { id } of state.actors.filter(({ side }) => side === state.turn)) {
        const actor = table.actor(id);
        actor.spent = false;
        if (!actor.away) countTurn(table, actor);
      }
  }
}

function applyPart(step: StoredStep, event: EventOfType<'partResolved'>): void {
  const { table, command, events } = step;
  if (!event.success || command.type !== 'act') return;
  const part = command.parts[events.filter(({ type }) => type === 'partResolved').indexOf(event)]!;
  if (part.type === 'heal') offerStoredHealing(step, part.target, event.successes!, part.cure);
  if (part.type === 'buff') addStoredModifier(step, events.indexOf(event), part);
  if (part.type !== 'attack') return;
  const { targets, modifiers, total } = event;
  const fromItems = netOf(modifiers.filter(({ source }) => source === 'item' || source === 'conjured'));
  const laterTotal = table.state.rules.itemBonusTargets === 'first' ? total - fromItems : null;
  const roll = events.find((each) => each.type === 'acted')!;
  openStoredAttacks(step, { ...roll, targets, modifiers, total, laterTotal, isCounter: false });
}

const handlers: Handlers = {
  ...attackHandlers,
  ...diceHandlers,
  ...statusHandlers,
  partResolved: applyPart,
  combatStarted: ({ table }) => void Object.assign(table.state, { inCombat: true, round: 0, winner: null }),
  roundStarted: ({ table }, { round }) => void (table.state.round = round),
  sideTurnStarted({ table: { state } }, { side }) {
    if (state.turn === null) state.sides = [...new Set([side, ...sidesOf(state)])];
    state.turn = side;
  },
  combatEnded({ table }, { winner }) {
    const { state } = table;
    Object.assign(state, { inCombat: false, winner, sides: NONE, turn: null, attacks: NONE });
    state.allocations = state.allocations.map((open) => ({
      ...open,
      summon: open.summon && { ...open.summon, readyAt: 0 },
    }));
    state.actors.forEach(({ conjured }, i) => {
      const ready = conjured.map((item) => ({ ...item, readyAt: 0 }));
      Object.assign(table.actorAt(i), { spent: false, away: false, readyAt: 0, mourning: NONE, conjured: ready });
    });
  },
  withdrew: ({ table }, { actor }) => void (table.actor(actor).away = true),
  rejoined: ({ table }, { actor }) => void (table.actor(actor).away = false),
  left({ table }, { actor }) {
    // An edited sheet has removed its pets already.
    if (findActor(table.state.actors, actor)) removeActor(table, table.actor(actor));
  },
  itemUsed({ table }, { actor, item }) {
    const used = requireItem(table.read(actor), item);
    if (!used.reusable) takeItems(table.actor(actor), used, 1);
  },
  itemGiven({ table }, { actor, target, item }) {
    addItems(table.actor(target), takeItems(table.actor(actor), requireItem(table.read(actor), item), 1));
  },
};

/** Changes the state as a command of revision 1 and its stored events say. */
export function applyEvents(table: Table, command: RisusCommand, events: readonly RisusEvent[]): void {
  const step: StoredStep = { table, command, events };
  applyCommand(step);
  for (const event of events) {
    if ('diceModifiers' in event) useUpBonuses(table.actor(event.actor));
    handlers[event.type]?.(step, event as never);
  }
  dropAttacksOnAbsent(table);
  dropSettledAllocations(table);
  table.state.actors.forEach((actor, i) => {
    const statuses = withHeldDiceTrimmed(actor);
    if (statuses !== actor.statuses) table.actorAt(i).statuses = statuses;
  });
}
