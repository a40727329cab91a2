import type { Result } from '../../core/data/failure.js';
import { NONE } from '../../core/data/json.js';
import { refuseCore } from '../../core/data/messages.js';
import { sceneOf } from '../../core/system/scene.js';
import { name, struct } from '../../core/data/shapes.js';
import { type StandAlone, standAlone } from '../../core/system/stand-alone.js';
import { addModifierOrder, removeStatusOrder } from '../../core/rules/status.js';
import type { CodecOf } from '../../core/system/system.js';
import * as attacks from './combat/attack.js';
import * as checks from './rolls/check.js';
import { type Order, orders } from './model/commands.js';
import * as editing from './gm/edit-sheet.js';
import * as equipment from './equipment/equipment.js';
import * as features from './character/features.js';
import * as gm from './gm/gm.js';
import type { HouseRules } from './model/house-rules.js';
import { rollInitiative } from './combat/initiative.js';
import * as inventory from './equipment/inventory.js';
import * as movement from './movement/movement.js';
import * as preparation from './character/preparation.js';
import * as rests from './gm/rest.js';
import * as roster from './gm/roster.js';
import type { Sheet } from './model/sheet.js';
import * as skills from './combat/skills.js';
import type { State, Table } from './model/state.js';
import * as statuses from './statuses/statuses.js';
import { type Dola, dola } from './system.js';
import { settle } from './combat/turn.js';

/** The scene that these sheets begin in. It is plain JSON, for a host that keeps its own state and turn order. */
export const createScene = (actors: readonly Sheet[], rules?: HouseRules): Result<State> =>
  sceneOf(dola, actors, rules);

/** A scene taken from a game in mid-combat stays one that the rules accept, whoever falls or gets up. */
const alone = <O>(codec: CodecOf<O>, run: (table: Table, order: O) => void): StandAlone<Dola, O> =>
  standAlone(dola, codec, (table, order) => {
    run(table, order);
    settle(table);
  });

const rule = <K extends keyof typeof orders>(type: K, run: (table: Table, order: Order<K>) => void) =>
  alone(struct(orders[type][0], orders[type][1]) as unknown as CodecOf<Order<K>>, run);

/** 擲骰檢定: 1d20 + an attribute, against a difficulty if there is one. */
export const check = /* @__PURE__ */ rule('check', checks.check);

/** 對抗: two actors roll against each other. */
export const contest = /* @__PURE__ */ rule('contest', checks.contest);

/** 攻擊: a melee or ranged attack, with a weapon or bare-handed. */
export const attack = /* @__PURE__ */ rule('attack', attacks.attack);

/** 使用技能: a spell, a special attack, healing or a status. */
export const useSkill = /* @__PURE__ */ rule('useSkill', skills.useSkill);

/** 多回合行動: one round of preparing a skill. */
export const prepare = /* @__PURE__ */ rule('prepare', preparation.prepare);

/** 中斷準備: gives up a preparation. */
export const cancelPreparation = /* @__PURE__ */ rule('cancelPreparation', preparation.cancelPreparation);

/** 使用道具: uses up one of an item. */
export const useItem = /* @__PURE__ */ rule('useItem', skills.useItem);

/** Restores the HP that `amount` rolls, to `target` or to the healer. */
export const heal = /* @__PURE__ */ rule('heal', skills.heal);

/** 導師教導: learns a skill from a mentor. */
export const learn = /* @__PURE__ */ rule('learn', skills.learn);

/** 移動: one move, within the actor's movement. */
export const move = /* @__PURE__ */ rule('move', movement.move);

/** 更換裝備: changes what is held and worn. */
export const equip = /* @__PURE__ */ rule('equip', equipment.equip);

/** 強化石: spends a stone on a piece of equipment. */
export const enhance = /* @__PURE__ */ rule('enhance', equipment.enhance);

/** 給予道具: hands an item to a neighbour. */
export const give = /* @__PURE__ */ rule('give', inventory.give);

/** 敵人掉落: takes what a defeated neighbour has dropped. */
export const pickUp = /* @__PURE__ */ rule('pickUp', inventory.pickUp);

/** Throws an item away. */
export const discard = /* @__PURE__ */ rule('discard', inventory.discard);

/** 休息: a short or a long rest, with any emergency repairs. */
export const rest = /* @__PURE__ */ rule('rest', rests.rest);

/** 異常狀態: puts a status on. */
export const applyStatus = /* @__PURE__ */ rule('applyStatus', statuses.applyStatus);

/** Adds or takes HP and MP, or puts an actor on a cell. */
export const adjust = /* @__PURE__ */ rule('adjust', gm.adjust);

/** Takes a status off. */
export const removeStatus = /* @__PURE__ */ alone(removeStatusOrder, (table, { target, status }) =>
  statuses.removeStatus(table, table.actor(target), status),
);

/** Gives an actor a timed modifier. */
export const addModifier = /* @__PURE__ */ alone(addModifierOrder, gm.addTimedModifier);

/** Names a status in the scene, so that {@link applyStatus} can take its id. */
export const defineStatus = /* @__PURE__ */ rule('defineStatus', gm.defineStatus);

/** Puts a new item in an actor's pack. */
export const grantItem = /* @__PURE__ */ rule('grantItem', gm.grantItem);

/** 特性: gives an actor a feature. */
export const grantFeature = /* @__PURE__ */ rule('grantFeature', features.grantFeature);

/** Takes a feature away for good. */
export const removeFeature = /* @__PURE__ */ rule('removeFeature', features.removeFeature);

/** Replaces an actor's sheet. */
export const editSheet = /* @__PURE__ */ rule('editSheet', editing.editSheet);

/** Brings an actor into the scene. */
export const join = /* @__PURE__ */ rule('join', roster.join);

/** Takes an actor out of the scene. */
export const leave = /* @__PURE__ */ rule('leave', roster.leave);

const ofActor = /* @__PURE__ */ struct({ actor: name });

/** What happens as an actor's turn begins: ongoing damage and regeneration. */
export const startTurn = /* @__PURE__ */ alone(ofActor, (table, { actor }) =>
  statuses.tickEffects(table, table.actor(actor)),
);

/** What happens as an actor's turn ends: its statuses and timed modifiers count down. */
export const endTurn = /* @__PURE__ */ alone(ofActor, (table, { actor }) =>
  statuses.ageStatuses(table, table.actor(actor)),
);

/** 戰鬥流程: everyone standing rolls DEX, and the scene's `order` is the result. */
export const initiative = /* @__PURE__ */ alone(/* @__PURE__ */ struct({}), (table) => {
  if (table.state.inCombat) refuseCore('inCombat', {});
  table.state.order = NONE;
  rollInitiative(table);
});
