import { type CommandOf, commandSet } from '../../../core/system/command.js';
import { allocateCommand } from '../character/allocation.js';
import { advanceCommand } from '../classic/advancement.js';
import { attackCommand } from '../combat/attack.js';
import { endCombatCommand } from '../combat/end-combat.js';
import { helpCommand } from '../combat/help.js';
import { actCommand } from '../combat/multiple-actions.js';
import { respondCommand } from '../combat/response.js';
import { startCombatCommand } from '../combat/start-combat.js';
import { endTurnCommand, waitCommand } from '../combat/turn.js';
import { adjustCommand } from '../gm/adjust.js';
import { cancelCheckCommand, requestCheckCommand } from '../gm/check-requests.js';
import { editSheetCommand } from '../gm/edit-sheet.js';
import { grantItemCommand } from '../gm/grant-item.js';
import { restCommand } from '../gm/rest.js';
import { joinCommand, leaveCommand, rejoinCommand, withdrawCommand } from '../gm/roster.js';
import { addModifierCommand, applyStatusCommand, defineStatusCommand, removeStatusCommand } from '../gm/statuses.js';
import { putOutCommand, repairCommand, wakeCommand, washCommand } from '../healing/cures.js';
import { healCommand } from '../healing/healing.js';
import { discardCommand, giveCommand, stowCommand, unstowCommand } from '../items/handling.js';
import { useItemCommand } from '../items/use-item.js';
import type { RisusEvent } from '../model/events.js';
import type { State } from '../model/state.js';
import { checkCommand } from '../rolls/check.js';
import { contestCommand } from '../rolls/contest.js';
import { dismissCommand } from '../summoning/dismissal.js';
import { summonCommand } from '../summoning/summoning.js';

const definitions = [
  checkCommand,
  contestCommand,
  attackCommand,
  respondCommand,
  helpCommand,
  actCommand,
  healCommand,
  allocateCommand,
  repairCommand,
  putOutCommand,
  washCommand,
  wakeCommand,
  summonCommand,
  dismissCommand,
  useItemCommand,
  giveCommand,
  discardCommand,
  stowCommand,
  unstowCommand,
  grantItemCommand,
  requestCheckCommand,
  cancelCheckCommand,
  restCommand,
  advanceCommand,
  applyStatusCommand,
  defineStatusCommand,
  adjustCommand,
  editSheetCommand,
  joinCommand,
  leaveCommand,
  startCombatCommand,
  endCombatCommand,
  endTurnCommand,
  waitCommand,
  withdrawCommand,
  rejoinCommand,
  removeStatusCommand,
  addModifierCommand,
] as const;

/**
 * A command of Risus. docs/commands.md lists each.
 * @useDeclaredType
 */
export type RisusCommand = CommandOf<typeof definitions>;

/** The codec of every command, and the functions that carry one out and say who may give it. */
export const commands = commandSet<RisusCommand, State, RisusEvent>(definitions);
