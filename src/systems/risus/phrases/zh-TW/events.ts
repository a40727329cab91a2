import { lookUp } from '../../../../core/data/json.js';
import { isOnSelf, type PhraseContext } from '../../../../text/context.js';
import { lasting, numeral, outcome, placing, sentence, signed } from '../../../../text/zh-TW/grammar.js';
import { zhTW as language } from '../../../../text/zh-TW/index.js';
import { STATUSES } from '../../card/terms.js';
import { facesOnly, causeOf, counted, isLife, sourceIn, summed } from '../roll.js';
import type { RisusPhrases } from '../types.js';
import { about, PARTS, pile, RESPONSES, traitName, using, words } from './rolls.js';

const against = (difficulty: number | null | undefined) =>
  typeof difficulty === 'number' ? `（難度${difficulty}）` : '';

/** `劍士以【劍術】`. */
const roller = (e: { actor: string; trait: string | null }, t: PhraseContext) => t.actor(e.actor) + using(e.trait);

/** The target of something that can also be done to oneself. */
const whom = (e: { actor: string; target?: string }, t: PhraseContext) =>
  e.target === e.actor ? '自己' : t.actor(e.target);

const unitOf = (trait: string) => (isLife(trait) ? '點' : '骰');

const CAUSES = {
  attack: '',
  contest: '因競爭落敗',
  status: '',
  summon: '因召喚',
  summonLost: '因召喚物戰敗',
  pump: '因爆發',
};

export const events: RisusPhrases['events'] = {
  statusApplied(e, t) {
    const { level = 1 } = e;
    // 陷入 suits only harm, and a GM's own status may be a blessing.
    if (lookUp(STATUSES, e.status) === undefined) return language.events.statusApplied(e, t);
    return `${t.actor(e.actor)}陷入${level > 1 ? `${numeral(level)}重` : ''}${t.name('status', e.status)}狀態${lasting(e.turns)}。`;
  },
  sideTurnStarted: (e, t) => `〔${t.word('sides', e.side)}回合〕`,
  withdrew: (e, t) => `${t.actor(e.actor)}脫離戰鬥。`,
  rejoined: (e, t) => `${t.actor(e.actor)}重返戰鬥。`,
  waited: (e, t) => `${t.actor(e.actor)}待命。`,
  rested: (e, t) => `${t.actor(e.actor)}休息。`,

  checked: (e, t) =>
    sentence(
      `${roller(e, t)}進行${e.status === null ? about(e.label) : t.name('status', e.status)}檢定${against(e.difficulty)}`,
      ...summed(words, e, t),
      !e.fizzled && outcome(e.success, t, e),
    ),
  contested: (e, t) =>
    sentence(
      `${roller(e, t)}與${t.actor(e.opponent)}競爭${e.label ? `（${e.label}）` : ''}`,
      ...summed(words, e, t),
      placing(e.success, t, e),
    ),
  attacked: (e, t) =>
    sentence(
      `${roller(e, t)}${e.isCounter ? '反擊' : '攻擊'}${t.actors(e.targets)}`,
      ...summed(words, e, t),
      typeof e.laterTotal === 'number' && `第二個目標起以${e.laterTotal}計`,
    ),
  responded: (e, t) => sentence(roller(e, t) + RESPONSES[e.with], ...summed(words, e, t)),
  covered: (e, t) => `${t.actor(e.actor)}上前為${t.actor(e.target)}援護防禦。`,
  helped: (e, t) =>
    sentence(`${roller(e, t)}輔助${t.actor(e.target)}${e.with ? RESPONSES[e.with] : ''}`, ...counted(words, e, t)),
  teamRolled: (e, t) =>
    sentence(
      `${roller(e, t)}支援${t.actor(e.target)}`,
      facesOnly(words, e, t),
      e.total !== undefined && (e.total === 0 ? '沒有擲出6' : `擲出的6合計${t.strong(e.total)}`),
    ),
  acted: (e, t) =>
    sentence(`${roller(e, t)}同時進行多種行動${e.label ? `（${e.label}）` : ''}`, ...summed(words, e, t)),
  partResolved(e, t) {
    const { modifiers = [], total } = e;
    const part =
      e.part === 'check' || e.part === 'summon'
        ? `的${about(e.label)}`
        : `對${isOnSelf(e.actor, e.targets) ? '自己' : t.actors(e.targets)}的`;
    const terms = t.terms(modifiers, sourceIn(words, e, t));
    return sentence(
      t.actor(e.actor) + part + PARTS[e.part] + against(e.difficulty),
      total !== undefined && `${terms && `骰點${terms}＝`}${t.strong(total)}`,
      outcome(e.success, t),
      typeof e.successes === 'number' && `${e.part === 'summon' ? '召喚物得到' : '可恢復'}${e.successes}骰`,
    );
  },

  healRolled: (e, t) =>
    sentence(
      `${roller(e, t)}治療${whom(e, t)}`,
      ...(e.counted ? counted : summed)(words, e, t),
      e.successes !== undefined && !e.fizzled && (!e.counted || e.successes !== e.total) && `可恢復${e.successes}骰`,
    ),
  repairRolled: (e, t) =>
    sentence(
      `${roller(e, t)}維修${whom(e, t)}`,
      ...counted(words, e, t),
      e.total === undefined && !e.fizzled && outcome(e.success, t, e, '維修'),
    ),
  putOutRolled: (e, t) =>
    sentence(
      `${roller(e, t)}嘗試撲滅${whom(e, t)}身上的火`,
      ...summed(words, e, t),
      !e.fizzled && outcome(e.success, t, e, '撲滅'),
    ),
  tended: (e, t) => `${t.actor(e.actor)}${e.cure === 'water' ? '用大量清水沖洗' : '叫醒了'}${whom(e, t)}。`,
  summonRolled: (e, t) =>
    sentence(
      `${roller(e, t)}${e.summon ? `召喚${e.summon}` : '施展召喚'}`,
      ...counted(words, e, t),
      e.successes === undefined
        ? !e.fizzled && outcome(e.success, t, e, '召喚')
        : e.successes !== e.total && `以上限${e.successes}骰計`,
    ),
  summoned: (e, t) =>
    e.by === undefined ? `${t.actor(e.actor)}被召喚出來了。` : `${t.actor(e.by)}召喚出了${t.actor(e.actor)}。`,
  summonAllocated: (e, t) =>
    `${t.actor(e.actor)}的特徵是${e.traits.map(({ name, dice }) => `【${name}${dice}】`).join('')}。`,
  conjured: (e, t) =>
    `${t.actor(e.actor)}召喚出了${e.item}${e.bonus === undefined ? '' : `（修正值${signed(e.bonus)}）`}。`,
  dismissed: (e, t) => `${t.actor(e.actor)}遣返了${e.item ?? (e.target ? t.actor(e.target) : '召喚物')}。`,
  allocationOpened: (e, t) =>
    `${t.actor(e.actor)}${e.summon === null ? `可恢復${e.amount}骰，請分配到各項特徵` : `有${e.amount}骰可以分配給${e.summon}的特徵`}。`,

  traitDrawn: (e, t) => sentence(`隨機決定${t.actor(e.actor)}受損的特徵`, t.sum(e), `抽中${traitName(e.trait)}`),
  diceLost({ actor, cause, status, trait, amount, left }, t) {
    const why = status === null ? CAUSES[causeOf(cause, t)] : `因${t.name('status', status)}`;
    if (trait === undefined) return `${t.actor(actor)}${why}失去了特徵骰。`;
    return `${t.actor(actor)}的${traitName(trait)}${why}減少${amount}${unitOf(trait)}，${left === 0 ? '歸零' : `剩${left}${unitOf(trait)}`}。`;
  },
  diceRestored: ({ actor, trait, amount, left }, t) =>
    trait === undefined
      ? `${t.actor(actor)}恢復了特徵骰。`
      : `${t.actor(actor)}的${traitName(trait)}恢復${amount}${unitOf(trait)}，現為${left}${unitOf(trait)}。`,
  adjusted: (e, t) =>
    `GM將${t.actor(e.actor)}的${traitName(e.trait)}調整為${e.left}${unitOf(e.trait)}（${signed(e.amount)}）。`,
  statusEased: (e, t) => `${t.actor(e.actor)}的「${t.name('status', e.status)}」狀態減輕為${numeral(e.level)}重。`,
  itemUsed: (e, t) => `${t.actor(e.actor)}${e.target === e.actor ? '' : `對${t.actor(e.target)}`}使用了${e.item}。`,
  itemGiven: (e, t) => `${t.actor(e.actor)}把${e.item}遞給${t.actor(e.target)}。`,
  itemsGiven: (e, t) => `${t.actor(e.actor)}把${pile(e.item, e.quantity)}遞給${t.actor(e.target)}。`,
  itemGranted: (e, t) => `${t.actor(e.actor)}獲得了${pile(e.item, e.quantity)}。`,
  itemDiscarded: (e, t) => `${t.actor(e.actor)}丟掉了${pile(e.item, e.quantity)}。`,
  itemStowed: (e, t) => `${t.actor(e.actor)}收起了${e.item}。`,
  itemUnstowed: (e, t) => `${t.actor(e.actor)}取出了${e.item}。`,
  advancementRolled: (e, t) =>
    sentence(
      `${t.actor(e.actor)}為${traitName(e.trait)}擲成長骰`,
      t.sum({ dice: e.dice, faces: e.faces }),
      e.success ? `全是偶數，${t.strong('提升1骰')}` : '出現奇數，維持不變',
    ),
};
