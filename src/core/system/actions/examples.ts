import type { AmountCandidate, Cell } from './action.js';
import type { CellFieldDraft, FieldDraft } from './draft.js';

/** Up to `most` ways to share a total among candidates. The first gives the earliest candidates all that they take. */
export function waysToShare(
  candidates: readonly AmountCandidate[],
  total: number,
  most: number,
): Record<string, number>[] {
  const ways: Record<string, number>[] = [];
  const share = (i: number, left: number, room: number, amounts: [string, number][]): void => {
    if (left === 0) return void ways.push(Object.fromEntries(amounts));
    const { value, max } = candidates[i]!;
    for (let n = Math.min(left, max); n >= Math.max(0, left - (room - max)) && ways.length < most; n--) {
      share(i + 1, left - n, room - max, n === 0 ? amounts : [...amounts, [value, n]]);
    }
  };
  const room = candidates.reduce((sum, { max }) => sum + max, 0);
  share(0, total, room, []);
  return ways;
}

function exampleCells({ cells, anyWithin, example }: CellFieldDraft): readonly Cell[] {
  if (example) return [example];
  if (anyWithin === undefined) return cells().slice(0, 1);
  const taken = new Set(cells().map(String));
  let x = 0;
  while (taken.has(`${x},0`)) x++;
  return [[x, 0]];
}

/** The values to try a field with, when it is no actor. A pick of a list is given without the list. */
export function examplesOf(field: Exclude<FieldDraft, { kind: 'actor' }>): readonly unknown[] {
  switch (field.kind) {
    case 'option':
      return field.pool.map(({ value }) => value);
    case 'cell':
      return exampleCells(field);
    case 'number':
      return [Math.min(field.max, Math.max(field.min, 1))];
    case 'amounts':
      return waysToShare(field.candidates, field.total ?? 0, 1);
    case 'flag':
      return [true];
    case 'text':
      return [field.example ?? '…'];
    case 'faces':
      return [Array.from({ length: field.count }, () => 1)];
    case 'data':
      return [field.example];
  }
}
