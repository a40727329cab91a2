import type { BaseEvent } from '../core/model/event.js';
import type { Sides } from '../core/chance/faces.js';

/** One die and what it showed, such as `diceOf` lists. */
export interface ShownDie {
  readonly sides: Sides;
  readonly face: number;
}

function diceIn(source: unknown): ShownDie[] {
  const { dice, faces, sides, face } = (source ?? {}) as Readonly<Record<string, unknown>>;
  if (typeof face === 'number' && (sides === 'F' || typeof sides === 'number')) return [{ sides, face }];
  if (typeof dice !== 'string' || !Array.isArray(faces)) return [];
  let used = 0;
  return [...dice.matchAll(/(\d+)d(\d+|F)/g)].flatMap(([, count, size]) =>
    (faces as number[])
      .slice(used, (used += Number(count)))
      .map((face) => ({ sides: size === 'F' ? size : Number(size), face })),
  );
}

/**
 * Dice as 3D renderers take them: plain dice from the smallest to the largest, then the faces in that order, as in
 * `2d6+1d20@2,5,17`. It takes an event, a list of events, or the dice of `diceOf`, and gives `null` if there are no dice.
 */
export function diceString<E extends BaseEvent>(source: E | readonly E[] | readonly ShownDie[]): string | null {
  // In a list, the event of the roll itself tells of physical dice again.
  const sources = Array.isArray(source) ? source.filter((one?: BaseEvent) => one?.type !== 'physicalRoll') : [source];
  const bySize = new Map<Sides, number[]>();
  for (const { sides, face } of sources.flatMap(diceIn)) {
    if (!bySize.has(sides)) bySize.set(sides, []);
    bySize.get(sides)!.push(face);
  }
  if (bySize.size === 0) return null;
  const size = (sides: Sides) => (sides === 'F' ? 0 : sides);
  const groups = [...bySize].sort(([a], [b]) => size(a) - size(b));
  return `${groups.map(([sides, faces]) => `${faces.length}d${sides}`).join('+')}@${groups.flatMap(([, faces]) => faces).join()}`;
}
