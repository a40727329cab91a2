/** A text counts as one value for each this many characters. */
const CHARACTERS_A_VALUE = 16;

/**
 * How many values some JSON holds, as a measure of the work that reading it takes.
 * Counting stops past `max`, so unchecked input may be of any size, and may hold a cycle.
 */
export function sizeOf(json: unknown, max = Infinity): number {
  const pending = [json];
  let size = 1;
  while (pending.length > 0 && size <= max) {
    const value = pending.pop();
    if (typeof value === 'string') size += value.length / CHARACTERS_A_VALUE;
    if (typeof value !== 'object' || value === null) continue;
    const parts: readonly unknown[] = Array.isArray(value) ? value : Object.values(value);
    if ((size += parts.length) <= max) for (const part of parts) pending.push(part);
  }
  return size;
}
