/** Values below this are tallied. */
const SMALL = 128;
const tallies = new Int32Array(SMALL);

/** The value that sorting would put at `rank`. */
export function valueAtRank(values: readonly number[], rank: number): number {
  if (values.length < 8) return amongFew(values, rank);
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

/** Compares every pair, with no branch. */
function amongFew(values: readonly number[], rank: number): number {
  let found = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i]!;
    let before = 0;
    for (let j = 0; j < i; j++) before += +(values[j]! <= value);
    for (let j = i + 1; j < values.length; j++) before += +(values[j]! < value);
    found += i * +(before === rank);
  }
  return values[found]!;
}
