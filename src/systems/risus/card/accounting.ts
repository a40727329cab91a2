import { pattern, type Span } from './text/index.js';
import { HAN, NUMERAL } from './text/wording.js';
import { USE_LABELS } from './words/form.js';
import { STATUS_WORDS } from './words/rules.js';
import { CONTAINERS, COUNTERS, DICE_WORDS, GEAR, NUMBER_WORDS, OCCURRENCES, THINGS, UNITS } from './words/things.js';

/** Where text is kept: in a name, in a trait's or an item's use, in a companion's description, or in prose. */
export type Place = 'name' | 'traitUse' | 'itemUse' | 'petUse' | 'prose';

/** A number, a sign, a name in brackets or a status. */
const anywhere = () =>
  pattern`[【\[][^【】\[\]ꙮ]{1,60}[】\]]|[-+±]?\d+(?:[./d]\d+)*|[+±]|[加減]${NUMERAL}|${NUMERAL}${DICE_WORDS}|${STATUS_WORDS}`;
/** 一 alone is the article "a". */
const inNames = () =>
  pattern`${anywhere()}|(?<!第)(?!一[^十次迴])${NUMERAL}{1,3}(?:${CONTAINERS}|${COUNTERS}|${OCCURRENCES})`;
const inUses = () => pattern`${inNames()}|${NUMBER_WORDS}|${'twice double dozen plus minus'}`;
const BRACKETED = /[(「<][^()「」<>ꙮ]{1,16}[)」>]/;
/** Also the ways to start a trait that has no dice: (輕功), 輕功： and 輕功 between spaces. */
const inTraitUses = () =>
  pattern`${inUses()}|${BRACKETED}(?=:| ?${HAN})|(?<=^|[\n。、])${BRACKETED}|(?<=${HAN} )${HAN}{2,6}(?= ${HAN})|(?<=^|[\n。.,;、 ])(?!${USE_LABELS}:)[^\n。.,;、: ꙮ]{1,12}:`;
/** Also the rest of a list, as in 「長劍：遺物、盾牌」. */
const inItemUses = () => pattern`${inUses()}|(?<=[、,] ?)(?:(?!的)${HAN}){0,2}(?:${GEAR}|${THINGS})(?=$|[、,。(])`;

/** In a character's description or story, a date, an age or a size means just what it says. */
const measure = () => pattern`(?<![-+\d])\d[\d.,]{0,8} ?(?:多 ?)?${UNITS}|(?<=${'第 身高 體重 age aged'}[ :]{0,2})\d+`;

/**
 * The parts of a kept text that could mean something to the rules. What a reader has used is masked, so each of these
 * is something that the card says and the sheet does not do.
 */
export function unusedIn(text: Span, place: Place): string[] {
  const wanted = { name: inNames, traitUse: inTraitUses, itemUse: inItemUses, petUse: inUses, prose: anywhere }[
    place
  ]();
  return (place === 'prose' ? text.mask(measure()) : text).matches(wanted).map((found) => found.text);
}
