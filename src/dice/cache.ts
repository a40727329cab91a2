import type { Result } from '../core/data/failure.js';

const ENTRIES = 1000;
const LONGEST = 200;

/** Remembers what `read` made of the latest short texts. Failures reach callers, and so are never shared. */
export function cached<A>(read: (text: string) => Result<A>): (text: string) => Result<A> {
  const known = new Map<string, Result<A>>();
  // The same text is often rolled many times in a row.
  let latestText = '';
  let latest: Result<A> | undefined;
  const lookUp = (text: string) => {
    let result = known.get(text);
    if (!result) {
      result = read(text);
      if (result._tag === 'Left' || text.length > LONGEST) return result;
      if (known.size === ENTRIES) known.clear();
      known.set(text, result);
    }
    latestText = text;
    return (latest = result);
  };
  return (text) => (text === latestText && latest ? latest : lookUp(text));
}
