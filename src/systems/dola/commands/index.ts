import { type CommandOf, commandSet } from '../../../core/system/command.js';
import { learnCommand } from '../character/learn.js';
import { cancelPreparationCommand, prepareCommand } from '../character/preparation.js';
import { attackCommand } from '../combat/attack.js';
import { endCombatCommand } from '../combat/end-combat.js';
import { setTurnOrderCommand } from '../combat/initiative.js';
import { startCombatCommand } from '../combat/start-combat.js';
import { endTurnCommand } from '../combat/turn.js';
import { useItemCommand } from '../combat/use-item.js';
import { useSkillCommand } from '../combat/use-skill.js';
import { enhanceCommand, setTownCommand } from '../equipment/enhance.js';
import { equipCommand } from '../equipment/equip.js';
import { discardCommand, giveCommand, pickUpCommand } from '../equipment/transfer.js';
import { adjustCommand } from '../gm/adjust.js';
import { cancelCheckCommand, requestCheckCommand } from '../gm/check-requests.js';
import { damageCommand } from '../gm/damage.js';
import { editSheetCommand } from '../gm/edit-sheet.js';
import { grantFeatureCommand, removeFeatureCommand } from '../gm/features.js';
import { grantItemCommand } from '../gm/grant-item.js';
import { restCommand } from '../gm/rest.js';
import { joinCommand, leaveCommand, rejoinCommand, withdrawCommand } from '../gm/roster.js';
import { addModifierCommand, applyStatusCommand, defineStatusCommand, removeStatusCommand } from '../gm/statuses.js';
import { setTerrainCommand } from '../gm/terrain.js';
import type { DolaEvent } from '../model/events.js';
import type { State } from '../model/state.js';
import { moveCommand } from '../movement/movement.js';
import { checkCommand, improviseCommand } from '../rolls/check.js';
import { contestCommand } from '../rolls/contest.js';

const definitions = [
  startCombatCommand,
  endCombatCommand,
  endTurnCommand,
  checkCommand,
  contestCommand,
  attackCommand,
  useSkillCommand,
  prepareCommand,
  cancelPreparationCommand,
  moveCommand,
  improviseCommand,
  useItemCommand,
  equipCommand,
  giveCommand,
  pickUpCommand,
  discardCommand,
  enhanceCommand,
  learnCommand,
  restCommand,
  setTownCommand,
  defineStatusCommand,
  applyStatusCommand,
  removeStatusCommand,
  addModifierCommand,
  adjustCommand,
  grantItemCommand,
  grantFeatureCommand,
  removeFeatureCommand,
  editSheetCommand,
  joinCommand,
  leaveCommand,
  withdrawCommand,
  rejoinCommand,
  setTurnOrderCommand,
  requestCheckCommand,
  cancelCheckCommand,
  damageCommand,
  setTerrainCommand,
] as const;

/**
 * A command of Dola. docs/commands.md lists each.
 * @useDeclaredType
 */
export type DolaCommand = CommandOf<typeof definitions>;

export const commands = commandSet<DolaCommand, State, DolaEvent>(definitions);
