import { describeValue, type Path } from '../data/failure.js';
import { refuseCore } from '../data/messages.js';

type Sided = { readonly side: string };

/** A side's name without case, width, spaces, invisible characters and full stops. */
const normalizeSide = (side: string) =>
  side
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}.。]/gu, '');

function sameSides(before: readonly Sided[], after: readonly Sided[]): boolean {
  for (let i = 0; i < after.length; i++) if (after[i] !== before[i] && after[i]!.side !== before[i]?.side) return false;
  return true;
}

/** Refuses a side that is new in `after` and looks like another: one actor on `Party` would fight the `party`. */
export function checkNewSides(before: readonly Sided[], after: readonly Sided[], path?: (index: number) => Path): void {
  if (before === after || sameSides(before, after)) return;
  const old = new Set(before.map(({ side }) => side));
  const kept = after.map(({ side }) => side).filter((side) => old.has(side));
  const spellings = new Map([...new Set(kept)].map((side) => [normalizeSide(side), side]));
  for (const [index, { side }] of after.entries()) {
    if (old.has(side)) continue;
    const first = spellings.get(normalizeSide(side)) ?? side;
    if (first !== side)
      refuseCore('sidesAlike', { one: describeValue(first), other: describeValue(side) }, path?.(index));
    spellings.set(normalizeSide(side), side);
  }
}
