import { causeOf } from './arguments.js';
import { checkFace, FaceList, type FaceSource } from './faces.js';
import { refuseCore } from '../data/messages.js';

/** A host's own dice: gives a whole number from 1 to `sides`. */
export type DiceFunction = (sides: number) => number;

/** The source of the faces or the dice function that a caller gave, if it gave one. */
export function givenDice(
  faces: readonly number[] | undefined,
  dice: DiceFunction | undefined,
): FaceSource | undefined {
  if (faces && dice) refuseCore('facesAndDice', {});
  return faces ? new FaceList(faces) : dice && hostDice(dice);
}

function hostDice(dice: DiceFunction): FaceSource {
  const rollOne = (sides: number) => {
    try {
      return dice(sides);
    } catch (error) {
      return refuseCore('hostDiceFailed', { cause: causeOf(error) }, ['dice']);
    }
  };
  return {
    draw: (count, sides) =>
      Array.from({ length: count }, (_, i) =>
        sides === 'F' ? checkFace(rollOne(3), 3, i) - 2 : checkFace(rollOne(sides), sides, i),
      ),
  };
}
