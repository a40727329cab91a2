import type { Result } from '../../core/data/failure.js';
import { sceneOf } from '../../core/system/scene.js';
import { ruleFunctions } from '../../core/system/stand-alone.js';
import type { BaseCommand } from '../../core/system/system.js';
import { learnCommand } from './character/learn.js';
import { cancelPreparationCommand, prepareCommand } from './character/preparation.js';
import { attackCommand } from './combat/attack.js';
import { endCombatCommand } from './combat/end-combat.js';
import { endTurnRule, initiativeRule, nextRoundRule, startTurnRule } from './combat/host-turns.js';
import { settle } from './combat/settle.js';
import { startCombatCommand } from './combat/start-combat.js';
import { useItemCommand } from './combat/use-item.js';
import { useSkillCommand } from './combat/use-skill.js';
import { enhanceCommand, setTownCommand } from './equipment/enhance.js';
import { equipCommand } from './equipment/equip.js';
import { discardCommand, giveCommand, pickUpCommand } from './equipment/transfer.js';
import { adjustCommand } from './gm/adjust.js';
import { cancelCheckCommand, requestCheckCommand } from './gm/check-requests.js';
import { damageCommand } from './gm/damage.js';
import { editSheetCommand } from './gm/edit-sheet.js';
import { grantFeatureCommand, removeFeatureCommand } from './gm/features.js';
import { grantItemCommand } from './gm/grant-item.js';
import { restCommand } from './gm/rest.js';
import { joinCommand, leaveCommand, rejoinCommand, withdrawCommand } from './gm/roster.js';
import { addModifierCommand, applyStatusCommand, defineStatusCommand, removeStatusCommand } from './gm/statuses.js';
import { setTerrainCommand } from './gm/terrain.js';
import { healRule } from './healing/heal.js';
import type { DolaSetup } from './host/start.js';
import type { HouseRules } from './model/house-rules.js';
import type { Sheet } from './model/sheet.js';
import type { State } from './model/state.js';
import type { Definition } from './model/table.js';
import { moveCommand } from './movement/movement.js';
import { checkCommand, improviseCommand } from './rolls/check.js';
import { contestCommand } from './rolls/contest.js';
import { dolaScenes } from './system.js';

/** The scene that these sheets begin in. It is plain JSON, for a host that keeps its own state and turn order. */
export const createScene = (actors: readonly Sheet[], rules?: HouseRules, setup?: DolaSetup): Result<State> =>
  sceneOf(dolaScenes, actors, rules, setup);

const ruleFunction = ruleFunctions(dolaScenes, settle);

/** The function of an action. It checks no turn, but notes the action, on which the duration of a status depends. */
const actionFunction = <C extends BaseCommand & { readonly actor: string; readonly free?: boolean }>(
  definition: Definition<C>,
) =>
  ruleFunction<C>({
    ...definition,
    rule(table, input) {
      const { actor, free } = input as Pick<C, 'actor' | 'free'>;
      if (table.state.inCombat && !free) table.actor(actor).acted = true;
      definition.rule(table, input);
    },
  });

/** 擲骰檢定: 1d20 + an attribute, against a difficulty if there is one. */
export const check = ruleFunction(checkCommand);

/** 對抗: two actors roll against each other. */
export const contest = ruleFunction(contestCommand);

/** 攻擊: a melee or ranged attack, with a weapon or bare-handed. */
export const attack = actionFunction(attackCommand);

/** 使用技能: a spell, a special attack, healing or a status. */
export const useSkill = actionFunction(useSkillCommand);

/** 多回合行動: one round of preparing a skill. */
export const prepare = actionFunction(prepareCommand);

/** 中斷準備: gives up a preparation. */
export const cancelPreparation = ruleFunction(cancelPreparationCommand);

/** 使用道具: uses up one of an item. */
export const useItem = actionFunction(useItemCommand);

/** Restores the HP that `amount` rolls, to `target` or to the healer. */
export const heal = ruleFunction(healRule);

/** 導師教導: learns a skill from a mentor. */
export const learn = ruleFunction(learnCommand);

/** 移動: one move, within the actor's movement. */
export const move = ruleFunction(moveCommand);

/** 更換裝備: changes what is held and worn. */
export const equip = actionFunction(equipCommand);

/** 強化石: spends a stone on a piece of equipment. */
export const enhance = ruleFunction(enhanceCommand);

/** 給予道具: hands an item to a neighbour. */
export const give = actionFunction(giveCommand);

/** 敵人掉落: takes what a defeated neighbour has dropped. */
export const pickUp = actionFunction(pickUpCommand);

/** Throws an item away. */
export const discard = ruleFunction(discardCommand);

/** 休息: a short or a long rest, with any emergency repairs. */
export const rest = ruleFunction(restCommand);

/** 異常狀態: puts a status on. */
export const applyStatus = ruleFunction(applyStatusCommand);

/** Adds or takes HP and MP, or puts an actor on a cell. */
export const adjust = ruleFunction(adjustCommand);

/** Takes a status off. */
export const removeStatus = ruleFunction(removeStatusCommand);

/** Gives an actor a timed modifier. */
export const addModifier = ruleFunction(addModifierCommand);

/** Names a status in the scene, so that {@link applyStatus} can take its id. */
export const defineStatus = ruleFunction(defineStatusCommand);

/** Puts a new item in an actor's pack. */
export const grantItem = ruleFunction(grantItemCommand);

/** 特性: gives an actor a feature. */
export const grantFeature = ruleFunction(grantFeatureCommand);

/** Takes a feature away for good. */
export const removeFeature = ruleFunction(removeFeatureCommand);

/** Replaces an actor's sheet. */
export const editSheet = ruleFunction(editSheetCommand);

/** Brings an actor into the scene. */
export const join = ruleFunction(joinCommand);

/** Takes an actor out of the scene. */
export const leave = ruleFunction(leaveCommand);

/** Takes an actor out of the fight. */
export const withdraw = ruleFunction(withdrawCommand);

/** Brings an actor into the fight. */
export const rejoin = ruleFunction(rejoinCommand);

/** Calls for a check, which the actor's next fitting {@link check} answers. */
export const requestCheck = ruleFunction(requestCheckCommand);

/** Takes requested checks back. */
export const cancelCheck = ruleFunction(cancelCheckCommand);

/** The damage of a trap or a fall. Resistances apply. */
export const damage = ruleFunction(damageCommand);

/** Makes cells walls, difficult ground or open. */
export const setTerrain = ruleFunction(setTerrainCommand);

/** Says how large a town the party is in. */
export const setTown = ruleFunction(setTownCommand);

/** An action that the book does not list, with a check if it names an attribute. */
export const improvise = actionFunction(improviseCommand);

/** Begins a combat at round 1. It rolls nothing: the host keeps the order of turns, and may ask {@link initiative} for one. */
export const startCombat = ruleFunction(startCombatCommand);

/** Begins the next round. */
export const nextRound = ruleFunction(nextRoundRule);

/** Ends the combat. One that is decided has ended by itself, and then this does nothing. */
export const endCombat = ruleFunction(endCombatCommand);

/** What happens as an actor's turn begins: ongoing damage, regeneration and triggers. */
export const startTurn = ruleFunction(startTurnRule);

/** What happens as an actor's turn ends: its statuses and timed modifiers count down. */
export const endTurn = ruleFunction(endTurnRule);

/** 戰鬥流程: everyone in the fight rolls DEX, and the scene's `order` is the result. A combat has one such roll. */
export const initiative = ruleFunction(initiativeRule);
