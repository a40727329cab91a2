import { NONE } from '../../core/json.js';
import { addModifier, define } from '../../core/status.js';
import { findSkill } from './ability.js';
import { attack } from './attack.js';
import { check, contest, improvise } from './check.js';
import type { CommandOf, DolaCommand } from './commands.js';
import { editSheet } from './edit-sheet.js';
import { enhance, equip } from './equipment.js';
import { grantFeature, removeFeature } from './features.js';
import { adjust } from './gm.js';
import { discard, give, itemIn, pickUp, receive } from './inventory.js';
import { itemOf } from './item.js';
import { move } from './movement.js';
import { cancelPreparation, prepare } from './preparation.js';
import { rest } from './rest.js';
import { join, leave } from './roster.js';
import { learn, useItem, useSkill } from './skills.js';
import type { Table } from './state.js';
import { applyStatus, removeStatus } from './statuses.js';
import { endCombat, endTurn, settle, spendAction, spendMove, startCombat, surprise } from './turn.js';

type Deed = CommandOf<'attack' | 'useSkill' | 'useItem'>;

function isAttack(table: Table, command: Deed): boolean {
  if (command.type === 'attack') return true;
  const actor = table.actor(command.actor);
  const power = command.type === 'useSkill' ? findSkill(actor, command.skill)?.power : itemIn(actor, command.item).use;
  return (power?.kind ?? 'aid') !== 'aid';
}

/** An action that may be an attack, and so may open a combat by surprise. */
function engage<C extends Deed>(table: Table, command: C, rule: (table: Table, command: C) => void): void {
  spendAction(table, command.actor);
  if (table.state.inCombat || !isAttack(table, command)) return rule(table, command);
  ambush(table, command, rule);
}

function ambush<C extends Deed>(table: Table, command: C, rule: (table: Table, command: C) => void): void {
  const deed: Deed = command;
  const targets = deed.targets ?? (deed.type === 'useItem' && deed.target !== undefined ? [deed.target] : NONE);
  surprise(table, deed.actor, targets, () => rule(table, command));
}

function act<C extends { readonly actor: string }>(
  table: Table,
  command: C,
  rule: (table: Table, command: C) => void,
): void {
  spendAction(table, command.actor);
  rule(table, command);
}

function carryOut(table: Table, command: Exclude<DolaCommand, CommandOf<'endTurn' | 'move'>>): void {
  const { state } = table;
  switch (command.type) {
    case 'attack':
      return engage(table, command, attack);
    case 'useSkill':
      return engage(table, command, useSkill);
    case 'useItem':
      return engage(table, command, useItem);
    case 'prepare':
      return act(table, command, prepare);
    case 'startCombat':
      return startCombat(table);
    case 'endCombat':
      return endCombat(table);
    case 'cancelPreparation':
      return cancelPreparation(table, command);
    case 'improvise':
      return act(table, command, improvise);
    case 'equip':
      return act(table, command, equip);
    case 'give':
      return act(table, command, give);
    case 'pickUp':
      return act(table, command, pickUp);
    case 'discard':
      return discard(table, command);
    case 'check':
      return check(table, command);
    case 'contest':
      return contest(table, command);
    case 'enhance':
      return enhance(table, command);
    case 'learn':
      return learn(table, command);
    case 'rest':
      return rest(table, command);
    case 'setTown':
      state.townLevel = command.level;
      return void table.events?.push({ type: 'townSet', level: command.level });
    case 'defineStatus':
      state.definitions = define(table, state.definitions, command.status);
      return;
    case 'applyStatus':
      return applyStatus(table, command);
    case 'removeStatus':
      return removeStatus(table, table.actor(command.target), command.status);
    case 'addModifier': {
      const { type, target, ...timed } = command;
      return addModifier(table, table.actor(target), timed);
    }
    case 'adjust':
      return adjust(table, command);
    case 'grantItem': {
      const item = itemOf(command.item, state.rules);
      return receive(table, table.actor(command.target), item, item.quantity);
    }
    case 'grantFeature':
      return grantFeature(table, table.actor(command.target), command.feature);
    case 'removeFeature':
      return removeFeature(table, table.actor(command.target), command.feature);
    case 'editSheet':
      return editSheet(table, command.target, command.sheet);
    case 'join':
      return join(table, command.sheet);
    case 'leave':
      return leave(table, command.target);
  }
}

/** Carries out a command: the checks of the turn, the rule itself, and what follows for the combat. */
export function apply(table: Table, command: DolaCommand): void {
  if (command.type === 'endTurn') return endTurn(table, command.actor);
  if (command.type === 'move') {
    spendMove(table, command.actor);
    return move(table, command, table.state.inCombat);
  }
  carryOut(table, command);
  settle(table);
}
