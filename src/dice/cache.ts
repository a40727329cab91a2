import type { Result } from '../core/failure.js';

const ENTRIES = 1000;
const LONGEST = 200;

/** Remembers what `read` made of the latest short texts. Failures reach callers, and so are never shared. */
export function cached<A>(read: (text: string) => Result<A>): (text: string) => Result<A> {
  const known = new Map<string, Result<A>>();
  const learn = (text: string) => {
    const result = read(text);
    if (result._tag === 'Right' && text.length <= LONGEST) {
      if (known.size === ENTRIES) known.clear();
      known.set(text, result);
    }
    return result;
  };
  return (text) => known.get(text) ?? learn(text);
}
