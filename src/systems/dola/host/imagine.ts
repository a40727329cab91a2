import type { Sight } from '../../../core/system/system.js';
import type { Effect } from '../model/content/effect.js';
import { type Item, itemOf } from '../model/content/item.js';
import type { Power } from '../model/content/power.js';
import type { HeldStatus } from '../model/content/status.js';
import type { Rules } from '../model/house-rules.js';
import { actorOf, type Sheet } from '../model/sheet.js';
import { type Actor, copyActor, type State } from '../model/state.js';

/** What statuses do, by their ids. */
type KnownEffects = ReadonlyMap<string, readonly Effect[] | undefined>;

const powersOf = ({ sheet, items }: Actor): (Power | null)[] => [
  ...sheet.skills.map(({ power }) => power),
  ...items.flatMap(({ attack, use, skills }) => [attack, use, ...skills.map(({ power }) => power)]),
];

/** The statuses that some actors have or can apply: whoever knows their numbers can read these. */
function knownEffectsOf(actors: readonly Actor[]): KnownEffects {
  const statuses = actors.flatMap((actor) => [
    ...actor.statuses,
    ...powersOf(actor).flatMap((power) => power?.status ?? []),
  ]);
  return new Map(statuses.map(({ id, effects }) => [id, effects]));
}

/** An actor with what anyone can see of it, and the numbers of a guess. */
function guessedActor(actor: Actor, guess: Sheet | undefined, rules: Rules, known: KnownEffects): Actor {
  const { id, name, side, defeated, position } = actor;
  const guessed = actorOf(guess ?? { id, name, side }, rules);
  const dropSeen = ({ id, name, quantity, weight }: Item) => itemOf({ id, name, quantity, weight }, rules);
  const statusSeen = ({ id, name, kind }: HeldStatus): HeldStatus => {
    const effects = guessed.statuses.find((status) => status.id === id)?.effects ?? known.get(id) ?? [];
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
  const known = knownEffectsOf(state.actors.filter((actor) => sight.sees(actor) && sight.knows(actor)));
  const actors = state.actors
    .filter((actor) => sight.sees(actor))
    .map((actor) => (sight.knows(actor) ? actor : guessedActor(actor, guess(actor.id), state.rules, known)));
  const ids = new Set(actors.map(({ id }) => id));
  const places = state.order.map((place) => ({ actors: place.actors.filter((id) => ids.has(id)), initiative: 0 }));
  // An unseen actor's turn stays, as a place with nobody in it.
  const order = places.filter((place, i) => place.actors.length > 0 || (state.inCombat && i === state.turn));
  const turn = Math.max(0, order.indexOf(places[state.turn]!));
  return { ...state, actors, order, turn, definitions: [] };
}
