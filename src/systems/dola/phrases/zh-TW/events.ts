import { isOnSelf, type PhraseContext } from '../../../../text/context.js';
import { list, outcome, placing, sentence, signed } from '../../../../text/zh-TW/grammar.js';
import type { Position } from '../../model/map/grid.js';
import {
  amount,
  changesTo,
  d20,
  isBlank,
  isIdleRest,
  isOngoing,
  isTriggered,
  type ItemEvent,
  itemName,
  type RollWords,
  triggerName,
  wasHandedOver,
} from '../roll.js';
import type { DolaPhrases } from '../types.js';

const words: RollWords = {
  stone: (item) => `${item}的強化石`,
  takeTen: 'NPC固定值',
  gm: 'GM修正',
  limit: '數值限制',
  keeping: (face, mode) => `取${face}（${mode === 'advantage' ? '優勢' : '劣勢'}）`,
  fumble: '大失敗',
  natural20: '自然20',
};

export const ATTRIBUTES = { str: '力量', dex: '敏捷', con: '體質', int: '智力', wis: '感知', cha: '魅力' };

export const RESTS = { short: '短時間休息', long: '長時間休息' };

export const cell = ([x, y]: readonly number[]): string => `（${x}，${y}）`;

/** An item with its quantity, if that is more than one. */
const some = (e: ItemEvent, t: PhraseContext): string =>
  itemName(e, t) + ((e.quantity ?? 1) > 1 ? `×${e.quantity}` : '');

export const skillOf = (actor: string, skill: string, t: PhraseContext): string =>
  `【${t.name('skill', skill, actor)}】`;

/** `對獸人`, or nothing if the actor is its own only target. */
const on = (actor: string, targets: readonly string[] | undefined, t: PhraseContext): string =>
  isOnSelf(actor, targets) ? '' : `對${t.actors(targets)}`;

/** `朝（2，3）` for an area, and otherwise as {@link on}. */
const aim = (
  { actor, at }: { actor: string; at?: Position | null },
  targets: readonly string[] | undefined,
  t: PhraseContext,
): string => (at ? `朝${cell(at)}` : on(actor, targets, t));

export const TERRAIN = { wall: '牆壁', difficult: '崎嶇地形', open: '空地' };

/** A few cells one by one, or else how many they are. */
export const cells = (all: readonly Position[]): string =>
  all.length > 0 && all.length <= 3 ? list(all.map(cell)) : `${all.length}格`;

const typeOf = (damageType: string | null) => (damageType === null ? '' : `（${damageType}）`);

export const itemsOf = (ids: readonly string[], actor: string, t: PhraseContext): string =>
  list(ids.map((id) => t.name('item', id, actor)));

export const events: DolaPhrases['events'] = {
  hit: (e, t) => (e.by === undefined ? `${t.actor(e.actor)}被命中了。` : `${t.actor(e.by)}命中${t.actor(e.actor)}。`),
  missed: (e, t) => `${t.actor(e.actor)}躲過了${e.by === undefined ? '' : `${t.actor(e.by)}的`}攻擊。`,
  defeated: (e, t) => `${t.actor(e.actor)}${t.strong('倒下')}了。`,

  checked: (e, t) =>
    sentence(
      `${t.actor(e.actor)}${e.label ? `為「${e.label}」` : ''}進行${ATTRIBUTES[e.attribute]}檢定${typeof e.difficulty === 'number' ? `（目標值${e.difficulty}）` : ''}`,
      ...d20(words, e, t),
      outcome(e.success, t, e),
    ),
  contestRolled: (e, t) =>
    sentence(
      `${t.actor(e.actor)}以${ATTRIBUTES[e.attribute]}與${t.actor(e.opponent)}對抗`,
      ...d20(words, e, t),
      placing(e.success, t, e),
    ),
  initiativeRolled: (e, t) =>
    sentence(`${t.actor(e.actor)}${e.group === null ? '' : '代表同伴'}擲骰決定行動順序`, ...d20(words, e, t)),
  attackRolled(e, t) {
    const weapon = e.name === null ? '' : `以${e.name}`;
    return sentence(
      `${t.actor(e.actor)}${weapon}${e.kind === 'ranged' ? '遠距離' : ''}攻擊${t.actors(e.targets)}`,
      ...d20(words, e, t),
    );
  },
  defenceRolled: (e, t) => (isBlank(e, t) ? '' : sentence(`${t.actor(e.actor)}嘗試迴避`, ...d20(words, e, t))),
  spellRolled: (e, t) =>
    isBlank(e, t)
      ? ''
      : sentence(`${t.actor(e.actor)}${e.total === undefined ? '施展法術' : '的法術目標值'}`, ...d20(words, e, t)),
  saveRolled: (e, t) =>
    sentence(
      `${t.actor(e.actor)}以${ATTRIBUTES[e.attribute]}${e.by === null ? '抵抗' : '對抗法術'}`,
      ...d20(words, e, t),
      outcome(e.success, t, e, '對抗'),
    ),
  damageRolled(e, t) {
    const damage = isOngoing(t)
      ? '持續傷害'
      : isTriggered(t)
        ? '造成傷害'
        : t.actor(e.actor) + (e.dice === '' ? '造成固定傷害' : '擲傷害骰');
    return sentence(damage + typeOf(e.damageType), amount(words, e, t));
  },
  hazardRolled: (e, t) =>
    sentence(`${t.actors(e.targets)}遭遇危險，承受傷害${typeOf(e.damageType)}`, amount(words, e, t)),
  healingRolled: (e, t) =>
    sentence(
      `${t.actor(e.actor)}${e.dice === '' ? '的固定恢復量' : '擲恢復骰'}（${e.resource.toUpperCase()}）`,
      amount(words, e, t),
    ),
  enhanced: ({ item, attribute, ...e }, t) =>
    sentence(
      `${t.actor(e.actor)}用強化石${item && attribute ? `提升${t.name('item', item, e.actor)}的${ATTRIBUTES[attribute]}` : '強化裝備'}`,
      amount(words, e, t),
    ),

  withdrew: (e, t) => `${t.actor(e.actor)}脫離了戰鬥。`,
  rejoined: (e, t) => `${t.actor(e.actor)}加入了戰鬥。`,
  turnOrderSet: (e, t) => `行動順序改為${t.actors(e.targets)}。`,
  terrainSet: (e) => `GM把${cells(e.cells)}改為${TERRAIN[e.kind]}。`,
  triggered(e, t) {
    const name = triggerName(e, t);
    if (name === undefined) return `${t.actors(e.targets)}受到某種效果影響。`;
    return `${t.actor(e.actor)}的「${name}」${on(e.actor, e.targets, t)}發動了。`;
  },
  surprised: (e, t) => `${t.actor(e.actor)}遭到${e.by === undefined ? '' : t.actor(e.by)}奇襲！`,
  turnStarted: (e, t) => `〔輪到${t.actor(e.actor)}〕`,
  moved: ({ actor, from, to, cost }, t) =>
    `${t.actor(actor)}${from && to ? `從${cell(from)}移動到${cell(to)}` : '移動了位置'}${cost ? `，花費${cost}點移動值` : ''}。`,
  placed: (e, t) => `GM將${t.actor(e.actor)}${e.to ? `放到${cell(e.to)}` : '移出地圖'}。`,
  improvised: (e, t) => `${t.actor(e.actor)}採取行動：「${e.description}」`,
  prepared: ({ actor, skill, rounds, needed }, t) =>
    `${t.actor(actor)}正在準備${skill === undefined ? '某個行動' : `${skillOf(actor, skill, t)}（進度${rounds}／${needed}）`}。`,
  preparationEnded: ({ actor, skill }, t) =>
    `${t.actor(actor)}中斷了${skill === undefined ? '' : `${skillOf(actor, skill, t)}的`}準備。`,
  skillUsed: (e, t) =>
    `${t.actor(e.actor)}${aim(e, e.targets, t)}使用【${e.name}】${e.cost ? `，消耗${e.cost}點MP，剩${e.mp}點` : ''}。`,
  statusTicked: (e, t) => `${t.actor(e.actor)}的「${t.name('status', e.status, e.actor)}」狀態生效。`,

  damaged(e, t) {
    const { actor, halved, amount, hp, absorbed = [] } = e;
    if (amount === undefined) return `${t.actor(actor)}受到${halved ? '減半的' : ''}傷害。`;
    const notes = [
      halved ? '傷害減半' : '',
      ...changesTo(words, e, t).map(({ name, value }) => name + signed(value)),
      ...absorbed.map((share) => `${t.name('item', share.item, actor)}吸收${share.amount}點`),
    ].filter(Boolean);
    return `${t.actor(actor)}受到${t.strong(amount)}點傷害${notes.length === 0 || t.brief ? '' : `（${notes.join('；')}）`}，${hp === 0 ? 'HP歸零' : `HP剩${hp}點`}。`;
  },
  healed({ actor, amount, hp }, t) {
    if (isIdleRest(amount, t)) return '';
    return `${t.actor(actor)}${amount === undefined ? '恢復了HP' : `恢復${t.strong(amount)}點HP，現為${hp}點`}。`;
  },
  mpChanged: (e, t) =>
    e.amount === 0
      ? t.previous
        ? ''
        : `${t.actor(e.actor)}的MP沒有變化。`
      : `${t.actor(e.actor)}${e.amount < 0 ? '失去' : '恢復'}${Math.abs(e.amount)}點MP，現為${e.mp}點。`,

  itemUsed: (e, t) =>
    `${t.actor(e.actor)}${aim(e, e.targets, t)}使用${some(e, t)}${e.left === undefined ? '' : e.left === 0 ? '（已用完）' : `（剩${e.left}個）`}。`,
  itemGiven: (e, t) => `${t.actor(e.actor)}把${some(e, t)}交給${t.actor(e.target)}。`,
  itemGained: (e, t) => (wasHandedOver(t) ? '' : `${t.actor(e.actor)}獲得${some(e, t)}。`),
  itemDiscarded: (e, t) => `${t.actor(e.actor)}丟棄了${some(e, t)}。`,
  itemsDropped: (e, t) => `${t.actor(e.actor)}掉落了${itemsOf(e.items, e.actor, t)}。`,
  itemPickedUp: (e, t) => `${t.actor(e.actor)}撿起${t.actor(e.target)}掉落的${some(e, t)}。`,
  equipmentChanged({ actor, on = [], off = [] }, t) {
    const changes = [
      off.length > 0 && `卸下${itemsOf(off, actor, t)}`,
      on.length > 0 && `換上${itemsOf(on, actor, t)}`,
    ];
    return `${t.actor(actor)}${changes.filter(Boolean).join('，') || '更換了裝備'}。`;
  },
  durabilityLost: (e, t) =>
    `${t.actor(e.actor)}的${some(e, t)}因${e.cause === 'fumble' ? '大失敗' : '應急修復'}而耗損，耐久度${e.durability === 0 ? '歸零' : `剩${e.durability}點`}。`,
  itemDestroyed: (e, t) => `${t.actor(e.actor)}的${some(e, t)}${t.strong('損毀')}，永久消失了。`,
  itemRepaired: (e, t) => `${t.actor(e.actor)}應急修復${some(e, t)}，恢復${e.amount}點HP。`,
  overloaded: (e, t) => `${t.actor(e.actor)}超重了：道具總重量${e.load}，但只能攜帶${e.capacity}。`,

  rested: (e, t) => `${t.actor(e.actor)}完成了${RESTS[e.kind]}。`,
  townSet: (e) => (e.level === 0 ? '隊伍目前不在城鎮。' : `隊伍來到等級${e.level}的城鎮。`),
  skillLearned: (e, t) => `${t.actor(e.actor)}在導師${e.mentor}的教導下學會了${skillOf(e.actor, e.skill, t)}。`,
  featureGained: (e, t) => `${t.actor(e.actor)}獲得特性「${t.name('feature', e.feature, e.actor)}」。`,
  featureLost: (e, t) => `${t.actor(e.actor)}失去特性「${t.name('feature', e.feature, e.actor)}」。`,
};
