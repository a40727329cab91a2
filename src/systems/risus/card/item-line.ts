import { bonusesIn, ROLL_AT_END, SIGNED } from './bonuses.js';
import { cutDetails, type Details, ITEM_DETAILS } from './details.js';
import { rollOfGear } from './guesses.js';
import { joinSpans, type Span } from './span.js';

/** An item as it stands on a line. With an empty name, it is words about the item beside it. */
export interface Listed {
  readonly name: Span;
  readonly quantity?: number;
  /** Its use and its bonuses. */
  readonly said: Span[];
  /** Whether the bonus came first, as in 調查+1的放大鏡. */
  readonly leadsWithBonus?: boolean;
  readonly details?: Details;
}

const TIMES = / ?(?:[×*]|(?<![a-z])x) ?(\d{1,7})$/;
const COUNT_AFTER =
  / ?(\d{1,6}|[一二兩三四五六七八九十]{1,3}) ?[個把瓶支枝份塊張條本件顆枚根包袋罐雙套捆卷組面盒串壺盞頂副發片隻]$|(?<=\p{sc=Han}) ?(\d{1,6})$/u;
const COUNT_BEFORE =
  /^(\d{1,6}|[一二兩三四五六七八九十]{1,3}) ?[個把瓶支枝份塊張條本件顆枚根包袋罐雙套捆卷組面盒串壺盞頂副發片隻](?=..)|^(\d{1,6})(?: ?[x×] | (?!f(?:ee|oo)?t\b|met|m\b|yard|inch|lbs?\b|pound|kg\b|days?\b|公[尺斤升]|[米天呎]))/;

function numberOf(digits: string): number {
  if (/\d/.test(digits)) return Number(digits);
  const [tens, ones] = digits
    .split('十')
    .map((digit) => (digit ? '一二三四五六七八九'.indexOf(digit[0]!) + 1 || 2 : 0));
  return ones === undefined ? tens! : 10 * (tens || 1) + ones;
}

/** Words without the count that one of `patterns` finds at either end of them, and that count. */
function cutCount(words: Span, ...patterns: RegExp[]): [Span, number?] {
  for (const pattern of patterns) {
    const found = pattern.exec(words.key);
    const count = found ? numberOf(found[1] ?? found[2]!) : 0;
    if (count > 0)
      return [(found!.index > 0 ? words.slice(0, found!.index) : words.slice(found![0].length)).trim(), count];
  }
  return [words];
}

/** Parts a name from a bonus beside it: 長劍+2, 皮鞭 攻擊+1, 調查+1的放大鏡, +1 sword. */
function cutBonus(words: Span): Pick<Listed, 'name' | 'said' | 'leadsWithBonus'> {
  const signs = Array.from(words.outline().matchAll(SIGNED)).filter(
    ({ index, 0: found }) => found.startsWith('+') || ROLL_AT_END.test(words.key.slice(Math.max(0, index - 12), index)),
  );
  const [first, last] = [signs[0], signs.at(-1)];
  if (!first || !last) return { name: words, said: [] };
  const end = last.index + last[0].length;
  const rest = words.slice(end).trim();
  if (/^的./.test(rest.key) || (first.index === 0 && rest.length > 0 && !/^(?:to|on|for) /.test(rest.key))) {
    const [name, ...more] = rest.trim('的 ', ' ').cut(/ (?=to |on |for )/) ?? [rest.trim('的 ', ' ')];
    if (!ROLL_AT_END.test(name.key))
      return { name, said: [joinSpans([words.slice(0, end), ...more], ' ')], leadsWithBonus: true };
  }
  const before = words.slice(0, first.index).trim();
  const roll = before.key.search(ROLL_AT_END);
  const space = before.key.search(/(?<=\p{sc=Han}) \p{sc=Han}+$/u);
  const isOnlyRoll = roll > 0 && /^[判檢]定$/.test(before.key.slice(roll));
  const start = space > 0 ? space : isOnlyRoll ? 0 : roll >= 0 ? roll : before.length;
  return { name: words.slice(0, start).trim(), said: [words.slice(start).trim()] };
}

function itemOf(piece: Span, use?: Span): Listed {
  let quantity: number | undefined;
  const counted = (words: Span, ...patterns: RegExp[]) => {
    const [rest, count] = quantity ? [words] : cutCount(words, ...patterns);
    quantity ??= count;
    return rest;
  };
  const asides: Span[] = [];
  let words = counted(piece, TIMES, COUNT_BEFORE);
  const groups = words.groups();
  const title = groups[0]?.start === 0 && words.key[0] !== '(' ? groups[0] : undefined;
  if (title && !words.key.startsWith('的', title.end)) {
    asides.push(
      counted(words.slice(title.end).trim(' :|,—-'), /^[x×*] ?(\d{1,6})/)
        .trim(' :|,—-', ' ')
        .unwrapped(),
    );
    words = words.slice(1, title.end - 1);
  }
  const aside = words.groups().find(({ start }) => '([【'.includes(words.key[start]!));
  if (aside && !words.key.startsWith('的', aside.end)) {
    const inside = counted(
      words.slice(aside.start + 1, aside.end - 1).trim(),
      /^[x×*]? ?(\d{1,6}) ?[個把瓶支份塊張顆枚根包發]?$/,
    );
    const after = words.slice(aside.end).trim(' :|,—-', ' ');
    if (aside.start === 0 && bonusesIn(inside).length > 0 && after.length > 0)
      [words] = [after, asides.unshift(inside)];
    else [words] = [words.slice(0, aside.start).trim(), asides.unshift(inside, after.unwrapped())];
  }
  const { name, said, leadsWithBonus } = cutBonus(counted(words, TIMES));
  const bare = counted(name, TIMES, COUNT_AFTER).unwrapped();
  const rest = use && counted(use, /^[x×*]? ?(\d{1,6}) ?[個把瓶支份塊張顆枚根包發]?$/);
  return {
    name: bare,
    quantity,
    leadsWithBonus,
    said: [...said, ...asides, ...(rest ? [rest] : [])].filter(({ length }) => length > 0),
  };
}

const DESCRIBED = /:|\||—+| - /;
const BETWEEN = /、|[;。・]|,(?!\d{3})(?: and )?|(?<!\d)\/|\/(?!\d)|(?<=[】\]]) ?(?=[【[])|(?<=\)) and /g;
const SPACES = /(?<=[\p{sc=Han}\d)】]) (?=[\p{sc=Han}【])/gu;
const AND = /(?<=[\p{sc=Han}\d]{2}|\))(?:以及|還有|[和與及])(?=\p{sc=Han}{2})/gu;

/** 「長劍 盾牌 水袋」 is three items, but 「鐵鎚 鍛造+1」 is one. */
function bySpaces(piece: Span): Listed[] {
  const items: Listed[] = [];
  for (const word of piece.split(SPACES)) {
    const [item, last] = [itemOf(word), items.at(-1)];
    const isLabel = last?.said.length === 0 && /\+\d$/.test(word.key) && !rollOfGear(item.name);
    if (isLabel) last.said.push(word);
    else items.push(item);
  }
  return items;
}

/** The items of a line: one with its description, or a list. */
export function itemsIn(line: Span): Listed[] {
  const [entry, details] = cutDetails(line, ITEM_DETAILS);
  if (details) {
    const [head, use] = entry.cut(/:/) ?? [entry];
    const [name, quantity] = cutCount(head, TIMES);
    return [{ name, quantity, said: use ? [use] : [], details }];
  }
  const described = line.split(/[;。、,](?=[^;。、,:]{1,12}:)/g);
  if (described.length > 1 && described.every((part) => part.cut(/:/))) return described.flatMap(oneLine);
  return oneLine(line);
}

function oneLine(line: Span): Listed[] {
  const titles = line.groups().filter(({ start }) => line.key[start] === '【' || line.key[start] === '[');
  if (titles[0]?.start === 0 && !/^ ?[、,]/.test(line.key.slice(titles[0].end))) {
    return line.split(/(?<=[】\]。;、, \d])(?=[【[])/g).map((piece) => itemOf(piece.trim(' ', ' 、,;')));
  }
  // A sentence on one thing: 長劍，祖父留下的。
  const [head, use] = line.cut(DESCRIBED) ??
    (/^[^、]*,[^、]*的[^、]*。$/.test(line.key.slice(0, 200)) ? line.cut(/,/) : undefined) ?? [line];
  const pieces = head.trim(' ', ' .').split(BETWEEN);
  if (use) return pieces.map((piece, i) => itemOf(piece, i === pieces.length - 1 ? use : undefined));
  const last = pieces.pop()?.split(AND) ?? [];
  return pieces.length === 0 ? last.flatMap(bySpaces) : [...pieces, ...last].map((piece) => itemOf(piece));
}
