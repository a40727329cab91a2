import { Roller } from '../../../core/chance/chance.js';
import type { FaceSource } from '../../../core/chance/faces.js';
import type { TypeOf } from '../../../core/data/codec.js';
import type { BaseActor } from '../../../core/model/actor.js';
import type { drawnFaces } from '../../../core/model/hosting-events.js';

/** The faces that one actor drew for one purpose. */
export type DrawnFaces = TypeOf<typeof drawnFaces>;

const keyOf = ({ actor, purpose, sides }: Omit<DrawnFaces, 'faces'>) => JSON.stringify([actor, purpose, sides]);

/** Gives each actor the faces that it had for the same purpose on the same dice, in order. The rest are `fresh`. */
export class ReusingRoller extends Roller {
  /** All that it has drawn. */
  readonly rolls: DrawnFaces[] = [];
  private readonly unused = new Map<string, number[]>();

  constructor(
    earlier: readonly DrawnFaces[],
    private readonly fresh: FaceSource,
  ) {
    super(fresh, true);
    for (const roll of earlier) {
      const faces = this.unused.get(keyOf(roll)) ?? [];
      for (const face of roll.faces) faces.push(face);
      this.unused.set(keyOf(roll), faces);
    }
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
