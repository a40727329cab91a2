import { ROLL_AT_END, SIGNED } from './bonuses.js';
import { cutDetails, type Details, ITEM_DETAILS } from '../braces.js';
import { isThing } from '../guesses.js';
import { Count, COUNT_AFTER, COUNT_ALONE, COUNT_BEFORE, TIMES } from './quantity.js';
import { joinSpans, type Span } from '../text/span.js';
import { isRemark } from '../text/phrases.js';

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

/** 調查+1的放大鏡, +1攻擊的短劍, +1 sword. `end` is that of the last bonus. */
function afterBonus(words: Span, end: number, isFirst: boolean): Listed | undefined {
  const link = /^\p{sc=Han}{0,4}?的(?=.)/u.exec(words.key.slice(end))?.[0];
  if (link)
    return {
      name: words.slice(end + link.length),
      said: [words.slice(0, end + link.length - 1)],
      leadsWithBonus: true,
    };
  const rest = words.slice(end).trim();
  const [name, ...more] = rest.cut(/(?:^| )(?=to |on |for )/) ?? [rest];
  if (!isFirst || name.length === 0 || ROLL_AT_END.test(name.key)) return undefined;
  return { name, said: [joinSpans([words.slice(0, end), ...more], ' ')], leadsWithBonus: true };
}

/** Parts a name from a bonus beside it: 長劍+2, 皮鞭 攻擊+1. */
function cutBonus(words: Span): Listed {
  // Only the word for a roll tells a minus from the hyphen of a name.
  const signs = Array.from(words.outline().matchAll(SIGNED)).filter(
    ({ index, 0: found }) => found.startsWith('+') || ROLL_AT_END.test(words.key.slice(Math.max(0, index - 12), index)),
  );
  const [first, last] = [signs[0], signs.at(-1)];
  if (!first || !last) return { name: words, said: [] };
  const following = afterBonus(words, last.index + last[0].length, first.index === 0);
  if (following) return following;

  const before = words.slice(0, first.index).trim().key;
  const space = before.search(/(?<=\p{sc=Han}) \p{sc=Han}+$/u);
  const roll = before.search(ROLL_AT_END);
  // In 鍛造判定+1 all is the name of a roll.
  const start = space > 0 ? space : roll < 0 ? before.length : /^[判檢]定$/.test(before.slice(roll)) ? 0 : roll;
  return { name: words.slice(0, start).trim(), said: [words.slice(start).trim()] };
}

/** Parts a name from brackets around it or beside it, and from all that follows them. */
function cutBrackets(words: Span): Span[] {
  const group = words.groups().find(({ start }) => start === 0 || '([【'.includes(words.key[start]!));
  if (!group || words.key.startsWith('的', group.end)) return [words];
  const inside = words.slice(group.start + 1, group.end - 1).trim();
  const after = words.slice(group.end).trim(' :|,—-', ' ');
  if (group.start > 0) return [words.slice(0, group.start).trim(), inside, after];
  const [one, other] = words.key.startsWith('(') && after.length > 0 ? [after, inside] : [inside, after];
  const aside = one.key.indexOf('(');
  return aside > 0 ? [one.slice(0, aside).trim(), one.slice(aside), other] : [one, other];
}

function itemOf(piece: Span, ...more: Span[]): Listed {
  const alone = new Count();
  if (alone.cut(piece, COUNT_ALONE).length === 0)
    return { name: piece.slice(0, 0), quantity: alone.quantity, said: [piece, ...more] };
  const count = new Count();
  const [words, ...asides] = cutBrackets(count.cut(piece, TIMES, COUNT_BEFORE));
  const { name, said, leadsWithBonus } = cutBonus(count.cut(words!, TIMES));
  const bare = count.cut(name, TIMES, COUNT_AFTER).unwrapped();
  const rest = [...asides, ...more].map((aside) => count.cut(aside.unwrapped(), COUNT_ALONE).trim(' :,', ' '));
  return {
    name: bare,
    quantity: count.quantity,
    leadsWithBonus,
    said: [...said, ...rest].filter(({ length }) => length > 0),
  };
}

const DESCRIBED = /:|\||—+| - /;
const BETWEEN = /、|[;。・]|,(?!\d{3})(?: and )?|(?<!\d)\/|\/(?!\d)|(?<=[】\]]) ?(?=[【[])|(?<=\)) and /g;
const SPACES = /(?<=[\p{sc=Han}\d)】\]]) (?=[\p{sc=Han}【])/gu;
const AND = /(?<=[\p{sc=Han}\d]{2}|\))(?:以及|還有|[和與及])(?=\p{sc=Han}{2})| and (?=an? |some |\d)/gu;

/** 「長劍 盾牌 水袋」 is three items, but 「鐵鎚 鍛造+1」 and 「地圖 已經過期了」 are one. */
function bySpaces(piece: Span): Listed[] {
  const items: Listed[] = [];
  for (const word of piece.split(SPACES)) {
    const [item, last] = [itemOf(word), items.at(-1)];
    const isCheck = last?.said.length === 0 && /\+\d$/.test(word.key) && !isThing(item.name);
    if (last && (isCheck || isRemark(item.name))) last.said.push(word);
    else items.push(item);
  }
  return items;
}

function listOf(line: Span): Listed[] {
  const [title] = line.groups();
  if (title?.start === 0 && /^[【[]/.test(line.key) && !/^ ?[、,]/.test(line.key.slice(title.end))) {
    return line.split(/(?<=[】\]。;、, \d])(?=[【[])/g).map((piece) => itemOf(piece.trim(' ', ' 、,;')));
  }
  const described = line.cut(DESCRIBED);
  const pieces = (described?.[0] ?? line).trim(' ', ' .').split(BETWEEN);
  const last = pieces.pop();
  if (!last) return [{ name: line.slice(0, 0), said: [line] }];
  if (described) return [...pieces.map((piece) => itemOf(piece)), itemOf(last, described[1])];
  if (pieces.length === 0) return last.split(AND).flatMap(bySpaces);
  return [...pieces, ...last.split(AND)].map((piece, i) => {
    const item = itemOf(piece);
    return i > 0 && isRemark(item.name) ? { name: piece.slice(0, 0), said: [piece] } : item;
  });
}

/** The items of a line: one with its description, or a list. */
export function itemsIn(line: Span): Listed[] {
  const [entry, details] = cutDetails(line, ITEM_DETAILS);
  if (details) {
    const count = new Count();
    const [head, ...said] = entry.cut(/:/) ?? [entry];
    return [{ name: count.cut(head, TIMES), quantity: count.quantity, said, details }];
  }
  // A sentence on one thing: 長劍，祖父留下的。
  const sentence = /^[^、:]*。$/.test(line.key) ? line.cut(/,(?=[^,]{0,40}的)/) : undefined;
  if (sentence && !/\+\d的/.test(line.key)) return [itemOf(...sentence)];
  const described = line.split(/[;。、,](?=[^;。、,:]{1,12}:)/g);
  return (described.length > 1 && described.every((part) => part.cut(/:/)) ? described : [line]).flatMap(listOf);
}
