/** Values below this are tallied. */
const SMALL = 128;
const tallies = new Int32Array(SMALL);

/** The value that sorting would put at `rank`. */
export function valueAtRank(values: readonly number[], rank: number): number {
  if (values.length < 8) return selected(values.slice(), rank);
  // Comparisons of random dice defeat the processor's branch prediction, so small values are tallied instead.
  tallies.fill(0);
  for (let i = 0; i < values.length; i++) {
    const value = values[i]!;
    if (value < 0 || value >= SMALL) return new Float64Array(values).sort()[rank]!;
    tallies[value]!++;
  }
  let value = 0;
  for (let seen = tallies[0]!; seen <= rank; seen += tallies[value]!) value++;
  return value;
}

/** Quickselect, which reorders the list. Only for short ones, since chosen faces could make it quadratic. */
function selected(values: number[], rank: number): number {
  for (let low = 0, high = values.length - 1; low < high;) {
    const pivot = values[rank]!;
    let i = low;
    let j = high;
    while (i <= j) {
      while (values[i]! < pivot) i++;
      while (values[j]! > pivot) j--;
      if (i > j) break;
      const swapped = values[i]!;
      values[i++] = values[j]!;
      values[j--] = swapped;
    }
    if (j < rank) low = i;
    if (rank < i) high = j;
  }
  return values[rank]!;
}
