/** A number with at most this many decimals. */
export const decimal = (value: number, digits = 1): string =>
  value.toLocaleString('en', { maximumFractionDigits: digits, signDisplay: 'negative' });

/** A chance as a percentage. Only what is impossible shows as 0%, and only what is certain as 100%. */
export function percent(chance: number, digits = 0): string {
  const least = 10 ** -digits;
  const value = 100 * chance;
  if (value > 0 && value < least / 2) return `<${decimal(least, digits)}%`;
  if (value < 100 && value >= 100 - least / 2) return `>${decimal(100 - least, digits)}%`;
  return `${value.toFixed(digits)}%`;
}

/** A number with its sign, as a bonus is written. */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
