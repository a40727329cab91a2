import type { Span } from '../text/span.js';

/** 乾糧x3 */
export const TIMES = / ?(?:[×*]|(?<![a-z])x) ?(\d{1,6}|1000000)$/;

const COUNTED =
  '(\\d{1,6}|[一二兩三四五六七八九十]{1,3}|[數幾]) ?[個把瓶支枝份塊張條本件顆枚根包袋罐雙套捆卷組面盒串壺盞頂副發片隻桶箱粒柄束疊盤碗杯]';
const MEASURE = 'f(?:ee|oo)?t\\b|met|m\\b|yard|inch|lbs?\\b|pound|kg\\b|days?\\b|公[尺斤升]|[米天呎]';

const pattern = (...parts: string[]) => new RegExp(parts.join(''), 'u');

/** 乾糧三份, 乾糧 3 */
export const COUNT_AFTER = /* @__PURE__ */ pattern('(?<=.) ?', COUNTED, '$|(?<=\\p{sc=Han}) ?(\\d{1,6})$');
/** 三份乾糧, 2x rope, 3 candles, but not 50 feet of rope. */
export const COUNT_BEFORE = /* @__PURE__ */ pattern('^', COUNTED, '(?=..)|^(\\d{1,6})(?: ?[x×] | (?!', MEASURE, '))');
/** The start of what follows a name: x3, or 3 or 三份 and no more. */
export const COUNT_ALONE = /* @__PURE__ */ pattern('^', COUNTED, '$|^(?:[x×*] ?|(?=\\d+$))(\\d{1,6})\\b');

/** A number up to 99 in Chinese. "A few" gives 0. */
export function numberOf(digits: string): number {
  if (/\d/.test(digits)) return Number(digits);
  const digitOf = (digit = '') => '〇一二三四五六七八九'.indexOf(digit.replace('兩', '二')[0] ?? '〇');
  const [tens, ones] = digits.split('十').map(digitOf);
  return Math.max(0, ones === undefined ? tens! : 10 * (tens || 1) + ones);
}

/** Takes an item's quantity out of the first of its parts that gives one. */
export class Count {
  quantity: number | undefined;

  /** Words without the count that one of `patterns` finds at their start or their end. */
  cut(words: Span, ...patterns: RegExp[]): Span {
    const found = this.quantity ? undefined : patterns.map((each) => each.exec(words.key)).find(Boolean);
    const digits = found?.[1] ?? found?.[2];
    if (!found || /^0+$/.test(digits!)) return words;
    this.quantity = numberOf(digits!) || undefined;
    return (found.index > 0 ? words.slice(0, found.index) : words.slice(found[0].length)).trim();
  }
}
