// Tells a comment from notation that could not be read. The patterns are for normalized text with single spaces.
import { describeValue } from '../../core/data/failure.js';
import { refuseAt } from '../messages.js';
import type { Scanner } from './scanner.js';

const anyOf = (...patterns: readonly RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'u');

export const DICE = anyOf(/(?<![a-z&'’])d(?: ?[\d%(@]|f(?![a-z]))/, /\d(?:df|d(?![a-z])|[bw]\d| ?面骰)/);

/** A number, or a modifier of this or another roller, as the first word. */
const STARTS_LIKE_NOTATION = anyOf(
  /^\p{N}(?!\d*(?:st|nd|rd|th)\b)/u,
  /^(?:(?:[kdp][hl]|r[or]|xo|c[sf])+|[b-hj-z])(?![a-z&'’]|-[a-z])/,
  /^(?:[ai]|km|ra|ce|s[fad]|m[iast]|ie|uo|min|max|keep|drop|re-?roll|explode) ?[\d<>=@]/,
  /^(?:m[ia]|(?:min|max|sa|sd|mt|uo|explode|exploding)$)(?![a-z])/,
  /^(?:(?:keep|drop) (?:the )?(?:high|low|best|worst)|round(?:ed)? (?:up|down))/,
  /^(?:dis)?advantage/,
  /^(?:[優优劣][勢势]|[取去]掉?最?[高低大小]|向[上下]取|[無无][條条]件)/,
  /^[加減减乘除][上以去]?[一二兩两三四五六七八九十]/,
  /^(?:(?:取|保留|去掉|重骰|重[擲掷])[前後后]? ?[\d一二兩两三四五六七八九十]|ー ?\d)/,
  /^(?:(?:[減减折]半|[加翻雙双兩两二三四五十]倍)(?!\p{L})|(?:halved|doubled|tripled)\b)/u,
);

/** Modifiers that are no words, wherever they stand. */
const MODIFIER = /\b(?:(?:adv|dis|k[hl])\b|(?:[kd][hl]|r[or]|cs)\d)/;

const OPERATOR_AND_NUMBER = anyOf(
  /(?:[\p{Sm}\p{Pd}*/%^·✕✖➕➖➗﹡]|[加減减乘除][上以去]?)[ ([\uFE0F]*[\p{N}@]/u,
  /(?<![a-z])(?:x|plus|minus|times|(?:divided|multiplied) by)[ (]*[\d@]/,
  /\d ?(?:[+*倍]|x(?![a-z]))/,
  /\b(?:plus|minus|times|(?:divided|multiplied) by) (?:one|two|three|four|five|six|seven|eight|nine|ten)\b/,
  /(?:[大小高低等][於于]|\b(?:(?:less|more|greater) than|at (?:least|most))) ?\d/,
);

/** A comment needs a space before it, unless it starts with punctuation or in a script that uses no spaces. */
const SET_APART = /^(?:[ #\u3001-\u9fff\uac00-\ud7af]|[,:;(] ?\p{L})/u;

/** What is in brackets is a remark, but counts as a number if it starts like one. */
const withoutBrackets = (words: string) =>
  words.replace(/\([^()]*\)|\[[^[\]]*\]|「[^「」]*」/g, (remark) => (/^.\P{L}*\d/u.test(remark) ? ' 0 ' : ' '));

/** Reads the rest of the text as a comment, or refuses it if it could have been meant as part of the roll. */
export function readComment(scanner: Scanner): string | undefined {
  const position = scanner.afterSpaces();
  if (position === scanner.text.length) return undefined;
  const typed = scanner.text.slice(position).trim();
  const rest = scanner.normalized.slice(scanner.position);
  const words = rest.split('#', 1)[0]!.replace(/ +/g, ' ').trim();
  if (words === '') return typed.slice(1).trim() || undefined;

  const params = { got: describeValue(typed) };
  const outside = withoutBrackets(words);
  const fromFirstWord = (text: string) => text.replace(/^[^\p{L}\p{N}]+/u, '');
  if (DICE.test(words)) refuseAt(position, 'diceInComment', params);
  if (OPERATOR_AND_NUMBER.test(outside)) refuseAt(position, 'arithmeticInComment', params);
  if (/^(?:!|[ (+-]*@)/.test(words) || MODIFIER.test(outside) || STARTS_LIKE_NOTATION.test(fromFirstWord(words))) {
    refuseAt(position, 'modifierInComment', params);
  }
  if (!SET_APART.test(rest)) refuseAt(position, 'notationLeftOver', params);
  return /^[,:;]/.test(rest) ? typed.slice(1).trim() : typed;
}
