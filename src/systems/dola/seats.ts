import { findActor } from '../../core/actor.js';
import type { Sight } from '../../core/system.js';
import { skillsOf } from './ability.js';
import { type Attributes, eachAttribute } from './attributes.js';
import type { DolaCommand } from './commands.js';
import type { HeldStatus } from './effect.js';
import type { Position } from './grid.js';
import type { DolaRules } from './house-rules.js';
import { type Item, itemOf, weightOf } from './item.js';
import { reachOf } from './movement.js';
import type { Reach } from './paths.js';
import type { Skill } from './power.js';
import { actorOf, type DolaSheet } from './sheet.js';
import { copyActor, type DolaActor, type DolaState } from './state.js';
import { attributeOf, capacityOf, hpOf, maxHpOf, movementOf } from './stats.js';
import { whoseTurn } from './turn.js';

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
  readonly known: (DolaActor & { readonly stats: Stats }) | null;
  /** Where it can still move this turn, among those whom the seat sees, if the seat knows its numbers. */
  readonly reachable: readonly Reach[];
}

/** What a seat is shown of a Dola game, beyond the summary. */
export interface DolaView {
  readonly rules: DolaRules;
  readonly townLevel: number;
  /** The order of turns. Those in one list act together. */
  readonly order: readonly (readonly string[])[];
  /** Whose turn it is. */
  readonly turn: readonly string[];
  readonly actors: readonly ActorView[];
}

export const statsIn = (state: DolaState, actor: DolaActor): Stats => ({
  attributes: eachAttribute((key) => attributeOf(state, actor, key)),
  hp: hpOf(actor),
  maxHp: maxHpOf(actor),
  movement: movementOf(state, actor),
  load: weightOf(actor.items),
  capacity: capacityOf(state, actor),
  skills: skillsOf(actor),
});

export function view(state: DolaState, sight: Sight): DolaView {
  const seen = { ...state, actors: state.actors.filter((actor) => sight.sees(actor)) };
  const ids = new Set(seen.actors.map(({ id }) => id));
  const visible = (some: readonly string[]) => some.filter((id) => ids.has(id));
  const turn = visible(whoseTurn(state));
  const actorView = (actor: DolaActor): ActorView => ({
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

/** An actor with what anyone can see of it, and the numbers of a guess. */
function standIn(actor: DolaActor, guess: DolaSheet | undefined, rules: DolaRules): DolaActor {
  const { id, name, side, defeated, position } = actor;
  const guessed = actorOf(guess ?? { id, name, side }, rules);
  return copyActor({
    ...guessed,
    id,
    name,
    side,
    owner: null,
    hidden: false,
    revealed: false,
    defeated,
    position,
    hp: defeated ? 0 : guessed.hp,
    items: defeated ? [] : guessed.items,
    drops: defeated ? actor.drops.map(dropSeen(rules)) : guessed.drops,
    statuses: actor.statuses.map((status) => ({ ...status, level: 1, turns: null })),
  });
}

const dropSeen =
  (rules: DolaRules) =>
  ({ id, name, quantity, weight }: Item) =>
    itemOf({ id, name, quantity, weight }, rules);

export function imagine(state: DolaState, sight: Sight, guess: (id: string) => DolaSheet | undefined): DolaState {
  const actors = state.actors
    .filter((actor) => sight.sees(actor))
    .map((actor) => (sight.knows(actor) ? actor : standIn(actor, guess(actor.id), state.rules)));
  const ids = new Set(actors.map(({ id }) => id));
  const places = state.order.map((place) => ({ actors: place.actors.filter((id) => ids.has(id)), initiative: 0 }));
  // An unseen actor's turn stays, as a place with nobody in it.
  const order = places.filter((place, i) => place.actors.length > 0 || (state.inCombat && i === state.turn));
  const turn = Math.max(0, order.indexOf(places[state.turn]!));
  return { ...state, actors, order, turn, definitions: [] };
}

/** All that only the GM may say in a command. */
interface Rulings {
  readonly type: string;
  readonly difficulty?: number;
  readonly advantage?: boolean;
  readonly disadvantage?: boolean;
  readonly bonus?: number;
  readonly targetAdvantage?: boolean;
  readonly targetDisadvantage?: boolean;
  readonly townLevel?: number;
}

const statesRuling = (said: Rulings) =>
  (said.difficulty ?? said.bonus ?? said.townLevel) !== undefined ||
  said.advantage ||
  said.disadvantage ||
  said.targetAdvantage ||
  said.targetDisadvantage;

export function controller(state: DolaState, command: DolaCommand): string | null {
  switch (command.type) {
    case 'endTurn':
      return command.actor ?? turnKeeper(state);
    case 'attack':
    case 'useSkill':
    case 'useItem':
    case 'check':
    case 'improvise':
    case 'enhance':
      return statesRuling(command) ? null : command.actor;
    case 'contest':
      return statesRuling(command) || command.opponentAdvantage || command.opponentDisadvantage ? null : command.actor;
    case 'move':
    case 'prepare':
    case 'cancelPreparation':
    case 'equip':
    case 'give':
    case 'pickUp':
    case 'discard':
      return command.actor;
    default:
      return null;
  }
}

/** Whose turn it is. In a group, a hidden member does not speak for the others. */
function turnKeeper(state: DolaState): string | null {
  const ids = whoseTurn(state);
  return (ids.length > 1 ? ids.find((id) => !findActor(state.actors, id)!.hidden) : undefined) ?? ids[0] ?? null;
}
