/** The greatest number from `low` to `high` that `fits`, or `low` if no greater one does. */
export function greatest(low: number, high: number, fits: (n: number) => boolean): number {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
