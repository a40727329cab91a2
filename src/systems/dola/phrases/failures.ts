import type { AnyFailure } from '../../../core/data/failure.js';
import type { PhraseContext } from '../../../text/context.js';
import type { DolaPhrases } from './types.js';

type Failures = DolaPhrases['failures'];

/** These quote an id that was asked for in vain. A name would tell of something that somebody else has. */
const NOT_FOUND = ['unknownSkill', 'unknownItem', 'unknownFeature', 'notDropped', 'reservedItemId'];

function namesIn(params: AnyFailure['params'], t: PhraseContext): AnyFailure['params'] {
  const { item, skill, cause, attribute } = params;
  const named = { ...params };
  if (typeof item === 'string') named.item = t.name('item', item);
  if (typeof skill === 'string') named.skill = t.name('skill', skill);
  if (typeof attribute === 'string') named.attribute = t.word('attributes', attribute);
  if (typeof cause === 'string') {
    const names = (['status', 'feature', 'item'] as const).map((kind) => t.name(kind, cause));
    named.cause = names.find((name) => name !== cause) ?? cause;
  }
  return named;
}

/** Phrases that are handed the names of items, skills and causes in place of their ids. */
export const withNames = (...tables: readonly [Failures, Partial<Failures>?]): Failures =>
  Object.fromEntries(
    Object.entries({ ...tables[0], ...tables[1] }).map(([code, phrase]) => [
      code,
      NOT_FOUND.includes(code)
        ? phrase
        : (params: AnyFailure['params'], t: PhraseContext) => phrase(namesIn(params, t) as never, t),
    ]),
  ) as Failures;
