import { raiseAll } from '../../../core/data/failure.js';
import { NONE } from '../../../core/data/json.js';
import { findActor } from '../../../core/model/actor.js';
import { netOf } from '../../../core/model/modifier.js';
import type { Sight } from '../../../core/system/system.js';
import { actorOf, hpClashes } from '../character/actor.js';
import { definitionOf } from '../character/status-effects.js';
import { indexOfTrait, NO_TRAIT } from '../character/traits.js';
import { inflictedBy } from '../combat/attack.js';
import type { Actor, Status } from '../model/actor.js';
import type { Sheet } from '../model/sheet.js';
import type { Attack, State } from '../model/state.js';
import { builtInStatuses, type StatusDefinition } from '../model/status-definition.js';
import { modifiersOn } from '../rolls/modifiers.js';
import { sightByIds } from './view.js';

/** The state as a seat might picture it: see `RuleSystem.imagine`. */
export function imagine(state: State, sight: Sight, guess: (id: string) => Sheet | undefined): State {
  const { seen, known, sees, knows } = sightByIds(state, sight);
  // A fire's total is a number of whoever lit it.
  const withoutSecretTotal = (status: Status): Status =>
    knows(status.by) ? status : { ...status, by: null, power: definitionOf(state, status.id).power ?? 0 };

  const actors = seen.map((actor): Actor => {
    const pictured = knows(actor.id)
      ? { ...actor, statuses: actor.statuses.map(withoutSecretTotal) }
      : guessedActor(state, actor, guess(actor.id));
    const mourning = actor.mourning.filter(sees);
    if (sees(actor.master)) return { ...pictured, master: actor.master, mourning };
    return { ...pictured, kind: 'character', master: null, paidWith: null, mourning };
  });
  const attacks = state.attacks.filter(({ actor, by }) => sees(actor) && sees(by));
  const pictured: State = {
    ...state,
    statuses: knownDefinitions(state, [
      ...seen.flatMap(({ statuses }) => statuses.map(({ id }) => id)),
      ...known.flatMap(({ traits, items }) => [...traits, ...items].map(({ inflicts }) => inflicts)),
      ...attacks.flatMap(({ by, inflicts }) => (knows(by) ? inflicts : [])),
    ]),
    actors,
    allocations: state.allocations.filter(({ actor }) => knows(actor)),
  };

  const guessedAttack = (attack: Attack): Attack => {
    const helps = attack.helps.filter(({ by }) => knows(by));
    const stake = sees(attack.stake.actor) ? attack.stake : { actor: attack.by, trait: null, volunteered: false };
    if (knows(attack.by)) return { ...attack, helps, stake };
    const attacker = findActor(actors, attack.by)!;
    const trait = stake.volunteered ? NO_TRAIT : indexOfTrait(attacker, stake.trait);
    const total = attack.shown + netOf(modifiersOn(pictured, attacker, trait, 'attack'));
    return { ...attack, helps, stake, total, inappropriate: false, inflicts: inflictedBy(pictured, attacker, trait) };
  };
  return { ...pictured, attacks: attacks.map(guessedAttack) };
}

/** What anyone can see of an actor, over the numbers of a guess. Without one it has a single life. */
function guessedActor(state: State, actor: Actor, guess: Sheet | undefined): Actor {
  const { id, name, side, kind, owner, hidden, revealed, defeated, away, spent, readyAt } = actor;
  if (guess) raiseAll(hpClashes(guess, state.rules, ['guesses']));
  const guessed = actorOf({ ...guess, id, name, side }, state.rules, kind);
  // Defeat is in plain sight, and the dice must agree: with no empty trait it would get up when the combat ends.
  let dice = guessed.dice;
  if (!defeated) dice = dice.map((left) => Math.max(1, left));
  else if (!dice.includes(0)) dice = dice.with(guessed.life ?? 0, 0);

  const statuses = actor.statuses.map(({ id }): Status => {
    const { turns = null, power = 0 } = definitionOf(state, id);
    return { id, level: 1, turns, age: 0, power, by: null, taken: NONE, environmental: false };
  });
  return { ...guessed, owner, hidden, revealed, defeated, away, spent, readyAt, dice, statuses };
}

/** The statuses that a seat has `met` as the GM defines them now, and the others as the book does. */
function knownDefinitions({ rules, statuses }: State, met: readonly (string | null | undefined)[]): StatusDefinition[] {
  const ids = new Set(met);
  return [...builtInStatuses(rules).filter(({ id }) => !ids.has(id)), ...statuses.filter(({ id }) => ids.has(id))];
}
