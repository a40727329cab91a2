import { NONE } from '../../core/json.js';
import { refuseCore } from '../../core/messages.js';
import { name, struct } from '../../core/shapes.js';
import { type StandAlone, standAlone } from '../../core/stand-alone.js';
import type { CodecOf } from '../../core/system.js';
import * as attacks from './attack.js';
import * as checks from './check.js';
import { type Order, orders } from './commands.js';
import * as equipment from './equipment.js';
import * as gm from './gm.js';
import { rollInitiative } from './initiative.js';
import * as inventory from './inventory.js';
import * as movement from './movement.js';
import * as preparation from './preparation.js';
import * as rests from './rest.js';
import * as skills from './skills.js';
import type { Table } from './state.js';
import * as statuses from './statuses.js';
import { type Dola, dola } from './system.js';
import { settle } from './turn.js';

/** A rule for hosts that keep their own state and turn order. It checks no turn, and starts no combat. */
export type DolaRule<O> = StandAlone<Dola, O>;

/** A scene taken from a game in mid-combat stays one that the rules accept, whoever falls or gets up. */
const alone = <O>(codec: CodecOf<O>, run: (table: Table, order: O) => void): DolaRule<O> =>
  standAlone(dola, codec, (table, order) => {
    run(table, order);
    settle(table);
  });

const rule = <K extends keyof typeof orders>(type: K, run: (table: Table, order: Order<K>) => void) =>
  alone(struct(orders[type][0], orders[type][1]) as unknown as CodecOf<Order<K>>, run);

/** 擲骰檢定: 1d20 + an attribute, against a difficulty if there is one. */
export const check: DolaRule<Order<'check'>> = /* @__PURE__ */ rule('check', checks.check);

/** 對抗: two actors roll against each other. */
export const contest: DolaRule<Order<'contest'>> = /* @__PURE__ */ rule('contest', checks.contest);

/** 攻擊: a melee or ranged attack, with a weapon or bare-handed. */
export const attack: DolaRule<Order<'attack'>> = /* @__PURE__ */ rule('attack', attacks.attack);

/** 使用技能: a spell, a special attack, healing or a status. */
export const useSkill: DolaRule<Order<'useSkill'>> = /* @__PURE__ */ rule('useSkill', skills.useSkill);

/** 多回合行動: one round of preparing a skill. */
export const prepare: DolaRule<Order<'prepare'>> = /* @__PURE__ */ rule('prepare', preparation.prepare);

/** 中斷準備: gives up a preparation. */
export const cancelPreparation: DolaRule<Order<'cancelPreparation'>> = /* @__PURE__ */ rule(
  'cancelPreparation',
  preparation.cancelPreparation,
);

/** 使用道具: uses up one of an item. */
export const useItem: DolaRule<Order<'useItem'>> = /* @__PURE__ */ rule('useItem', skills.useItem);

/** Restores the HP that `amount` rolls, to `target` or to the healer. */
export const heal: DolaRule<Order<'heal'>> = /* @__PURE__ */ rule('heal', skills.heal);

/** 導師教導: learns a skill from a mentor. */
export const learn: DolaRule<Order<'learn'>> = /* @__PURE__ */ rule('learn', skills.learn);

/** 移動: one move, within the actor's movement. */
export const move: DolaRule<Order<'move'>> = /* @__PURE__ */ rule('move', movement.move);

/** 更換裝備: changes what is held and worn. */
export const equip: DolaRule<Order<'equip'>> = /* @__PURE__ */ rule('equip', equipment.equip);

/** 強化石: spends a stone on a piece of equipment. */
export const enhance: DolaRule<Order<'enhance'>> = /* @__PURE__ */ rule('enhance', equipment.enhance);

/** 給予道具: hands an item to a neighbour. */
export const give: DolaRule<Order<'give'>> = /* @__PURE__ */ rule('give', inventory.give);

/** 敵人掉落: takes what a defeated neighbour has dropped. */
export const pickUp: DolaRule<Order<'pickUp'>> = /* @__PURE__ */ rule('pickUp', inventory.pickUp);

/** Throws an item away. */
export const discard: DolaRule<Order<'discard'>> = /* @__PURE__ */ rule('discard', inventory.discard);

/** 休息: a short or a long rest, with any emergency repairs. */
export const rest: DolaRule<Order<'rest'>> = /* @__PURE__ */ rule('rest', rests.rest);

/** 異常狀態: puts a status on. */
export const applyStatus: DolaRule<Order<'applyStatus'>> = /* @__PURE__ */ rule('applyStatus', statuses.applyStatus);

/** Adds or takes HP and MP, or puts an actor on a cell. */
export const adjust: DolaRule<Order<'adjust'>> = /* @__PURE__ */ rule('adjust', gm.adjust);

/** Takes a status off. */
export const removeStatus: DolaRule<{ readonly target: string; readonly status: string }> = /* @__PURE__ */ alone(
  /* @__PURE__ */ struct({ target: name, status: name }),
  (table, { target, status }) => statuses.removeStatus(table, table.actor(target), status),
);

const ofActor = /* @__PURE__ */ struct({ actor: name });

/** What happens as an actor's turn begins: ongoing damage and regeneration. */
export const startTurn: DolaRule<{ readonly actor: string }> = /* @__PURE__ */ alone(ofActor, (table, { actor }) =>
  statuses.tickEffects(table, table.actor(actor)),
);

/** What happens as an actor's turn ends: its statuses and timed modifiers count down. */
export const endTurn: DolaRule<{ readonly actor: string }> = /* @__PURE__ */ alone(ofActor, (table, { actor }) =>
  statuses.ageStatuses(table, table.actor(actor)),
);

/** 戰鬥流程: everyone standing rolls DEX, and the scene's `order` is the result. */
export const initiative: DolaRule<Record<string, never>> = /* @__PURE__ */ alone(
  /* @__PURE__ */ struct({}),
  (table) => {
    if (table.state.inCombat) refuseCore('inCombat', {});
    table.state.order = NONE;
    rollInitiative(table);
  },
);
