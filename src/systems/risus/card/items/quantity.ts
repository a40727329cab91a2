import { pattern, Span } from '../text/index.js';
import { HAN, isThing, numberOf, NUMERAL } from '../text/wording.js';
import { CONTAINERS, COUNTED_BY, COUNTERS, GEAR, NUMBER_WORDS, THINGS, UNITS } from '../words/things.js';

const counted = () => pattern`(\d{1,6}|${NUMERAL}{1,3}|[數幾]) ?(?:${CONTAINERS}|${COUNTERS})`;

/** 乾糧x3 */
export const TIMES = / ?(?:[×*]|(?<![a-z])x) ?(\d{1,6}|1000000)$/;
/** 乾糧三份, 乾糧 3 */
export const countAfter = (): RegExp => pattern`(?<=.) ?${counted()}$|(?<=${HAN}) ?(\d{1,6})$`;
/** 三份乾糧, 2x rope, 3 candles, two daggers, but not 50 feet of rope. */
export const countBefore = (): RegExp =>
  pattern`^(?=.{4}|.${CONTAINERS}|(?:[一兩].|.[個把根本張])(?:${GEAR}|${THINGS})|.[支枝]箭)${counted()}(?=.)|^(\d{1,6}|${NUMBER_WORDS})(?: ?[x×] | (?!${UNITS}))`;
/** The start of what follows a name: x3, or 3 or 三份 and no more. */
export const countAlone = (): RegExp => pattern`^${counted()}$|^(?:[x×*] ?|(?=\d+$))(\d{1,6})\b`;

/** Whether a count cannot be a part of the name beside it, as it is in 三把火, 左輪38 and "7 Up". */
function isCertain(count: Span, words: Span, place: 'before' | 'after' | 'apart'): boolean {
  const name = words.cut(/[(+:]|\d/)?.[0] ?? words;
  if (count.has(pattern`[x×*]|${CONTAINERS}`) || (count.has(COUNTERS) && (place !== 'before' || count.has(/\d/))))
    return true;
  if (count.startsWith('一 兩') && count.has(COUNTERS) && !name.has('的')) return true;
  if (count.has(COUNTERS)) return isThing(name) && (name.length <= 2 || count.has('個 把'));
  // The 2 of 長劍(2) may be a bonus.
  if (name.has(HAN)) return place === 'apart' && !name.has(GEAR.attack) && !name.has(GEAR.defend);
  return /^(?:\w+ ){0,2}?\w+s(?:$| of )/.test(name.key);
}

/** Takes an item's quantity out of the first of its parts that gives one. */
export class Count {
  quantity: number | undefined;
  isGuess = false;

  constructor(private readonly item: Span) {}

  /** Words without the count that one of `patterns` finds at their start or their end. */
  cut(words: Span, ...patterns: RegExp[]): Span {
    const found = this.quantity ? undefined : patterns.map((each) => each.exec(words.key)).find(Boolean);
    const digits = found?.[1] ?? found?.[2];
    const describes = ([counter, things]: [string, string]) => found![0].includes(counter) && !this.item.has(things);
    if (!found || /^0+$/.test(digits!) || Object.entries(COUNTED_BY).some(describes)) return words;
    const rest = (found.index > 0 ? words.slice(0, found.index) : words.slice(found[0].length)).trim();
    this.quantity = numberOf(digits!) || undefined;
    const place = rest.length === 0 ? 'apart' : found.index === 0 ? 'before' : 'after';
    this.isGuess = !isCertain(new Span(found[0]), place === 'apart' ? this.item : rest, place);
    return rest;
  }
}
