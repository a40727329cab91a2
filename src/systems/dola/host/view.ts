import type { Sight } from '../../../core/system/system.js';
import { whoseTurn } from '../character/readiness.js';
import { skillsOf } from '../character/skills.js';
import { attributeOf, capacityOf, hpOf, maxHpOf, movementOf } from '../character/stats.js';
import { type Actor, copyActor } from '../model/actor.js';
import { type Attributes, eachAttribute } from '../model/attributes.js';
import { type Item, weightOf } from '../model/content/item.js';
import type { Skill } from '../model/content/skill.js';
import type { HeldStatus, StatusDefinition } from '../model/content/status.js';
import type { Rules } from '../model/house-rules.js';
import type { Position } from '../model/map/grid.js';
import type { Terrain } from '../model/map/terrain.js';
import type { State } from '../model/state.js';
import type { Reach } from '../movement/pathfinder.js';
import { reachOf } from '../movement/routes.js';
import { withoutSecrets } from './imagine.js';

/** An actor's numbers as they stand, with its equipment, statuses and features. */
export interface Stats {
  /** The six attributes. */
  readonly attributes: Attributes;
  /** The HP that are left, equipment included. */
  readonly hp: number;
  /** The full HP, equipment included. */
  readonly maxHp: number;
  /** What it may spend on one move. */
  readonly movement: number;
  /** The weight of its items. */
  readonly load: number;
  /** The weight that it can carry. */
  readonly capacity: number;
  /** Its own skills, and those of its equipment. */
  readonly skills: readonly Skill[];
}

/** What a seat is shown of an actor that it sees. */
export interface ActorView {
  /** The actor's id. */
  readonly id: string;
  /** Its cell, or `null` off the map. */
  readonly position: Position | null;
  /** Whether it is out of the fight. */
  readonly away: boolean;
  /** The statuses that are on it. */
  readonly statuses: readonly Pick<HeldStatus, 'id' | 'name' | 'kind'>[];
  /** Whether it is preparing a skill. */
  readonly isPreparing: boolean;
  /** What lies beside it once it is defeated. */
  readonly drops: readonly Pick<Item, 'id' | 'name' | 'quantity' | 'weight'>[];
  /** The actor in full, if the seat knows its numbers. */
  readonly known: (Actor & { readonly stats: Stats }) | null;
  /**
   * Where it can still move this turn, among those whom the seat sees, if the seat knows its numbers.
   * Once a view lists 20,000 cells, further members of a group get theirs as the earlier ones move.
   */
  readonly reachable: readonly Reach[];
}

/** What a seat is shown of a Dola game, beyond the summary. */
export interface DolaView {
  /** The house rules. */
  readonly rules: Rules;
  /** The level of the town that the party is in, or 0. */
  readonly townLevel: number;
  /** The walls and the difficult ground. */
  readonly terrain: readonly Terrain[];
  /** The statuses from `defineStatus` and from sheets' `definitions`. Only the GM's view lists any. */
  readonly definitions: readonly StatusDefinition[];
  /** The order of turns. Those in one list act together. */
  readonly order: readonly (readonly string[])[];
  /** Whose turn it is. */
  readonly turn: readonly string[];
  /** The actors that the seat sees. */
  readonly actors: readonly ActorView[];
}

const MAX_CELLS = 20_000;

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
  const onTurn = new Set(turn);
  let cells = 0;
  const reachable = (actor: Actor) => {
    const found = cells < MAX_CELLS && !actor.moved && onTurn.has(actor.id) ? reachOf(seen, actor) : [];
    cells += found.length;
    return found;
  };
  const actorView = (actor: Actor): ActorView => ({
    id: actor.id,
    position: actor.position,
    away: actor.away,
    statuses: actor.statuses.map(({ id, name, kind }) => ({ id, name, kind })),
    isPreparing: actor.preparing !== null,
    drops: actor.defeated ? actor.drops.map(({ id, name, quantity, weight }) => ({ id, name, quantity, weight })) : [],
    known: sight.knows(actor)
      ? Object.assign(copyActor(sight.isGm ? actor : withoutSecrets(actor)), { stats: statsIn(state, actor) })
      : null,
    reachable: sight.knows(actor) ? reachable(actor) : [],
  });
  return {
    rules: state.rules,
    townLevel: state.townLevel,
    terrain: state.terrain,
    definitions: sight.isGm ? state.definitions : [],
    order: state.order.map(({ actors }) => visible(actors)).filter(({ length }) => length > 0),
    turn,
    actors: seen.actors.map(actorView),
  };
}
