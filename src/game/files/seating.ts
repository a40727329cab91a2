import { actorFields, type BaseActor, type BaseState } from '../../core/model/actor.js';
import type { TypeOf } from '../../core/data/codec.js';
import { LIMITS } from '../../core/data/limits.js';
import { list, name, struct } from '../../core/data/shapes.js';

const { id, side, owner, hidden, revealed } = actorFields;
const place = struct({ id, name, side, owner, hidden, revealed });

/** The codec of {@link Seating}. */
export const seatingCodec = struct({ changed: list(place, 0, LIMITS.actors), gone: list(name, 0, LIMITS.actors) });

/** How a step changed who may see whom, by which name. It gives each seat its log of a step whose state is not known. */
export interface Seating extends TypeOf<typeof seatingCodec> {}

const isSeatedAs = (a: BaseActor, b: BaseActor | undefined) =>
  a.id === b?.id &&
  a.name === b.name &&
  a.side === b.side &&
  a.owner === b.owner &&
  a.hidden === b.hidden &&
  a.revealed === b.revealed;

const byId = <A extends { readonly id: string }>(actors: readonly A[]) =>
  new Map(actors.map((actor) => [actor.id, actor]));

/** What changed between two states, if anything did. */
export function seatingBetween({ actors: before }: BaseState, { actors: after }: BaseState): Seating | undefined {
  if (before.length === after.length && after.every((actor, i) => isSeatedAs(actor, before[i]))) return undefined;
  const [old, now] = [byId(before), byId(after)];
  const changed = after
    .filter((actor) => !isSeatedAs(actor, old.get(actor.id)))
    .map(({ id, name, side, owner, hidden, revealed }) => ({ id, name, side, owner, hidden, revealed }));
  const gone = before.map(({ id }) => id).filter((id) => !now.has(id));
  return changed.length + gone.length > 0 ? { changed, gone } : undefined;
}

/** A state with its seating changed. It is good for telling who sees whom, and not for play. */
export function reseated<S extends BaseState>(state: S, seating: Seating | undefined): S {
  if (!seating) return state;
  const actors = byId<BaseActor>(state.actors);
  for (const place of seating.changed) {
    actors.set(place.id, { defeated: false, statuses: [], ...actors.get(place.id), ...place });
  }
  for (const id of seating.gone) actors.delete(id);
  return { ...state, actors: [...actors.values()] };
}
