import type { Modifier } from '../../../core/model/modifier.js';
import type { PhraseContext } from '../../../text/context.js';
import type { Rolled } from './types.js';

/** A language's words for the parts of a roll. */
export interface RollWords {
  /** What a modifier comes from. `targets` is how many of the roll's targets the reader sees. */
  readonly source: (modifier: Modifier, t: PhraseContext, targets: number) => string;
  /** Follows `4d6`, and says why it is not the trait's own number of dice. */
  readonly diceChanged: (changes: readonly (Modifier & { readonly name: string })[]) => string;
  /** Follows the faces, if only the lower one counts. */
  readonly keeping: (face: number) => string;
  /** Leads from the natural faces to those that the modifiers made of them. */
  readonly becomes: string;
  readonly successes: (count: number) => string;
  readonly critical: string;
  readonly fumble: string;
  readonly fizzled: string;
}

/** What a roll's or a part's modifiers are called. */
export const sourceIn =
  (words: RollWords, roll: { readonly type: string; readonly targets?: readonly string[] }, t: PhraseContext) =>
  (modifier: Modifier): string =>
    words.source(modifier, t, roll.targets?.length ?? 0);

function rolledDice(words: RollWords, roll: Rolled, t: PhraseContext) {
  const { faces, adjusted = faces, diceModifiers = [] } = roll;
  const changes = diceModifiers.map((change) => ({ ...change, name: words.source(change, t, 0) }));
  const dice = changes.length === 0 || t.brief ? roll.dice : roll.dice + words.diceChanged(changes);
  const keepsLower = adjusted.length < faces.length && roll.type !== 'teamRolled';
  return { dice, faces, note: keepsLower ? words.keeping(Math.min(...faces)) : '' };
}

const criticalOrFumble = (words: RollWords, { critical, fumble }: Rolled, t: PhraseContext) =>
  critical ? t.strong(words.critical) : fumble ? t.strong(words.fumble) : '';

/** The details of a roll for a sum: its working, then any critical or fumble. */
export function summed(words: RollWords, roll: Rolled, t: PhraseContext): string[] {
  if (roll.fizzled) return [t.strong(words.fizzled)];
  const { modifiers, total } = roll;
  return [
    t.sum({ ...rolledDice(words, roll, t), modifiers, total }, sourceIn(words, roll, t)),
    criticalOrFumble(words, roll, t),
  ];
}

/** The details of a roll for successes: its faces, what its modifiers made of them, and the count. */
export function counted(words: RollWords, roll: Rolled, t: PhraseContext): string[] {
  if (roll.fizzled) return [t.strong(words.fizzled)];
  const { faces, adjusted = faces, modifiers, total } = roll;
  const natural = adjusted.length < faces.length ? [Math.min(...faces)] : faces;
  const changed = !t.brief && adjusted.some((face, i) => face !== natural[i]);
  const working = t.sum({ ...rolledDice(words, roll, t), modifiers }, sourceIn(words, roll, t));
  return [
    changed ? working + words.becomes + t.faces(adjusted) : working,
    total === undefined ? '' : t.strong(words.successes(total)),
    criticalOrFumble(words, roll, t),
  ];
}

/** The faces of a roll that is read in a way of its own. */
export const facesOnly = (words: RollWords, roll: Rolled, t: PhraseContext): string =>
  t.sum(rolledDice(words, roll, t));

/** Whether a "trait" is the one life of an actor without traits, or its hit points by house rule. */
export const isLife = (trait: string): boolean => trait === 'life' || trait === 'hp';

/** Why dice were lost. A summon costs one when it is made, and another when it falls. */
export const causeOf = <C extends string>(cause: C, { previous }: PhraseContext): C | 'summonLost' =>
  cause === 'summon' && previous?.type === 'defeated' ? 'summonLost' : cause;
