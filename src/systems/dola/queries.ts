import { attempt, describeValue, type Result } from '../../core/data/failure.js';
import { refuseCore } from '../../core/data/messages.js';
import { findActor } from '../../core/model/actor.js';
import { checkScene } from '../../core/system/stand-alone.js';
import { reaches } from './character/range.js';
import { type Stats, statsIn } from './host/view.js';
import type { Actor } from './model/actor.js';
import { MAX_RADIUS, type Position } from './model/map/grid.js';
import { Rectangle } from './model/map/rectangle.js';
import type { State } from './model/state.js';
import type { Reach } from './movement/pathfinder.js';
import { reachOf } from './movement/routes.js';
import { dolaScenes } from './system.js';

function queryActor<A>(scene: State, id: string, answer: (state: State, actor: Actor) => A): Result<A> {
  return attempt(() => {
    const state = checkScene(dolaScenes, scene);
    const actor = findActor(state.actors, id);
    return answer(
      state,
      actor ?? refuseCore('unknownActor', { actor: typeof id === 'string' ? id : describeValue(id) }),
    );
  });
}

/** The cells that one move takes an actor to, each with its cost, the cheapest first. It ignores whose turn it is. */
export const reachable = (scene: State, actor: string): Result<readonly Reach[]> => queryActor(scene, actor, reachOf);

/** An actor's attributes, HP, movement, load and skills, with all that applies to them now. */
export const statsOf = (scene: State, actor: string): Result<Stats> => queryActor(scene, actor, statsIn);

/** The cells that an area reaches from a centre, for drawing it on a map. It takes a state or a view. The largest radius is 100. */
export function cellsInArea(map: Pick<State, 'rules' | 'terrain'>, at: Position, radius: number): readonly Position[] {
  const square = Rectangle.around([at], Math.min(Math.floor(radius), MAX_RADIUS));
  return Array.from({ length: square.size }, (_, i) => square.cellAt(i)).filter((cell) =>
    reaches(map, at, cell, radius),
  );
}
