import type { PhraseContext } from '../../../../text/context.js';
import { list, quoted, signed } from '../../../../text/zh-TW/grammar.js';
import type { RisusPhrases } from '../types.js';
import { pile, RESPONSES, traitName } from './rolls.js';

/** A label says that it rolls no trait, since a line that names none is asked which. */
const using = (trait: string | undefined) => (trait === undefined ? '不用特徵' : `以【${trait}】`);

const against = (opponent: string | undefined, t: PhraseContext) =>
  opponent === undefined ? '' : `（對${t.actor(opponent)}）`;

export const commands: RisusPhrases['commands'] = {
  check: (c) => `${using(c.trait)}進行${quoted(c.label)}檢定`,
  contest: (c, t) =>
    `${using(c.trait)}與${t.actor(c.opponent)}競爭${quoted(c.label)}${c.opponentTrait ? `，對方用${quoted(c.opponentTrait)}` : ''}`,
  attack: (c, t) => `${using(c.trait)}攻擊${t.actors(c.targets)}`,
  respond: (c, t) =>
    (c.with === 'cover' ? `由${t.actor(c.by)}` : c.with === 'none' ? '' : using(c.trait)) +
    RESPONSES[c.with] +
    against(c.opponent, t),
  help: (c, t) =>
    `${using(c.trait)}輔助${t.actor(c.target)}${c.with ? RESPONSES[c.with] : ''}${against(c.opponent, t)}`,
  act: (c) => `${using(c.trait)}進行多種行動${quoted(c.label)}`,
  heal: ({ target, trait, cure = [] }, t) =>
    cure.length === 0
      ? `${using(trait)}治療${t.actor(target)}`
      : `${using(trait)}解除${t.actor(target)}的${list(cure.map((id) => t.name('status', id)))}`,
  allocate: (c) => `分配${list(Object.entries(c.dice).map(([trait, n]) => `${traitName(trait)}${n}骰`))}`,
  repair: (c, t) => `${using(c.trait)}維修${t.actor(c.target)}`,
  putOut: (c, t) => `${using(c.trait)}為${t.actor(c.target)}滅火`,
  wash: (c, t) => `用清水沖洗${t.actor(c.target)}`,
  wake: (c, t) => `叫醒${t.actor(c.target)}`,
  summon: (c) => `${using(c.trait)}召喚${c.summon}`,
  dismiss: (c, t) => `遣返${c.item ?? t.actor(c.target)}`,
  useItem: ({ item, target }, t) => `${target === undefined ? '' : `對${t.actor(target)}`}使用${item}`,
  give: (c, t) => `把${c.item}遞給${t.actor(c.target)}`,
  discard: (c) => `丟棄${c.item}`,
  stow: (c) => `收起${c.item}`,
  unstow: (c) => `取出${c.item}`,
  wait: () => '待命',
  advance: (c) => `為${traitName(c.trait)}擲成長骰`,

  startCombat: (c, t) =>
    `${c.who ? `讓${t.actors(c.who)}` : ''}開始戰鬥${c.first === undefined ? '' : `，${t.word('sides', c.first)}先攻`}`,
  endCombat: () => '結束戰鬥',
  endTurn: () => '結束回合',
  rest: (c, t) => (c.who ? `讓${t.actors(c.who)}休息` : '休息'),
  applyStatus: (c, t) => `使${t.actor(c.target)}陷入「${t.name('status', c.status)}」狀態`,
  removeStatus: (c, t) => `解除${t.actor(c.target)}的「${t.name('status', c.status)}」狀態`,
  defineStatus: ({ status }, t) => `設定「${status.name ?? t.name('status', status.id)}」狀態`,
  addModifier: (c, t) => `給予${t.actor(c.target)}修正值${signed(c.value)}${quoted(c.name)}`,
  grantItem: ({ target, item }, t) => `讓${t.actor(target)}獲得${pile(item.name, item.quantity)}`,
  requestCheck: (c, t) => `要求${t.actors(c.who)}進行${quoted(c.label)}檢定`,
  cancelCheck: (c, t) => `取消${t.actors(c.who)}的檢定`,
  adjust: (c, t) =>
    `調整${t.actor(c.target)}的${list(Object.entries(c.dice).map(([trait, n]) => traitName(trait) + signed(n)))}`,
  editSheet: (c, t) => `修改${t.actor(c.target)}的角色卡`,
  join: (c) => `讓${c.sheet.name}登場`,
  leave: (c, t) => `讓${t.actor(c.target)}退場`,
  withdraw: (c, t) => `讓${t.actor(c.target)}脫離戰鬥`,
  rejoin: (c, t) => `讓${t.actor(c.target)}重返戰鬥`,
};
