import type { Result } from '../../core/data/failure.js';
import { sceneOf } from '../../core/system/scene.js';
import { ruleFunctions } from '../../core/system/stand-alone.js';
import { allocateCommand } from './character/allocation.js';
import { advanceCommand } from './classic/advancement.js';
import { attackCommand } from './combat/attack.js';
import { endCombatCommand } from './combat/end-combat.js';
import { helpCommand } from './combat/help.js';
import { endTurnRule, nextRoundRule, startTurnRule } from './combat/host-turns.js';
import { actCommand } from './combat/multiple-actions.js';
import { respondCommand } from './combat/response.js';
import { settle } from './combat/settle.js';
import { startCombatCommand } from './combat/start-combat.js';
import { waitCommand } from './combat/turn.js';
import { adjustCommand } from './gm/adjust.js';
import { cancelCheckCommand, requestCheckCommand } from './gm/check-requests.js';
import { editSheetCommand } from './gm/edit-sheet.js';
import { grantItemCommand } from './gm/grant-item.js';
import { restCommand } from './gm/rest.js';
import { joinCommand, leaveCommand, rejoinCommand, withdrawCommand } from './gm/roster.js';
import { addModifierCommand, applyStatusCommand, defineStatusCommand, removeStatusCommand } from './gm/statuses.js';
import { putOutCommand, repairCommand, wakeCommand, washCommand } from './healing/cures.js';
import { healCommand } from './healing/healing.js';
import { discardCommand, giveCommand, stowCommand, unstowCommand } from './items/handling.js';
import { useItemCommand } from './items/use-item.js';
import type { HouseRules } from './model/house-rules.js';
import type { Sheet } from './model/sheet.js';
import type { State } from './model/state.js';
import { checkCommand } from './rolls/check.js';
import { contestCommand } from './rolls/contest.js';
import { dismissCommand } from './summoning/dismissal.js';
import { summonCommand } from './summoning/summoning.js';
import { risusScenes } from './system.js';

/** The scene that these sheets begin in. It is plain JSON, for a host that keeps its own state and turn order. */
export const createScene = (actors: readonly Sheet[], rules?: HouseRules): Result<State> =>
  sceneOf(risusScenes, actors, rules);

const ruleFunction = ruleFunctions(risusScenes, settle);

/** 檢定: rolls a trait against a difficulty. */
export const check = ruleFunction(checkCommand);
/** 競爭: two actors roll against each other. */
export const contest = ruleFunction(contestCommand);
/** 攻擊: rolls an attack, which then waits in the scene for each target's {@link respond}. */
export const attack = ruleFunction(attackCommand);
/** 應對: defends, dodges, counters, or has a companion cover. */
export const respond = ruleFunction(respondCommand);
/** 輔助: helps an ally's response, or a master's next roll. */
export const help = ruleFunction(helpCommand);
/** 多種行動: does several things with one roll. */
export const act = ruleFunction(actCommand);
/** 治癒: rolls for successes, cures, and checks for exhaustion. */
export const heal = ruleFunction(healCommand);
/** 分配: shares out healed or summoned dice. */
export const allocate = ruleFunction(allocateCommand);
/** 召喚: rolls for a listed creature or item. */
export const summon = ruleFunction(summonCommand);
/** 遣返: sends a summon away. */
export const dismiss = ruleFunction(dismissCommand);
/** 維修: rolls to end a malfunction. */
export const repair = ruleFunction(repairCommand);
/** 撲滅: rolls to put out a fire. */
export const putOut = ruleFunction(putOutCommand);
/** 大量清水: ends acid and fire. */
export const wash = ruleFunction(washCommand);
/** 叫醒: wakes an ally. */
export const wake = ruleFunction(wakeCommand);
/** Uses an item that cures statuses or gives back dice. */
export const useItem = ruleFunction(useItemCommand);
/** Passes an item. */
export const give = ruleFunction(giveCommand);
/** Throws items away. */
export const discard = ruleFunction(discardCommand);
/** Packs an item away, so that it gives no bonus and inflicts nothing. */
export const stow = ruleFunction(stowCommand);
/** Takes a stowed item out again. */
export const unstow = ruleFunction(unstowCommand);
/** Gives an actor a new item. */
export const grantItem = ruleFunction(grantItemCommand);
/** Calls for a check, which each actor answers with {@link check}. */
export const requestCheck = ruleFunction(requestCheckCommand);
/** Takes back the checks that were requested of some actors. */
export const cancelCheck = ruleFunction(cancelCheckCommand);
/** 休息: restores lost dice, and ends exhaustion. */
export const rest = ruleFunction(restCommand);
/** Base Risus's roll to raise a trait. */
export const advance = ruleFunction(advanceCommand);
/** Puts a status on an actor. */
export const applyStatus = ruleFunction(applyStatusCommand);
/** Takes a status off an actor. */
export const removeStatus = ruleFunction(removeStatusCommand);
/** Adds a status to the scene, or changes one. */
export const defineStatus = ruleFunction(defineStatusCommand);
/** Gives an actor a timed modifier. */
export const addModifier = ruleFunction(addModifierCommand);
/** Adds dice to an actor's traits, or takes them away. */
export const adjust = ruleFunction(adjustCommand);
/** Replaces an actor's sheet. */
export const editSheet = ruleFunction(editSheetCommand);
/** Brings a character and its companions into the scene. */
export const join = ruleFunction(joinCommand);
/** Takes an actor and its companions out of the scene. */
export const leave = ruleFunction(leaveCommand);

/** Takes an actor and its companions out of the fight. */
export const withdraw = ruleFunction(withdrawCommand);
/** Brings an actor and its companions back into the fight. */
export const rejoin = ruleFunction(rejoinCommand);
/** 待命: lets an actor's action go unused. */
export const wait = ruleFunction(waitCommand);

/** Begins a combat at round 1. The host keeps the order of turns. */
export const startCombat = ruleFunction(startCombatCommand);
/** The start of an actor's turn in the host's own order: it checks against nausea. */
export const startTurn = ruleFunction(startTurnRule);
/** The end of an actor's turn in the host's own order: its action returns, acid and fire take their dice, and durations run down. */
export const endTurn = ruleFunction(endTurnRule);
/** Begins the next round, from which new summons can act. */
export const nextRound = ruleFunction(nextRoundRule);
/** Ends the combat: defeated actors who were healed are revived, and the penalty for defeated pets ends. After one that ended by itself it does nothing. */
export const endCombat = ruleFunction(endCombatCommand);
