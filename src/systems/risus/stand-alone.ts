import type { Result } from '../../core/data/failure.js';
import { sceneOf } from '../../core/system/scene.js';
import { name, struct } from '../../core/data/shapes.js';
import { type StandAlone, standAlone } from '../../core/system/stand-alone.js';
import { addModifierOrder, removeStatusOrder } from '../../core/rules/status.js';
import type { CodecOf } from '../../core/system/system.js';
import * as acting from './combat/multiple-actions.js';
import * as advancing from './rolls/advancement.js';
import * as allocating from './character/allocation.js';
import * as attacking from './combat/attack.js';
import * as checking from './rolls/check.js';
import { orders } from './model/commands.js';
import * as curing from './healing/cures.js';
import * as editing from './gm/edit-sheet.js';
import * as gm from './gm/gm.js';
import * as healing from './healing/healing.js';
import * as helping from './combat/help.js';
import type { HouseRules } from './model/house-rules.js';
import * as items from './character/items.js';
import * as responding from './combat/response.js';
import * as resting from './gm/rest.js';
import * as roster from './gm/roster.js';
import type { Sheet } from './model/sheet.js';
import type { State, Table } from './model/state.js';
import { tick } from './character/status.js';
import * as summoning from './summoning/summoning.js';
import { type Risus, risus } from './system.js';
import { recover, settle } from './combat/turn.js';

/** The scene that these sheets begin in. It is plain JSON, for a host that keeps its own state and turn order. */
export const createScene = (actors: readonly Sheet[], rules?: HouseRules): Result<State> =>
  sceneOf(risus, actors, rules);

const alone = <Order>(codec: CodecOf<Order>, rule: (table: Table, order: Order) => void): StandAlone<Risus, Order> =>
  standAlone(risus, codec, (table, order) => {
    rule(table, order);
    settle(table);
  });

/** 檢定: rolls a trait against a difficulty. */
export const check = /* @__PURE__ */ alone(orders.check.order, checking.check);
/** 競爭: two actors roll against each other. */
export const contest = /* @__PURE__ */ alone(orders.contest.order, checking.contest);
/** 攻擊: rolls an attack, which then waits in the scene for each target's {@link respond}. */
export const attack = /* @__PURE__ */ alone(orders.attack.order, attacking.attack);
/** 應對: defends, dodges, counters, or has a companion cover. */
export const respond = /* @__PURE__ */ alone(orders.respond.order, responding.respond);
/** 輔助: helps an ally's response, or a master's next roll. */
export const help = /* @__PURE__ */ alone(orders.help.order, helping.help);
/** 多種行動: does several things with one roll. */
export const act = /* @__PURE__ */ alone(orders.act.order, acting.act);
/** 治癒: rolls for successes, cures, and checks for exhaustion. */
export const heal = /* @__PURE__ */ alone(orders.heal.order, healing.heal);
/** 分配: shares out healed or summoned dice. */
export const allocate = /* @__PURE__ */ alone(orders.allocate.order, allocating.allocate);
/** 召喚: rolls for a listed creature or item. */
export const summon = /* @__PURE__ */ alone(orders.summon.order, summoning.summon);
/** 遣返: sends a summon away. */
export const dismiss = /* @__PURE__ */ alone(orders.dismiss.order, summoning.dismiss);
/** 維修: rolls to end a malfunction. */
export const repair = /* @__PURE__ */ alone(orders.repair.order, curing.repair);
/** 撲滅: rolls to put out a fire. */
export const putOut = /* @__PURE__ */ alone(orders.putOut.order, curing.putOut);
/** 大量清水: ends acid and fire. */
export const wash = /* @__PURE__ */ alone(orders.wash.order, curing.wash);
/** 叫醒: wakes an ally. */
export const wake = /* @__PURE__ */ alone(orders.wake.order, curing.wake);
/** Uses an item on the statuses that it cures. */
export const useItem = /* @__PURE__ */ alone(orders.useItem.order, items.useItem);
/** Passes an item. */
export const give = /* @__PURE__ */ alone(orders.give.order, items.give);
/** 休息: restores lost dice, and ends exhaustion. */
export const rest = /* @__PURE__ */ alone(orders.rest.order, resting.rest);
/** Base Risus's roll to raise a trait. */
export const advance = /* @__PURE__ */ alone(orders.advance.order, advancing.advance);
/** Puts a status on an actor. */
export const applyStatus = /* @__PURE__ */ alone(orders.applyStatus.order, gm.applyStatus);
/** Takes a status off an actor. */
export const removeStatus = /* @__PURE__ */ alone(removeStatusOrder, gm.removeStatus);
/** Adds a status to the scene, or changes one. */
export const defineStatus = /* @__PURE__ */ alone(orders.defineStatus.order, gm.defineStatus);
/** Gives an actor a timed modifier. */
export const addModifier = /* @__PURE__ */ alone(addModifierOrder, gm.addTimedModifier);
/** Adds dice to an actor's traits, or takes them away. */
export const adjust = /* @__PURE__ */ alone(orders.adjust.order, gm.adjust);
/** Replaces an actor's sheet. */
export const editSheet = /* @__PURE__ */ alone(orders.editSheet.order, editing.editSheet);
/** Brings a character and its pets into the scene. */
export const join = /* @__PURE__ */ alone(orders.join.order, (table, { sheet }) => roster.join(table, sheet));
/** Takes an actor and its companions out of the scene. */
export const leave = /* @__PURE__ */ alone(orders.leave.order, (table, { target }) =>
  roster.removeActor(table, table.actor(target)),
);
const ofActor = /* @__PURE__ */ struct({ actor: name });

/** The start of an actor's turn in the host's own order: it checks against nausea. */
export const startTurn = /* @__PURE__ */ alone(ofActor, (table, { actor }) => recover(table, actor));
/** The end of an actor's turn in the host's own order: acid and fire bite, and durations run down. */
export const endTurn = /* @__PURE__ */ alone(ofActor, (table, { actor }) => tick(table, table.actor(actor)));
