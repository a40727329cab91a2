import { list, quoted, signed } from '../../../../text/zh-TW/grammar.js';
import type { PhraseContext } from '../../../../text/context.js';
import { type Aim, namedTargets } from '../../combat/targets.js';
import type { DolaPhrases } from '../types.js';
import { ATTRIBUTES, cell, cells, itemsOf, RESTS, skillOf, TERRAIN } from './events.js';

function aim(command: Aim, t: PhraseContext): string {
  const targets = namedTargets(command);
  return command.at ? `朝${cell(command.at)}` : targets ? `對${t.actors(targets)}` : '';
}

export const commands: DolaPhrases['commands'] = {
  check: (c) => `${ATTRIBUTES[c.attribute]}檢定${quoted(c.label)}`,
  contest: (c, t) =>
    `以${ATTRIBUTES[c.attribute]}與${t.actor(c.opponent)}對抗${quoted(c.label)}${c.against ? `，對方用${ATTRIBUTES[c.against]}` : ''}`,
  attack: (c, t) => `${c.using === undefined ? '' : `以${t.name('item', c.using, c.actor)}`}攻擊${t.actors(c.targets)}`,
  useSkill: (c, t) => `${aim(c, t)}使用${skillOf(c.actor, c.skill, t)}`,
  useItem: (c, t) => `${aim(c, t)}使用${t.name('item', c.item, c.actor)}`,
  prepare: (c, t) => `準備${skillOf(c.actor, c.skill, t)}`,
  cancelPreparation: () => '中斷準備',
  move: (c) => `移動${c.to ? `到${cell(c.to)}` : c.steps ? `${c.steps}格` : ''}${c.leaving ? '，離開敵人身邊' : ''}`,
  improvise: (c) =>
    `${c.attribute ? `以${ATTRIBUTES[c.attribute]}進行` : ''}其他行動${quoted(c.description)}${c.label ? `，說明${quoted(c.label)}` : ''}`,
  equip: ({ actor, hands = [], wear = [], remove = [] }, t) =>
    hands.length + wear.length > 0
      ? `換上${itemsOf([...hands, ...wear], actor, t)}${remove.length > 0 ? `，卸下${itemsOf(remove, actor, t)}` : ''}`
      : `卸下${itemsOf(remove, actor, t) || '手上的裝備'}`,
  give: (c, t) => `把${t.name('item', c.item, c.actor)}交給${t.actor(c.target)}`,
  pickUp: (c, t) => `撿起${t.actor(c.target)}掉落的${t.name('item', c.item, c.target)}`,
  discard: (c, t) => `丟棄${t.name('item', c.item, c.actor)}`,
  enhance: (c, t) => `用${t.name('item', c.stone, c.actor)}強化${t.name('item', c.equipment, c.actor)}`,
  learn: ({ skill }) => `學習【${skill.name ?? skill.id}】`,

  startCombat: (c, t) => `${c.who ? `讓${t.actors(c.who)}` : ''}開始戰鬥`,
  endCombat: () => '結束戰鬥',
  endTurn: () => '結束回合',
  rest: ({ kind = 'short', who }, t) => (who ? `讓${t.actors(who)}` : '') + RESTS[kind],
  setTown: (c) => `將城鎮等級設為${c.level}`,
  defineStatus: ({ status }) => `設定「${status.name ?? status.id}」狀態`,
  applyStatus: ({ target, status }, t) =>
    `使${t.actor(target)}進入「${typeof status === 'string' ? t.name('status', status) : (status.name ?? status.id)}」狀態`,
  removeStatus: (c, t) => `解除${t.actor(c.target)}的「${t.name('status', c.status, c.target)}」狀態`,
  addModifier: (c, t) => `給予${t.actor(c.target)}修正值${signed(c.value)}${quoted(c.name)}`,
  adjust({ target, hp, mp, position }, t) {
    const changes = [
      ...(hp === undefined ? [] : [`HP${signed(hp)}`]),
      ...(mp === undefined ? [] : [`MP${signed(mp)}`]),
      ...(position === undefined ? [] : [position === null ? '移出地圖' : `放到${cell(position)}`]),
    ];
    return `調整${t.actor(target)}（${list(changes)}）`;
  },
  grantItem: ({ target, item }, t) => `將${item.name ?? item.id}發給${t.actor(target)}`,
  grantFeature: ({ target, feature }, t) => `賦予${t.actor(target)}特性「${feature.name ?? feature.id}」`,
  removeFeature: (c, t) => `移除${t.actor(c.target)}的特性「${t.name('feature', c.feature, c.target)}」`,
  editSheet: (c, t) => `修改${t.actor(c.target)}的角色卡`,
  withdraw: (c, t) => `讓${t.actor(c.target)}脫離戰鬥`,
  rejoin: (c, t) => `讓${t.actor(c.target)}加入戰鬥`,
  setTurnOrder: (c, t) => `把${t.actors(c.order)}排到行動順序的最前面`,
  requestCheck: (c, t) => `要求${t.actors(c.who)}進行${ATTRIBUTES[c.attribute]}檢定${quoted(c.label)}`,
  cancelCheck: (c, t) => `取消對${t.actors(c.who)}要求的檢定`,
  damage: ({ amount, targets, damageType, save }, t) =>
    `對${t.actors(targets)}造成${typeof amount === 'number' ? amount : quoted(amount)}點傷害${damageType ? `，類型${quoted(damageType)}` : ''}${save ? `，以${ATTRIBUTES[save]}對抗` : ''}`,
  setTerrain: (c) => `把${cells(c.cells)}改為${TERRAIN[c.kind]}`,
  join: (c) => `讓${c.sheet.name}登場`,
  leave: (c, t) => `讓${t.actor(c.target)}退場`,
};
