import { numberOf } from './quantity.js';
import type { Span } from '../text/span.js';

/** A bonus as a player wrote it. With neither `rolls` nor a `label`, it does not say what it is for. */
export interface Bonus {
  readonly value: number;
  readonly rolls: readonly string[];
  /** The label of a check, such as 調查. */
  readonly label?: string;
}

const ROLL_WORDS = {
  attack: /攻擊|命中|傷害|^攻|\battack|\batk\b|\bhit\b|\bdamage\b|\bcombat\b/,
  defend: /防禦|防守|格擋|^攻?防$|\bdefen[cs]e|\bdefend|\bdef\b|\bblock|\bparry/,
  dodge: /迴避|閃[避躲]|躲[避閃]|\bdodg|\bevasion\b/,
  heal: /治癒|治療|醫療|\bheal(?:ing)?\b/,
  summon: /召喚|\bsummon/,
  repair: /維修|修理|\brepair/,
};

/** The words for a roll that may stand between an item's name and its bonus, with no mark to part them. */
export const ROLL_AT_END =
  /(?:攻擊力?|命中|傷害|防禦力?|格擋|迴避|閃避|治癒|治療|召喚|維修|調查|偵[查察]|搜[索查尋]|觀察|感知|潛行|交涉|說服|開鎖|攻防|\b(?:attack|atk|defen[cs]e|def|dodge|healing))(?:判定|檢定|骰)?$|[判檢]定$/;

/** A signed number, but not the 3 of 1-3, of 1d6+3 or of AK-3. */
export const SIGNED =
  /(?<!\d|\dd)(?:\+ ?|(?<![a-z])-|加(?=[\d一二兩三](?![個些點倍把\d])))(\d{1,3}|[一二兩三])(?![\d%]|d\d)/g;

const NOT_A_ROLL = /(?:\b[hm]p|生命值?|血量?|體力|魔力|負重|容量)$|^[hm]p\b/;
const FILLER =
  /^(?:[可能]以?|使用時|進行|用於|對於?|在|使|讓|提供|給予|獲得|所有|效果|加值|修正值?|gives?\b|grants?\b|adds?\b|bonus\b|an?\b| )*/;

function wordsBefore(text: Span, from: number, to: number): Span {
  const before = text.slice(Math.max(from, to - 60), to).trim(' ', ' :');
  // 「攻擊、防禦各+1」 names several rolls.
  const clause = before.key.search(/[各皆都均]$/.test(before.key) ? /[^,;。:(\n]*$/ : /[^,、;。:(/\n]*$/);
  const words = before.slice(clause);
  const rest = words.slice(FILLER.exec(words.key)![0].length);
  return rest.slice(
    0,
    rest.key.search(/(?:相關|[判檢]定|擲?骰|的|時|獲得|修正值?|加值|[各皆都均]| rolls?| checks?| )*$/),
  );
}

function wordsAfter(text: Span, from: number): Span {
  const after = text.slice(from, from + 60);
  const [found, lead] =
    /^( ?(?:bonus |dic?e )?(?:(?:to|on|for|when|in) )?(?:all )?)(?:[a-z]+(?: [a-z]+){0,3}|\p{sc=Han}{2,6}$)?/u.exec(
      after.key,
    )!;
  const words = after.slice(lead!.length, found.length);
  return words.slice(0, words.key.search(/(?:^(?:的.*|bonus|dic?e|加值|修正值?)|[判檢]定| rolls?| checks?| and)?$/));
}

/** The bonuses that some words give: 攻擊判定+2、調查+1, or "+1 to dodge". */
export function bonusesIn(text: Span): Bonus[] {
  let from = 0;
  return Array.from(text.key.matchAll(SIGNED)).flatMap(({ index, 0: found, 1: digits }): Bonus[] => {
    const [before, after] = [wordsBefore(text, from, index), wordsAfter(text, index + found.length)];
    from = index + found.length;
    const saysAfter = after.length > 0 && /^ (?:bonus )?(?:to|on|for|when) /.test(text.key.slice(from, from + 16));
    const words = saysAfter || before.length === 0 ? after : before;
    const value = (found.startsWith('-') ? -1 : 1) * numberOf(digits!);
    const rolls = Object.entries(ROLL_WORDS).flatMap(([roll, sign]) => (sign.test(words.key) ? [roll] : []));
    if (NOT_A_ROLL.test(words.key) || value === 0) return [];
    return [{ value, rolls, ...(rolls.length === 0 && /\p{L}/u.test(words.key) && { label: words.text }) }];
  });
}
