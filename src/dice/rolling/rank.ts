const BIN_BITS = 7;
const tallies = new Int32Array(1 << BIN_BITS);

/** The value that sorting would put at `rank`. It is fastest if all values are from `low` to `high`. */
export function valueAtRank(values: readonly number[], rank: number, low: number, high: number): number {
  if (values.length < 8) return amongFew(values, rank);
  // Comparisons of random dice defeat the processor's branch prediction, so the values are tallied in equal bins instead.
  const shift = Math.max(0, 32 - Math.clz32(high - low) - BIN_BITS);
  const range = tallies.length << shift;
  tallies.fill(0);
  for (let i = 0; i < values.length; i++) {
    const offset = values[i]! - low;
    if (offset < 0 || offset >= range) return new Float64Array(values).sort()[rank]!;
    tallies[offset >> shift]!++;
  }
  let bin = 0;
  for (; rank >= tallies[bin]!; bin++) rank -= tallies[bin]!;
  const first = low + (bin << shift);
  if (shift === 0) return first;
  const inBin = new Array<number>(tallies[bin]!);
  for (let i = 0, next = 0; next < inBin.length; i++) {
    inBin[next] = values[i]!;
    next += +((values[i]! - low) >> shift === bin);
  }
  return valueAtRank(inBin, rank, first, first + (1 << shift) - 1);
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
