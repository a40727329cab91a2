// What kind of thing a few words are: a name, a heading, a remark.
import * as FORM from '../words/form.js';
import { GEAR, NUMBER_WORDS, THINGS } from '../words/things.js';
import { pattern } from './patterns.js';
import type { Span } from './span.js';

export const HAN = /[\u3400-\u9fff]/;
export const NUMERAL = /[一二兩三四五六七八九十]/;
const number = () => pattern` ?(?:\d|${NUMERAL}){1,4}`;

/** Whether a field was answered with "none". */
export const isNothing = (value: Span): boolean =>
  value.is(pattern`[(【]? ?(?:${FORM.FOR_NOW}?${FORM.NOTHING}(?:寵物|召喚物|道具)?|[-—x×/0]{0,4}) ?[)】]?[ 。.!~]*`);

/** Whether a list was answered with "none" in more words: 無（之後再養）, 不會召喚. */
export const isDenial = (value: Span): boolean =>
  !value.key.includes('、') &&
  (value.startsWith(pattern`\(?${FORM.FOR_NOW}?(?:${FORM.NOTHING} ?(?:[(,;。—]|- )|${FORM.DENIALS}${FORM.HAVING})`) ||
    value.has(pattern`${'什麼 甚麼 啥'}[都也]沒有?帶?。?$`));

export const isTotal = (words: Span): boolean =>
  words.startsWith(pattern`${FORM.TOTALS}(?! [a-z])|共${number()}|[共等]$`);

/** Whether words are a heading or a total, and so never a trait: 第3章, 合計, Level. */
export const isHeading = (words: Span): boolean =>
  isTotal(words) ||
  words.is(pattern`(?:${FORM.HEADINGS}|.{0,8}(?:角色|人物)卡|(?:分給|分配).{0,3})[ .]?#?${number()}?`) ||
  words.startsWith(pattern`第${number()}${FORM.CHAPTERS}(?:$|[ :])|${FORM.CHAPTERS} \d|.{0,3}(?:無|沒有)特徵`);

/** Whether a forum or a chat printed this line around a post: buttons, a post's number, a poster and a time. */
export const isPrintedBySite = (line: Span): boolean =>
  line.startsWith(pattern`${FORM.STAMPS}|(?:${FORM.BUTTONS}[ |]*)+$|#\d+$|\d+ ?[#樓]$`) ||
  line.is(pattern`[^:]{0,60}(?:${FORM.DAYS}|\d[-/]\d\d?[-/]\d{1,4},?)\D{0,4}\d\d?(?::\d\d){1,2} ?(?:[ap]m)?`);

/** Whether words are said to the other people at the table. */
export const isChatter = (words: Span): boolean => words.has(pattern`^${FORM.GREETINGS}|^請(?![帖柬])|${FORM.THANKS}`);

/** Whether words are short enough for a name, and no sentence. */
export function isNameLike(words: Span): boolean {
  const { key } = words;
  if (key.length > 120 || !words.has(pattern`\p{L}`) || /[。!?;:…]|[a-z]{4}\.(?: |$)/.test(key)) return false;
  const characters = words.findAll(HAN).length;
  return characters === 0 ? key.split(' ').length <= 16 : characters <= 16 && !key.includes(',');
}

/** Whether words end in the name of a thing that people carry. */
export const isThing = (words: Span): boolean => words.has(pattern`(?:${GEAR}|${THINGS})(?:$| of )`);

/** Whether words say something about a thing, rather than name one. */
export const isRemark = (words: Span): boolean =>
  words.has(pattern`${FORM.REMARKS}|${HAN}{3}[了的]。?$`) ||
  (words.startsWith(pattern`${FORM.REMARK_STARTS}|[可會能是]${HAN}{4}`) && !isThing(words));

/** Whether words are a remark, a clause with a subject, or more than a name has. */
export const isClause = (words: Span): boolean =>
  isRemark(words) || words.startsWith(pattern`${FORM.PRONOUNS}(?!的)${HAN}{6}|${'i he she they it'} |(?:[^ ]+ ){8}`);

/** The words after 效果： or the like, if a line starts so. */
export const afterUseLabel = (line: Span): Span | undefined => line.cut(pattern`^${FORM.USE_LABELS} ?:`)?.[1];

/** A number in digits, in Chinese up to 99, or in English from two to twelve. "A few" gives 0. */
export function numberOf(word: string): number {
  if (/\d/.test(word)) return Number(word);
  if (/[a-z]/.test(word)) return NUMBER_WORDS.split(' ').indexOf(word.replace(/s$/, '')) + 2;
  const digitOf = (digit = '') => '〇一二三四五六七八九'.indexOf(digit.replace('兩', '二')[0] ?? '〇');
  const [tens, ones] = word.split('十').map(digitOf);
  return Math.max(0, ones === undefined ? tens! : 10 * (tens || 1) + ones);
}
