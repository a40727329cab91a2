import { cutDetails, type Details, ITEM_DETAILS } from '../braces.js';
import { signed } from '../effects/bonuses.js';
import { type Group, joinSpans, pattern, Span } from '../text/index.js';
import { HAN, isRemark, isThing } from '../text/wording.js';
import { LIKE_ATTACK, ROLL_WORDS } from '../words/rules.js';
import { Count, countAfter, countAlone, countBefore, TIMES } from './quantity.js';

/** An item as it stands on a line. With an empty name, it is words about the item beside it. */
export interface Listed {
  readonly name: Span;
  /** Its use and its bonuses. */
  readonly said: Span[];
  readonly count?: Count;
  /** Whether the bonus came first, as in 調查+1的放大鏡. */
  readonly leadsWithBonus?: boolean;
  /** Whether the words could be parted into names and bonuses in another way. */
  readonly isGuess?: boolean;
  readonly details?: Details;
}

const unnamed = (...said: Span[]): Listed => ({ name: new Span(''), said });
const rollAtEnd = () =>
  pattern`(?:(?:${ROLL_WORDS}|${LIKE_ATTACK}){1,2}${'判定 檢定 骰'}?時?|[判檢]定)(?:修正值?|加值)?$`;

/** Parts a name from a bonus beside it: 長劍+2, 皮鞭 攻擊+1, 調查+1的放大鏡, +1 sword. */
function cutBonus(words: Span): Listed {
  // Only the word for a roll tells a minus from the hyphen of a name.
  const isSign = ({ start }: Group) =>
    words.key[start] === '+' || rollAtEnd().test(words.key.slice(0, start).slice(-12).trim());
  const signs = words.outline().findAll(signed()).filter(isSign);
  const [first, last] = [signs[0], signs.at(-1)];
  if (!first || !last) return { name: words, said: [] };

  const link = pattern`^${HAN}{0,4}?的(?=.)`.exec(words.key.slice(last.end))?.[0].length;
  if (link)
    return { name: words.slice(last.end + link), said: [words.slice(0, last.end + link - 1)], leadsWithBonus: true };
  const rest = words.slice(last.end).trim();
  const [name, ...more] = rest.cut(/(?:^| )(?=to |on |for )/) ?? [rest];
  if (first.start === 0 && name.length > 0 && !name.has(rollAtEnd()))
    return { name, said: [joinSpans([words.slice(0, last.end), ...more], ' ')], leadsWithBonus: true };

  const before = words.slice(0, first.start).trim().key;
  const space = before.search(pattern`(?<=${HAN}) ${HAN}+$`);
  const roll = before.search(rollAtEnd());
  // 鍛造判定+1 and 對野獸攻擊+2 name no item.
  const isBonus = /^[判檢]定$/.test(before.slice(roll)) || words.startsWith('對 在 當 被 若 受到');
  const start = space > 0 ? space : roll < 0 ? before.length : isBonus ? 0 : roll;
  const named = words.slice(0, start).trim();
  const isGuess = start === roll && pattern`${HAN}{2}`.test(before.slice(roll - 1, roll + 1)) && !isThing(named);
  return { name: named, said: [words.slice(start).trim()], isGuess };
}

/** Parts a name from brackets around it or beside it, and from all that follows them. */
function cutBrackets(words: Span): Span[] {
  const group = words.groups().find(({ start }) => start === 0 || '([【'.includes(words.key[start]!));
  if (!group || words.key.startsWith('的', group.end)) return [words];
  const inside = words.slice(group.start + 1, group.end - 1).trim();
  const after = words.slice(group.end).trim(' :|,—-', ' ');
  if (group.start > 0) return [words.slice(0, group.start).trim(), words.slice(group.start, group.end), after];
  // (長弓)祖傳的弓 names the item first, but (攻擊+1)長弓 and (破舊)長弓 do not.
  const { name } = cutBonus(inside);
  const isNoName = name.length === 0 || name.has(/的$/) || (!isThing(name) && isThing(after) && !after.has('的'));
  const isAside = words.key.startsWith('(') && after.length > 0 && isNoName;
  const [one, other] = isAside ? [after, inside] : [inside, after];
  return [...(one.cut(/(?<=.)(?=\()/) ?? [one]), other];
}

function itemOf(piece: Span, ...more: Span[]): Listed {
  const count = new Count(piece);
  if (piece.is(countAlone())) return unnamed(piece, ...more);
  const [words, ...asides] = cutBrackets(count.cut(piece, TIMES, countBefore()));
  const { name, said, ...bonus } = cutBonus(count.cut(words!, TIMES));
  const bare = count.cut(name, TIMES, countAfter()).unwrapped();
  // A name in square brackets keeps them, to be noted.
  const plain = [...asides, ...more].map((aside) => (aside.is(/[【[]\D*/) ? aside : aside.unwrapped()));
  const rest = plain.map((aside) => count.cut(aside, countAlone()).trim(' :,', ' '));
  return { ...bonus, name: bare, count, said: [...said, ...rest].filter(({ length }) => length > 0) };
}

const separator = () =>
  pattern`、|[;。・]|,(?!\d{3})(?: and )?|(?<!\d)/|/(?!\d)|(?<=[】\]]) ?(?=[【\[])|(?<=\))(?: and |[和與及]?(?=${HAN}{1,8}\())`;
const conjunction = () => pattern`(?<=(?:${HAN}|\d){2}|\))${'以及 還有 和 與 及'}(?=${HAN}{2})| and (?=an? |some |\d)`;

/** Of some pieces, each is an item unless it only speaks of the one before: 「地圖 已經過期了」, 「鐵鎚 鍛造+1」. */
const itemsOf = (pieces: readonly Span[], areSpaced = false): Listed[] =>
  pieces.map((piece, i) => {
    const item = itemOf(piece);
    const isCheck = areSpaced && /\+\d$/.test(piece.key) && !isThing(item.name) && !pieces[i - 1]?.has(/[+(]/);
    return i > 0 && (isCheck || isRemark(item.name)) ? unnamed(piece) : item;
  });

function listOf(line: Span): Listed[] {
  const [title] = line.groups();
  if (title?.start === 0 && /^[【[(]/.test(line.key) && !/^ ?[、,]/.test(line.key.slice(title.end))) {
    const next = line.key.startsWith('(') ? /(?<=[)。;、, ])(?=\(\D+\))/ : /(?<=[】\]。;、, \d])(?=[【[])/;
    return line.split(next).map((piece) => itemOf(piece.trim(' ', ' 、,;')));
  }
  const described = line.cut(pattern`:|\||—+| - |(?<=${HAN}|\))(?:-+|→|=>?|~|\.{3}|…+) ?(?=${HAN})`);
  const pieces = (described?.[0] ?? line).trim(' ', ' .').split(separator());
  const last = pieces.pop();
  if (!last) return [unnamed(line)];
  // In 「長劍、盾牌：攻擊+1、防禦+1」 the words may speak of all of them.
  const isGuess = pieces.length > 0 && described?.[1].has(signed());
  if (described) return [...itemsOf(pieces), { ...itemOf(last, described[1]), isGuess }];
  if (pieces.length > 0) return itemsOf([...pieces, ...last.split(conjunction())]);
  const space = pattern`(?<=${HAN}|[\d)】\]]) (?=${HAN}|【)`;
  return last.split(conjunction()).flatMap((piece) => itemsOf(piece.split(space), true));
}

/** The items of a line: one with its description, or a list. */
export function itemsIn(line: Span): Listed[] {
  const [entry, details] = cutDetails(line, ITEM_DETAILS);
  if (details) {
    const count = new Count(entry);
    const [head, ...said] = entry.cut(/:/) ?? [entry];
    return [{ name: count.cut(head, TIMES), count, said, details }];
  }
  // A sentence on one thing: 長劍，祖父留下的。
  const sentence = /^[^、:【[(][^、:]*。$/.test(line.key) ? line.cut(/,(?=[^,]{0,40}的)/) : undefined;
  if (sentence && !/\+\d的/.test(line.key)) return [itemOf(...sentence)];
  const described = line.split(/[;。、,](?=[^;。、,:]{1,12}:)/);
  return (described.length > 1 && described.every((part) => part.cut(/:/)) ? described : [line]).flatMap(listOf);
}
