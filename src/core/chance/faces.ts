import { failuresOf, type MakeFailure, refusalsOf, type Refuse, describeValue } from '../data/failure.js';

/** A die's number of sides, or `'F'` for a Fudge die, whose faces are −1, 0 and 1. */
export type Sides = number | 'F';

/** Where faces come from. It raises a failure if it cannot give them. */
export interface FaceSource {
  /** A new list of `count` faces. */
  draw(count: number, sides: Sides): number[];
}

/** The failures of faces and generators. */
export const faceMessages = {
  tooFewFaces: (p: { given: number; dice: string }) => `${p.given} faces were given, and ${p.dice} is still to roll`,
  tooManyFaces: (p: { given: number; used: number }) =>
    `${p.given} faces were given, but only ${p.used} dice were rolled`,
  notAFace: (p: { got: string; die: string }) => `${p.got} is not a face of a ${p.die}`,
  notASeed: (p: { got: string }) => `a seed is a text of 1 to 1000 characters, such as freshSeed() gives, not ${p.got}`,
  notAGenerator: () => 'this is not a generator state; take one from seed() or from an earlier roll',
};

declare global {
  interface TrpgRulesFailures {
    face: typeof faceMessages;
  }
}

/** Makes one of the failures of faces and generators. */
export const faceFailure: MakeFailure<typeof faceMessages> = failuresOf(faceMessages);

const refuse: Refuse<typeof faceMessages> = refusalsOf(faceMessages);

/** Accepts a face that came from outside, if the die has it. */
export function checkFace(face: unknown, sides: Sides, index: number): number {
  const [lowest, highest] = sides === 'F' ? [-1, 1] : [1, sides];
  if (typeof face === 'number' && Number.isInteger(face) && face >= lowest && face <= highest) return face + 0;
  return refuse('notAFace', { got: describeValue(face), die: `d${sides}` }, ['faces', index]);
}

/** Faces given in advance, which must be used up exactly. */
export class FaceList implements FaceSource {
  private used = 0;

  constructor(private readonly faces: readonly unknown[]) {}

  /** How many faces are still unused. */
  get left(): number {
    return this.faces.length - this.used;
  }

  draw(count: number, sides: Sides): number[] {
    if (count > this.left) {
      refuse('tooFewFaces', { given: this.faces.length, dice: `${count - this.left}d${sides}` }, ['faces']);
    }
    const faces = new Array<number>(count);
    for (let i = 0; i < count; i++) faces[i] = checkFace(this.faces[this.used], sides, this.used++);
    return faces;
  }

  /** Refuses faces that were left over. */
  finish(): void {
    if (this.left > 0) refuse('tooManyFaces', { given: this.faces.length, used: this.used }, ['faces']);
  }
}

/** Refuses faces that these dice cannot show. */
export function checkFaces(faces: readonly unknown[], count: number, sides: Sides): void {
  const typed = new FaceList(faces);
  typed.draw(count, sides);
  typed.finish();
}
