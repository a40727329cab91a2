import type { Item } from '../../model/content/item.js';
import type { Trait } from '../../model/content/trait.js';
import type { Notes } from '../notes.js';
import { idsIn, joinSpans, pattern, type Span } from '../text/index.js';
import { HAN, numberOf, NUMERAL } from '../text/wording.js';
import * as RULES from '../words/rules.js';
import { DICE_WORDS, NUMBER_WORDS } from '../words/things.js';
import { bonusSign, mayBeCondition, readBonuses } from './bonuses.js';

const earlier = (words: string | RegExp) => pattern`${words}[^,;。.\n]{0,24}`;
/** 「無法治癒」 and 「抵抗魔法」 name no ability to heal or to cast. */
const denial = () => pattern`${RULES.NEGATIONS}|${RULES.RESISTANCES}(?!耗竭)`;
const affirmed = (value: RegExp) => pattern`${value}(?<!${earlier(denial())})`;

const curedStatus = () => affirmed(pattern`${RULES.STATUS_WORDS}(?<=${earlier(RULES.CURES)})`);
const inflicting = () => pattern`(?!使用)${earlier(RULES.INFLICTS)}|${RULES.HITS}[時後會].{1,6}`;
const inflictedStatus = () =>
  affirmed(pattern`${RULES.STATUS_WORDS}(?:(?<=${inflicting()})|(?= ?(?:the |an? )?${RULES.TARGETS}| on hit))`);
const restoredDice = () =>
  affirmed(pattern`(?<=${RULES.RESTORES} ?)(?:[1-9]\d?|${NUMERAL}|${NUMBER_WORDS})(?![\d%次些切]|d\d|[-~.]\d)`);

/** A clause goes on past a comma between two rolls or statuses, and past a colon before a number. */
function clausesOf(use: Span): Span[] {
  const listed = pattern`(?<!${HAN})${RULES.ROLL_WORDS}|${RULES.STATUS_WORDS}`;
  const clause = pattern`(?:[^,;。:\n()【】\[\].!]|\.(?=\d)|:(?= ?[-+]?\d)|,(?<=${listed},)(?= ?${listed}))+`;
  return use.matches(clause).map((each) => each.trim());
}

/** Whether the clauses that have a `value` are all of one `form`, and no other clause sets a condition. */
function isCertain(use: Span, value: RegExp, form: RegExp): boolean {
  const filled = pattern`(?:${RULES.FILLERS}|${RULES.ON_USE}| ){0,6}${form}(?:${RULES.FILLERS}| ){0,3}`;
  return clausesOf(use).every((clause) => (clause.has(value) ? clause.is(filled) : !mayBeCondition(clause)));
}

/** The status that a hit inflicts, if the words name just one, and the words with that one masked. */
function readInflicts(name: Span, use: Span, line: number, notes: Notes): [string | undefined, Span] {
  const [status, another] = idsIn(RULES.STATUS_WORDS, joinSpans(use.matches(inflictedStatus()), ' '));
  if (!status || another) return [undefined, use];
  const form = pattern`${RULES.HITS}(?:${RULES.FILLERS}|${RULES.INFLICTS}|${RULES.TARGETS}(?:陷入)?|[後 ]){1,6}${RULES.STATUS_WORDS}`;
  if (!isCertain(use, inflictedStatus(), form)) notes.add(line, 'guessedInflicts', { name: name.text, status });
  return [status, use.mask(inflictedStatus())];
}

function guessTags(name: Span, use: Span): string[] {
  const said = use.mask(pattern`${denial()}[^,;。.\n]*|召喚[物獸師]`);
  const tags = new Set([...idsIn(RULES.TAGS_BY_NAME, name), ...idsIn(RULES.TAGS_BY_USE, said)]);
  const both = joinSpans([name, said], '\n');
  // The rule text calls the priest's 治癒 a spell. First aid is none, whatever verb describes it.
  const isMiracle = name.has('治癒') || both.has(RULES.PRAYERS) || (said.has('治癒') && !both.has(RULES.MEDICINE));
  return [...(tags.has('heal') && isMiracle ? tags.add('spell') : tags)];
}

/** What a trait's words say that it does. */
export function traitEffects(name: Span, use: Span, line: number, notes: Notes): Pick<Trait, 'tags' | 'inflicts'> {
  const tags = guessTags(name, use);
  for (const tag of tags) notes.add(line, 'guessedTag', { trait: name.text, tag });
  // The tags already let a trait cure statuses and resist exhaustion.
  const untagged = (tags.includes('heal') ? use.mask(curedStatus()) : use).mask(RULES.TAGS_BY_USE.will);
  const [inflicts, rest] = readInflicts(name, untagged, line, notes);
  notes.keep(line, name, 'name');
  notes.keep(line, rest, 'traitUse');
  return { tags: tags.length > 0 ? tags : undefined, inflicts };
}

/** What an item's words say that it does. */
export function itemEffects(name: Span, use: Span, line: number, notes: Notes): Omit<Item, 'name'> {
  const item = name.text;
  const bonuses = readBonuses(name, clausesOf(use), line, notes);

  const both = joinSpans([name, use], '\n');
  const cured = idsIn(RULES.STATUS_WORDS, joinSpans(both.matches(curedStatus()), ' '));
  const cures = [...new Set([...cured, ...idsIn(RULES.REMEDIES, both)])];
  const cure = pattern`${RULES.CURES}(?:${RULES.STATUS_WORDS}|${RULES.JOINERS}|[ ,])+`;
  const isSure = isCertain(use, curedStatus(), cure) && use.has(curedStatus());
  for (const status of cures) if (!isSure || !cured.includes(status)) notes.add(line, 'guessedCure', { item, status });

  const [restored, more] = use.matches(restoredDice());
  const heals = (restored && !more && numberOf(restored.key)) || undefined;
  if (heals && !isCertain(use, restoredDice(), pattern`${RULES.RESTORES} ?${restoredDice()} ?${DICE_WORDS}`))
    notes.add(line, 'guessedHeals', { item, dice: heals });

  const [inflicts, rest] = readInflicts(name, use.mask(curedStatus()), line, notes);
  notes.keep(line, name.mask(curedStatus()), 'name');
  notes.keep(line, (heals ? rest.mask(restoredDice()) : rest).mask(bonusSign()), 'itemUse');
  // An item with an effect needs a use, and 解毒草 has its use in its name.
  return { bonuses, heals, inflicts, ...(cures.length > 0 && { cures, use: use.text || item }) };
}
