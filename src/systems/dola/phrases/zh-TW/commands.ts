import { signed } from '../../../../text/zh-TW/grammar.js';
import type { DolaPhrases } from '../types.js';
import { aim, ATTRIBUTES, cell, cells, itemsOf, RESTS, skillOf, some, TERRAIN } from './events.js';

export const commands: DolaPhrases['commands'] = {
  check: (c) => `${ATTRIBUTES[c.attribute]}檢定${c.label ? `（${c.label}）` : ''}`,
  contest: (c, t) => `以${ATTRIBUTES[c.attribute]}與${t.actor(c.opponent)}對抗`,
  attack: (c, t) =>
    `${c.using === undefined ? (c.unarmed ? '徒手' : '') : `以${t.name('item', c.using, c.actor)}`}攻擊${t.actors(c.targets)}`,
  useSkill: (c, t) => `${aim(c, c.targets ?? [c.actor], t)}使用${skillOf(c.actor, c.skill, t)}`,
  prepare: (c, t) => `準備${skillOf(c.actor, c.skill, t)}`,
  cancelPreparation: () => '中斷準備',
  move: (c) => `移動${c.to ? `到${cell(c.to)}` : c.steps ? `${c.steps}格` : ''}`,
  improvise: (c) => `其他行動：${c.description}`,
  useItem: (c, t) => `${aim(c, c.targets ?? [c.target ?? c.actor], t)}使用${some(c, t)}`,
  equip: ({ actor, hands = [], wear = [], remove = [] }, t) =>
    hands.length + wear.length > 0
      ? `換上${itemsOf([...hands, ...wear], actor, t)}`
      : `卸下${itemsOf(remove, actor, t) || '手上的裝備'}`,
  give: (c, t) => `把${some(c, t)}交給${t.actor(c.target)}`,
  pickUp: (c, t) => `撿起${t.actor(c.target)}掉落的${some(c, t, c.target)}`,
  discard: (c, t) => `丟棄${some(c, t)}`,
  enhance: (c, t) => `用${t.name('item', c.stone, c.actor)}強化${t.name('item', c.equipment, c.actor)}`,
  learn: ({ skill }) => `學習【${skill.name ?? skill.id}】`,

  startCombat: () => '開始戰鬥',
  endCombat: () => '結束戰鬥',
  endTurn: () => '結束回合',
  rest: ({ kind = 'short' }) => RESTS[kind],
  setTown: (c) => `將城鎮等級設為${c.level}`,
  defineStatus: ({ status }) => `設定「${status.name ?? status.id}」狀態`,
  applyStatus: ({ target, status }, t) =>
    `使${t.actor(target)}進入「${typeof status === 'string' ? t.name('status', status) : (status.name ?? status.id)}」狀態`,
  removeStatus: (c, t) => `解除${t.actor(c.target)}的「${t.name('status', c.status, c.target)}」狀態`,
  addModifier: (c, t) => `給予${t.actor(c.target)}修正值${signed(c.value)}（${c.name}）`,
  adjust: (c, t) => `調整${t.actor(c.target)}的數值或位置`,
  grantItem: ({ target, item }, t) => `將${item.name ?? item.id}發給${t.actor(target)}`,
  grantFeature: ({ target, feature }, t) => `賦予${t.actor(target)}特性「${feature.name ?? feature.id}」`,
  removeFeature: (c, t) => `移除${t.actor(c.target)}的特性「${t.name('feature', c.feature, c.target)}」`,
  editSheet: (c, t) => `修改${t.actor(c.target)}的角色卡`,
  withdraw: (c, t) => `讓${t.actor(c.target)}脫離戰鬥`,
  rejoin: (c, t) => `讓${t.actor(c.target)}加入戰鬥`,
  setTurnOrder: (c, t) => `把${t.actors(c.order)}排到行動順序的最前面`,
  requestCheck: (c, t) => `要求${t.actors(c.who)}進行${ATTRIBUTES[c.attribute]}檢定${c.label ? `（${c.label}）` : ''}`,
  cancelCheck: (c, t) => `取消對${t.actors(c.who)}要求的檢定`,
  damage: (c, t) => `對${t.actors(c.targets)}造成${c.amount}點傷害`,
  setTerrain: (c) => `把${cells(c.cells)}改為${TERRAIN[c.kind]}`,
  join: (c) => `讓${c.sheet.name}登場`,
  leave: (c, t) => `讓${t.actor(c.target)}退場`,
};
