import { Roller } from '../../../core/chance/chance.js';
import type { FaceSource } from '../../../core/chance/faces.js';
import type { TypeOf } from '../../../core/data/codec.js';
import type { BaseActor } from '../../../core/model/actor.js';
import type { drawnFaces } from '../../../core/model/hosting-events.js';

/** The faces that one actor drew for one purpose. */
export type DrawnFaces = TypeOf<typeof drawnFaces>;

const keyOf = ({ actor, purpose, sides }: Omit<DrawnFaces, 'faces'>) => JSON.stringify([actor, purpose, sides]);

function facesByKey(rolls: readonly DrawnFaces[]): Map<string, number[]> {
  const byKey = new Map<string, number[]>();
  for (const roll of rolls) {
    const faces = byKey.get(keyOf(roll)) ?? [];
    for (const face of roll.faces) faces.push(face);
    byKey.set(keyOf(roll), faces);
  }
  return byKey;
}

/** The newer rolls, and then those faces of the older ones that they did not get as far as. */
export function overlaid(older: readonly DrawnFaces[], newer: readonly DrawnFaces[]): readonly DrawnFaces[] {
  const covered = facesByKey(newer);
  const rest = older.map((roll) => {
    const { length } = covered.get(keyOf(roll))?.splice(0, roll.faces.length) ?? [];
    return { ...roll, faces: roll.faces.slice(length) };
  });
  return [...newer, ...rest.filter(({ faces }) => faces.length > 0)];
}

/** The rolls with `typed` in place of the faces that its actor drew for that purpose after those of `before`. */
export function retyped(rolls: readonly DrawnFaces[], before: readonly DrawnFaces[], typed: DrawnFaces) {
  const { length } = facesByKey(before).get(keyOf(typed)) ?? [];
  const kept = facesByKey(rolls).get(keyOf(typed))?.slice(0, length) ?? [];
  return overlaid(rolls, [{ ...typed, faces: [...kept, ...typed.faces] }]);
}

/** Gives each actor the faces that it had for the same purpose on the same dice, in order. The rest are `fresh`. */
export class ReusingRoller extends Roller {
  /** All that it has drawn. */
  readonly rolls: DrawnFaces[] = [];
  private readonly unused: Map<string, number[]>;

  constructor(
    earlier: readonly DrawnFaces[],
    private readonly fresh: FaceSource,
  ) {
    super(fresh, true);
    this.unused = facesByKey(earlier);
  }

  protected override begin(actor: BaseActor, purpose: string): void {
    super.begin(actor, purpose);
    this.source = {
      draw: (count, sides) => {
        const asked = { actor: actor.id, purpose, sides };
        const reused = this.unused.get(keyOf(asked))?.splice(0, count) ?? [];
        const faces = reused.length < count ? reused.concat(this.fresh.draw(count - reused.length, sides)) : reused;
        if (count > 0) this.rolls.push({ ...asked, faces });
        return faces;
      },
    };
  }
}
