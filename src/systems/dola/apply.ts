import { NONE } from '../../core/data/json.js';
import { findSkill } from './character/ability.js';
import { attack } from './combat/attack.js';
import { check, contest, improvise } from './rolls/check.js';
import type { CommandOf, DolaCommand } from './model/commands.js';
import { editSheet } from './gm/edit-sheet.js';
import { enhance, equip } from './equipment/equipment.js';
import { grantFeature, removeFeature } from './character/features.js';
import { addTimedModifier, adjust, defineStatus, grantItem } from './gm/gm.js';
import { discard, give, itemIn, pickUp } from './equipment/inventory.js';
import { move } from './movement/movement.js';
import { cancelPreparation, prepare } from './character/preparation.js';
import { rest } from './gm/rest.js';
import { join, leave } from './gm/roster.js';
import { learn, useItem, useSkill } from './combat/skills.js';
import type { Table } from './model/state.js';
import { applyStatus, removeStatus } from './statuses/statuses.js';
import { endCombat, endTurn, settle, spendAction, spendMove, startCombat, surprise } from './combat/turn.js';

type UseOfPower = CommandOf<'attack' | 'useSkill' | 'useItem'>;

function isAttack(table: Table, command: UseOfPower): boolean {
  if (command.type === 'attack') return true;
  const actor = table.actor(command.actor);
  const power = command.type === 'useSkill' ? findSkill(actor, command.skill)?.power : itemIn(actor, command.item).use;
  return (power?.kind ?? 'aid') !== 'aid';
}

/** An action that may be an attack, and so may open a combat by surprise. */
function engage<C extends UseOfPower>(table: Table, command: C, rule: (table: Table, command: C) => void): void {
  spendAction(table, command.actor);
  if (table.state.inCombat || !isAttack(table, command)) return rule(table, command);
  ambush(table, command, rule);
}

function ambush<C extends UseOfPower>(table: Table, command: C, rule: (table: Table, command: C) => void): void {
  const use: UseOfPower = command;
  const targets = use.targets ?? (use.type === 'useItem' && use.target !== undefined ? [use.target] : NONE);
  surprise(table, use.actor, targets, () => rule(table, command));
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
      return defineStatus(table, command);
    case 'applyStatus':
      return applyStatus(table, command);
    case 'removeStatus':
      return removeStatus(table, table.actor(command.target), command.status);
    case 'addModifier': {
      const { type, ...timed } = command;
      return addTimedModifier(table, timed);
    }
    case 'adjust':
      return adjust(table, command);
    case 'grantItem':
      return grantItem(table, command);
    case 'grantFeature':
      return grantFeature(table, command);
    case 'removeFeature':
      return removeFeature(table, command);
    case 'editSheet':
      return editSheet(table, command);
    case 'join':
      return join(table, command);
    case 'leave':
      return leave(table, command);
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
