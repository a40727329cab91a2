import type { Modifier } from '../../../core/model/modifier.js';
import type { PhraseContext } from '../../../text/context.js';
import type { D20Rolled, Seen } from './types.js';

/** A language's words for the parts of a roll. */
export interface RollWords {
  readonly stone: (item: string) => string;
  readonly takeTen: string;
  readonly gm: string;
  /** What keeps an amount from falling below 0. */
  readonly limit: string;
  /** Follows two faces, and says which of them counts. */
  readonly keeping: (face: number, mode: 'advantage' | 'disadvantage') => string;
  readonly fumble: string;
  readonly natural20: string;
}

/** What an actor's modifiers are called. A term of a formula may name several attributes, as `str+dex`. */
const sourceFor =
  (words: RollWords, actor: string, t: PhraseContext) =>
  ({ source, name }: Modifier): string => {
    if (source === 'takeTen' || source === 'gm' || source === 'limit') return words[source];
    if (name === null) return '';
    if (source === 'attribute')
      return name
        .split('+')
        .map((attribute) => t.word('attributes', attribute))
        .join('+');
    if (source === 'stone') return words.stone(t.name('item', name, actor));
    return source === 'item' || source === 'status' || source === 'feature' ? t.name(source, name, actor) : name;
  };

/** The details of a d20: its working, then any fumble or natural 20. */
export function d20(words: RollWords, roll: D20Rolled, t: PhraseContext): string[] {
  const { mode, faces } = roll;
  const kept = (mode === 'advantage' ? Math.max : Math.min)(...faces);
  const note = mode === 'advantage' || mode === 'disadvantage' ? words.keeping(kept, mode) : '';
  const luck = roll.fumble ? t.strong(words.fumble) : roll.natural20 ? t.strong(words.natural20) : '';
  return [t.sum({ ...roll, note }, sourceFor(words, roll.actor, t)), luck];
}

/** The working of damage, healing or an enhancement. */
export function amount(
  words: RollWords,
  roll: Seen<'damageRolled' | 'hazardRolled' | 'healingRolled' | 'enhanced'>,
  t: PhraseContext,
): string {
  const { notation = '' } = roll;
  // In `1d8+2` the 2 needs no label. In `4d6kh3` or `1d6-1d4` the difference from the faces does.
  const label = !notation.includes('@') && /[^\dd\s+-]|-\s*\d*d/i.test(notation) ? notation : '';
  const other = sourceFor(words, roll.actor, t);
  return t.sum(roll, (modifier) => (modifier.source === 'notation' ? label : other(modifier)));
}

/** What a target's effects did to the damage that it took, by name. */
export const changesTo = (words: RollWords, { actor, modifiers = [] }: Seen<'damaged'>, t: PhraseContext) =>
  modifiers
    .filter(({ value }) => value !== 0)
    .map((change) => ({ ...change, name: sourceFor(words, actor, t)(change) }));

/** Whether an event of a long rest found nothing to restore, and so need not be told. */
export const isIdleRest = (amount: number | undefined, { previous }: PhraseContext): boolean =>
  amount === 0 && (previous?.type === 'rested' || previous?.type === 'healed');

/** Whether the event before has already said that an item changed hands. */
export const wasHandedOver = ({ previous }: PhraseContext): boolean =>
  previous?.type === 'itemGiven' || previous?.type === 'itemPickedUp';

/** Whether damage that is rolled now comes from a status or a feature as a turn begins, and not from an attack. */
export const isOngoing = ({ previous }: PhraseContext): boolean =>
  previous?.type === 'statusTicked' || previous?.type === 'turnStarted';

/** Whether what is rolled now comes from a trigger, which the event before has named. */
export const isTriggered = ({ previous }: PhraseContext): boolean => previous?.type === 'triggered';

/** The name of the feature or the status whose trigger took effect, for a seat that may know it. */
export const triggerName = ({ actor, feature, status }: Seen<'triggered'>, t: PhraseContext): string | undefined =>
  feature ? t.name('feature', feature, actor) : status ? t.name('status', status, actor) : undefined;

/** An event about an item. One that other sides get has the item's name, since they cannot see the sheet. */
export type ItemEvent = { readonly actor: string; readonly quantity?: number } & (
  { readonly name: string } | { readonly item: string }
);

export const itemName = (event: ItemEvent, t: PhraseContext): string =>
  'name' in event ? event.name : t.name('item', event.item, event.actor);

/** Whether a roll has neither dice nor numbers to show, as an NPC's has for a seat. The events around it say enough. */
export const isBlank = ({ dice, total }: D20Rolled, { previous }: PhraseContext): boolean =>
  dice === '' && total === undefined && previous !== undefined;
