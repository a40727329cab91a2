import { withoutDifficulties } from '../../../core/rules/check-requests.js';
import { findStatus } from '../../../core/rules/status.js';
import type { Sight } from '../../../core/system/system.js';
import { definitionsNamedBy, powersOf } from '../character/sheets/named-statuses.js';
import { type Actor, copyActor } from '../model/actor.js';
import { withoutSecretCount } from '../model/content/feature.js';
import { type Item, itemOf } from '../model/content/item.js';
import type { HeldStatus, StatusDefinition } from '../model/content/status.js';
import type { Rules } from '../model/house-rules.js';
import { actorOf, type Sheet, withDefinitionsOf } from '../model/sheet.js';
import type { State } from '../model/state.js';

/** What statuses do, by their ids. */
type KnownEffects = ReadonlyMap<string, Pick<StatusDefinition, 'effects' | 'triggers'>>;

/** The statuses that some actors have or can apply: whoever knows their numbers can read these. */
function knownEffectsOf(actors: readonly Actor[], definitions: readonly StatusDefinition[]): KnownEffects {
  const written = actors.flatMap((actor) => [
    ...actor.statuses,
    ...powersOf(actor).flatMap(({ status }) => (status === null || typeof status === 'string' ? [] : [status])),
  ]);
  return new Map([...definitions, ...written].map((status) => [status.id, status]));
}

/** An actor with what anyone can see of it, and the numbers of a guess. */
function guessedActor(actor: Actor, guess: Sheet | undefined, rules: Rules, known: KnownEffects): Actor {
  const { id, name, side, defeated, away, position } = actor;
  const guessed = actorOf(guess ?? { id, name, side }, rules);
  const dropSeen = ({ id, name, quantity, weight }: Item) => itemOf({ id, name, quantity, weight }, rules);
  const statusSeen = ({ id, name, kind }: HeldStatus): HeldStatus => {
    const { effects = [], triggers = [] } = findStatus(guessed, id) ?? known.get(id) ?? {};
    return { id, level: 1, turns: null, name, kind, until: null, effects, triggers };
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
    away,
    position,
    hp: defeated ? 0 : guessed.defeated ? 1 : guessed.hp,
    preparing: defeated ? null : guessed.preparing,
    checkRequests: withoutDifficulties(actor.checkRequests),
    items: defeated ? [] : guessed.items,
    drops: defeated ? actor.drops.map(dropSeen) : guessed.drops,
    statuses: actor.statuses.map(statusSeen),
  });
}

/** An actor as a seat that knows its numbers may have it. */
export function withoutSecrets(actor: Actor): Actor {
  const { checkRequests, features } = actor;
  if (checkRequests.length === 0 && features.every(({ secretCount }) => secretCount === undefined)) return actor;
  return { ...actor, checkRequests: withoutDifficulties(checkRequests), features: features.map(withoutSecretCount) };
}

/** The state with only what a seat knows or guesses: see `RuleSystem.imagine`. */
export function imagine(state: State, sight: Sight, guess: (id: string) => Sheet | undefined): State {
  const seen = state.actors.filter((actor) => sight.sees(actor));
  const knownActors = seen.filter((actor) => sight.knows(actor));
  const named = definitionsNamedBy(state, knownActors);
  const known = knownEffectsOf(knownActors, named);
  const guesses = new Map(seen.map((actor) => [actor, sight.knows(actor) ? undefined : guess(actor.id)]));
  const actors = seen.map((actor) =>
    sight.knows(actor) ? withoutSecrets(actor) : guessedActor(actor, guesses.get(actor), state.rules, known),
  );
  const definitions = withDefinitionsOf(
    named,
    [...guesses.values()].filter((sheet) => sheet !== undefined),
  );
  const ids = new Set(actors.map(({ id }) => id));
  const places = state.order.map((place) => ({ actors: place.actors.filter((id) => ids.has(id)), initiative: 0 }));
  // An unseen actor's turn stays, as a place with nobody in it.
  const order = places.filter((place, i) => place.actors.length > 0 || (state.inCombat && i === state.turn));
  const turn = Math.max(0, order.indexOf(places[state.turn]!));
  return { ...state, actors, order, turn, turnEnded: state.turnEnded.filter((id) => ids.has(id)), definitions };
}
