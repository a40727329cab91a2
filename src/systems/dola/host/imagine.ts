import type { Sight } from '../../../core/system/system.js';
import type { Effect, HeldStatus } from '../model/effect.js';
import type { Rules } from '../model/house-rules.js';
import { type Item, itemOf } from '../model/item.js';
import type { Power } from '../model/power.js';
import { actorOf, type Sheet } from '../model/sheet.js';
import { type Actor, copyActor, type State } from '../model/state.js';

/** What statuses do, by their ids. */
type Lore = ReadonlyMap<string, readonly Effect[] | undefined>;

const powersOf = ({ sheet, items }: Actor): (Power | null)[] => [
  ...sheet.skills.map(({ power }) => power),
  ...items.flatMap(({ attack, use, skills }) => [attack, use, ...skills.map(({ power }) => power)]),
];

/** The statuses that some actors bear or can put on: whoever knows their numbers can read these. */
function loreOf(actors: readonly Actor[]): Lore {
  const statuses = actors.flatMap((actor) => [
    ...actor.statuses,
    ...powersOf(actor).flatMap((power) => power?.status ?? []),
  ]);
  return new Map(statuses.map(({ id, effects }) => [id, effects]));
}

/** An actor with what anyone can see of it, and the numbers of a guess. */
function standIn(actor: Actor, guess: Sheet | undefined, rules: Rules, lore: Lore): Actor {
  const { id, name, side, defeated, position } = actor;
  const guessed = actorOf(guess ?? { id, name, side }, rules);
  const dropSeen = ({ id, name, quantity, weight }: Item) => itemOf({ id, name, quantity, weight }, rules);
  const statusSeen = ({ id, name, kind }: HeldStatus): HeldStatus => {
    const effects = guessed.statuses.find((status) => status.id === id)?.effects ?? lore.get(id) ?? [];
    return { id, level: 1, turns: null, name, kind, until: null, effects };
  };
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
    drops: defeated ? actor.drops.map(dropSeen) : guessed.drops,
    statuses: actor.statuses.map(statusSeen),
  });
}

/** The state as a seat might picture it: see `RuleSystem.imagine`. */
export function imagine(state: State, sight: Sight, guess: (id: string) => Sheet | undefined): State {
  const lore = loreOf(state.actors.filter((actor) => sight.sees(actor) && sight.knows(actor)));
  const actors = state.actors
    .filter((actor) => sight.sees(actor))
    .map((actor) => (sight.knows(actor) ? actor : standIn(actor, guess(actor.id), state.rules, lore)));
  const ids = new Set(actors.map(({ id }) => id));
  const places = state.order.map((place) => ({ actors: place.actors.filter((id) => ids.has(id)), initiative: 0 }));
  // An unseen actor's turn stays, as a place with nobody in it.
  const order = places.filter((place, i) => place.actors.length > 0 || (state.inCombat && i === state.turn));
  const turn = Math.max(0, order.indexOf(places[state.turn]!));
  return { ...state, actors, order, turn, definitions: [] };
}
