let cells = 0;

/**
 * Reports the cells that a search of a map has covered, or a bot's work that takes as long. Odds and advice cannot see that work from outside a rule.
 * They give the same answer each time only if the count is the same, so a cached search must report it again.
 */
export function countSearch(covered: number): void {
  cells += covered;
}

/** The cells that searches have covered since this was last called. No outcome of a rule depends on it. */
export function takeSearchCount(): number {
  const count = cells;
  cells = 0;
  return count;
}
