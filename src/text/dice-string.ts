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

/** The dice that dice-box-threejs has, by their number of faces. Its d100 is the ten-sided die for the tens. */
const RENDERED: readonly Sides[] = [1, 2, 'F', 3, 4, 6, 8, 100, 10, 12, 20];

/** A d100 as two dice. The renderer takes 100 for the face "00", and 10 for "0". */
const asRendered = (die: ShownDie): ShownDie[] =>
  die.sides === 100
    ? [
        { sides: 100, face: die.face - (die.face % 10) || 100 },
        { sides: 10, face: die.face % 10 || 10 },
      ]
    : [die];

/**
 * Dice as dice-box-threejs takes them: the dice, and then their faces in that order, as in `2d6+1d20@2,5,17`. It takes
 * an event, a list of events, or the dice of `diceOf`. Dice that the renderer lacks are left out, and with none it gives `null`.
 */
export function diceString<E extends BaseEvent>(source: E | readonly E[] | readonly ShownDie[]): string | null {
  // In a list, the event of the roll itself has the faces of physical dice again.
  const sources = Array.isArray(source) ? source.filter((one?: BaseEvent) => one?.type !== 'physicalRoll') : [source];
  const dice = sources.flatMap(diceIn).flatMap(asRendered);
  const groups = RENDERED.map((sides) => dice.filter((die) => die.sides === sides)).filter(({ length }) => length > 0);
  if (groups.length === 0) return null;
  const notation = groups.map((group) => `${group.length}d${group[0]!.sides}`.toLowerCase());
  return `${notation.join('+')}@${groups.flatMap((group) => group.map(({ face }) => face)).join()}`;
}
