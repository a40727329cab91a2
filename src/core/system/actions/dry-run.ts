import type { FaceSource } from '../../chance/faces.js';
import { caught, type Failure } from '../../data/failure.js';

/** Tries a command, and gives its refusal or `null`. */
export type DryRun = (command: Readonly<Record<string, unknown>>) => Failure | null;

const FIRST_ROLL = /* @__PURE__ */ new Error('a dry run has reached its first roll');

const NO_DICE: FaceSource = {
  draw(count) {
    if (count === 0) return [];
    throw FIRST_ROLL;
  },
};

/** The refusal of a command that `run` plays with the dice it is given. Rules refuse before they roll, so it stops there. */
export function refusalOf(run: (dice: FaceSource) => unknown): Failure | null {
  try {
    run(NO_DICE);
    return null;
  } catch (thrown) {
    return thrown === FIRST_ROLL ? null : caught(thrown);
  }
}
