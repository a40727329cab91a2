import { act } from './combat/multiple-actions.js';
import { advance } from './rolls/advancement.js';
import { allocate } from './character/allocation.js';
import { attack } from './combat/attack.js';
import { check, contest } from './rolls/check.js';
import type { RisusCommand } from './model/commands.js';
import { putOut, repair, wake, wash } from './healing/cures.js';
import { editSheet } from './gm/edit-sheet.js';
import { addTimedModifier, adjust, applyStatus, defineStatus, removeStatus } from './gm/gm.js';
import { heal } from './healing/healing.js';
import { help } from './combat/help.js';
import { give, useItem } from './character/items.js';
import { respond } from './combat/response.js';
import { rest } from './gm/rest.js';
import { join, removeActor, setAway } from './gm/roster.js';
import type { Table } from './model/state.js';
import { dismiss, summon } from './summoning/summoning.js';
import { endCombat, endTurn, needCombat, settle, startCombat, wait } from './combat/turn.js';

/** Carries out one command. */
export function apply(table: Table, command: RisusCommand): void {
  dispatch(table, command);
  settle(table);
}

function dispatch(table: Table, command: RisusCommand): void {
  switch (command.type) {
    case 'attack':
      needCombat(table);
      return attack(table, command);
    case 'respond':
      return respond(table, command);
    case 'endTurn':
      return endTurn(table);
    case 'heal':
      return heal(table, command);
    case 'allocate':
      return allocate(table, command);
    case 'check':
      return check(table, command);
    case 'contest':
      return contest(table, command);
    case 'help':
      return help(table, command);
    case 'act':
      if (command.parts.some(({ type }) => type === 'attack')) needCombat(table);
      return act(table, command);
    case 'wait':
      return wait(table, command.actor);
    case 'summon':
      return summon(table, command);
    case 'dismiss':
      return dismiss(table, command);
    case 'repair':
      return repair(table, command);
    case 'putOut':
      return putOut(table, command);
    case 'wash':
      return wash(table, command);
    case 'wake':
      return wake(table, command);
    case 'useItem':
      return useItem(table, command);
    case 'give':
      return give(table, command);
    case 'startCombat':
      return startCombat(table, command.first);
    case 'endCombat':
      return endCombat(table);
    case 'rest':
      return rest(table, command);
    case 'advance':
      return advance(table, command);
    case 'join':
      return join(table, command.sheet);
    case 'leave':
      return removeActor(table, table.actor(command.target));
    case 'withdraw':
    case 'rejoin':
      return setAway(table, table.actor(command.target), command.type === 'withdraw');
    case 'applyStatus':
      return applyStatus(table, command);
    case 'removeStatus':
      return removeStatus(table, command);
    case 'defineStatus':
      return defineStatus(table, command);
    case 'addModifier': {
      const { type, ...timed } = command;
      return addTimedModifier(table, timed);
    }
    case 'adjust':
      return adjust(table, command);
    case 'editSheet':
      return editSheet(table, command);
  }
}
