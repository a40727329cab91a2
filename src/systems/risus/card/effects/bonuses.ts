import type { Item } from '../../model/content/item.js';
import type { Notes } from '../notes.js';
import { globalOf, idsIn, joinSpans, pattern, type Span } from '../text/index.js';
import { HAN, isRemark, numberOf } from '../text/wording.js';
import { CONDITIONS, FILLERS, JOINERS, LIKE_ATTACK, NOT_ROLLS, ROLL_WORDS, STATUS_WORDS } from '../words/rules.js';
import { DICE_WORDS, GEAR } from '../words/things.js';

/** +2, -1, 加一 or 修正值2, but not the 3 of 1-3, of 1d6+3 or of AK-3. */
export const signed = (): RegExp =>
  pattern`(?<!\d|\dd)(?:\+ ?|(?<![a-z])-|[加減](?!.[個些倍把]|.點.)|(?<=${ROLL_WORDS}(?:判定)?)${'提升 提高 增加'}|(?<=修正值?|加值)[:為 ]?)(?:\d{1,3}|[一二兩三])(?![\d%]|d\d|\.\d)`;
/** The same, unless it adds to hit points or the like. */
export const bonusSign = (): RegExp => pattern`(?=[-+加減提增:為 \d])(?<!${NOT_ROLLS} ?)${signed()}(?! ?${NOT_ROLLS})`;

const filler = () => pattern`${FILLERS}|[ :、/]`;

/** Its `rolls` are empty if the words do not say what it is for. */
type Bonus = { readonly value: number; readonly rolls: readonly string[]; readonly isKnownForm: boolean };

/** The rolls that words name, and whether they say nothing else: 被攻擊時, 攻擊、防禦, "to attack rolls". */
function rollsIn(words: Span): Omit<Bonus, 'value'> {
  const named = words.matches(ROLL_WORDS).map((found) => {
    const roll = Object.entries(ROLL_WORDS).find(([, list]) => found.is(list))![0];
    return roll === 'label' ? found.text : roll;
  });
  const form = words.key
    .replace(globalOf(pattern`${JOINERS}|(?<=${HAN}) (?=${HAN})|(?<=攻)(?=防)`), ',')
    .replace(globalOf(pattern`${ROLL_WORDS}`), 'R')
    .replace(globalOf(pattern`${FILLERS}|[ :]`), '');
  if (/^,*R(?:,+R)*,*$/.test(form)) return { rolls: [...new Set(named)], isKnownForm: !words.has('或 or') };
  // Alone, 攻 and 防 are more likely a part of another word.
  if (named.length > 0 && words.has(pattern`(?![攻防](?![擊禦守防]))${ROLL_WORDS}`))
    return { rolls: form.includes('R,R') ? named : named.slice(0, 1), isKnownForm: false };
  const [label] = words.slice(-40).matches(pattern`(?!${filler()})(?<=^${filler()}{0,6}).+?(?=${filler()}{0,6}$)`);
  const guess = words.has(LIKE_ATTACK) ? ['attack'] : label?.has(pattern`\p{L}`) ? [label.text] : [];
  return { rolls: guess, isKnownForm: false };
}

/** The bonuses of one clause. Each takes the words before it or, if there are none, those after it. */
function bonusesIn(clause: Span): Bonus[] {
  let from = 0;
  return clause.findAll(bonusSign()).map(({ start, end }, i, signs) => {
    const found = clause.slice(start, end);
    const [before, after] = [clause.slice(from, start), clause.slice(end, signs[i + 1]?.start)];
    const read = rollsIn(before);
    const isAfter = read.rolls.length === 0 || after.startsWith(pattern` (?:bonus )?${'to on for when'} `);
    const takesBoth = isAfter || i === signs.length - 1;
    from = takesBoth ? end + after.length : end;
    const { rolls } = isAfter ? rollsIn(after) : read;
    const { isKnownForm } = rollsIn(takesBoth ? joinSpans([before, after.mask(pattern`^ ?${DICE_WORDS}`)]) : before);
    const size = numberOf(found.key.replace(/^[^\d一二兩三]+/, ''));
    return { value: /^[-減]/.test(found.key) ? -size : size, rolls, isKnownForm };
  });
}

/** Whether a clause may limit an effect in another: it has a word such as 只 or "when", or is a short tag such as 水中. */
export const mayBeCondition = (clause: Span): boolean =>
  !clause.has(pattern`${signed()}|${STATUS_WORDS}|${DICE_WORDS}`) &&
  (clause.has(CONDITIONS) || (clause.is(pattern`(?!.*的)${HAN}{1,4}|[a-z]+(?:[ -][a-z]+)?`) && !isRemark(clause)));

/** An item's bonuses. One is certain if its clause is a known form, and no other clause sets a condition. */
export function readBonuses(name: Span, clauses: readonly Span[], line: number, notes: Notes): Item['bonuses'] {
  const hasCondition = clauses.some(mayBeCondition);
  const written = clauses.flatMap(bonusesIn);
  const [usual] = idsIn(GEAR, name);
  const bonuses = new Map<string, number>();
  // 「長劍+2：攻擊判定+2」 says one thing twice.
  const explained = new Set(written.filter(({ rolls }) => rolls.includes(usual ?? rolls[0]!)).map((one) => one.value));
  for (const { value, rolls, isKnownForm } of written) {
    if (value === 0 || (rolls.length === 0 && explained.has(value))) continue;
    for (const roll of rolls.length > 0 ? rolls : [usual ?? 'check']) {
      if (!isKnownForm || hasCondition || bonuses.has(roll))
        notes.add(line, 'guessedBonus', { item: name.text, roll, bonus: value });
      bonuses.set(roll, (bonuses.get(roll) ?? 0) + value);
    }
  }
  return bonuses.size > 0 ? Object.fromEntries(bonuses) : undefined;
}
