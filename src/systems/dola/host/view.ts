import type { Sight } from '../../../core/system/system.js';
import { whoseTurn } from '../character/readiness.js';
import { skillsOf } from '../character/skills.js';
import { attributeOf, capacityOf, hpOf, maxHpOf, movementOf } from '../character/stats.js';
import { type Attributes, eachAttribute } from '../model/attributes.js';
import { type Item, weightOf } from '../model/content/item.js';
import type { Skill } from '../model/content/skill.js';
import type { HeldStatus } from '../model/content/status.js';
import type { Position } from '../model/grid.js';
import type { Rules } from '../model/house-rules.js';
import { type Actor, copyActor, type State } from '../model/state.js';
import { reachOf } from '../movement/movement.js';
import type { Reach } from '../movement/paths.js';

/** An actor's numbers as they stand, with its equipment, statuses and features. */
export interface Stats {
  readonly attributes: Attributes;
  readonly hp: number;
  readonly maxHp: number;
  readonly movement: number;
  readonly load: number;
  readonly capacity: number;
  readonly skills: readonly Skill[];
}

/** What a seat is shown of an actor that it sees. */
export interface ActorView {
  readonly id: string;
  readonly position: Position | null;
  readonly statuses: readonly Pick<HeldStatus, 'id' | 'name' | 'kind'>[];
  readonly isPreparing: boolean;
  /** What lies beside it once it is defeated. */
  readonly drops: readonly Pick<Item, 'id' | 'name' | 'quantity' | 'weight'>[];
  /** The actor in full, if the seat knows its numbers. */
  readonly known: (Actor & { readonly stats: Stats }) | null;
  /** Where it can still move this turn, among those whom the seat sees, if the seat knows its numbers. */
  readonly reachable: readonly Reach[];
}

/** What a seat is shown of a Dola game, beyond the summary. */
export interface DolaView {
  readonly rules: Rules;
  readonly townLevel: number;
  /** The order of turns. Those in one list act together. */
  readonly order: readonly (readonly string[])[];
  /** Whose turn it is. */
  readonly turn: readonly string[];
  readonly actors: readonly ActorView[];
}

export const statsIn = (state: State, actor: Actor): Stats => ({
  attributes: eachAttribute((key) => attributeOf(state, actor, key)),
  hp: hpOf(actor),
  maxHp: maxHpOf(actor),
  movement: movementOf(state, actor),
  load: weightOf(actor.items),
  capacity: capacityOf(state, actor),
  skills: skillsOf(actor),
});

export function view(state: State, sight: Sight): DolaView {
  const seen = { ...state, actors: state.actors.filter((actor) => sight.sees(actor)) };
  const ids = new Set(seen.actors.map(({ id }) => id));
  const visible = (some: readonly string[]) => some.filter((id) => ids.has(id));
  const turn = visible(whoseTurn(state));
  const actorView = (actor: Actor): ActorView => ({
    id: actor.id,
    position: actor.position,
    statuses: actor.statuses.map(({ id, name, kind }) => ({ id, name, kind })),
    isPreparing: actor.preparing !== null,
    drops: actor.defeated ? actor.drops.map(({ id, name, quantity, weight }) => ({ id, name, quantity, weight })) : [],
    known: sight.knows(actor) ? Object.assign(copyActor(actor), { stats: statsIn(state, actor) }) : null,
    reachable: sight.knows(actor) && !actor.moved && turn.includes(actor.id) ? reachOf(seen, actor) : [],
  });
  return {
    rules: state.rules,
    townLevel: state.townLevel,
    order: state.order.map(({ actors }) => visible(actors)).filter(({ length }) => length > 0),
    turn,
    actors: seen.actors.map(actorView),
  };
}
