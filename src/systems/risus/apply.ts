import { act } from './act.js';
import { advance } from './advancement.js';
import { allocate } from './allocation.js';
import { attack } from './attack.js';
import { check, contest } from './check.js';
import type { RisusCommand } from './commands.js';
import { putOut, repair, wake, wash } from './cures.js';
import { editSheet } from './edit-sheet.js';
import { addTimedModifier, adjust, applyStatus, defineStatus, removeStatus } from './gm.js';
import { heal } from './healing.js';
import { help } from './help.js';
import { give, useItem } from './items.js';
import { respond } from './response.js';
import { rest } from './rest.js';
import { join, removeActor, setAway } from './roster.js';
import type { Table } from './state.js';
import { dismiss, summon } from './summoning.js';
import { endCombat, endTurn, needCombat, settle, startCombat, wait } from './turn.js';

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
