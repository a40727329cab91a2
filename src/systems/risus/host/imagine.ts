import { raiseAll } from '../../../core/data/failure.js';
import { NONE } from '../../../core/data/json.js';
import { findActor } from '../../../core/model/actor.js';
import { netOf } from '../../../core/model/modifier.js';
import { withoutDifficulties } from '../../../core/rules/check-requests.js';
import type { Sight } from '../../../core/system/system.js';
import { actorOf, hpClashes, type RulesAndStatuses } from '../character/actor.js';
import { sheetProblems } from '../character/check-sheet.js';
import { definitionOf } from '../character/status-effects.js';
import { bestTrait, indexOfTrait, NO_TRAIT } from '../character/traits.js';
import { canAttackWith, inflictedBy } from '../combat/attack.js';
import type { Actor, Status } from '../model/actor.js';
import { builtInStatuses, type StatusDefinition } from '../model/content/status-definition.js';
import type { Sheet } from '../model/sheet.js';
import type { Attack, State } from '../model/state.js';
import { modifiersOn } from '../rolls/modifiers.js';
import { publicDefinition, sightByIds, statusIdsOf } from './view.js';

/** The state with only what a seat knows or guesses: see `RuleSystem.imagine`. */
export function imagine(state: State, sight: Sight, guess: (id: string) => Sheet | undefined): State {
  const { seen, known, sees, knows } = sightByIds(state, sight);
  const attacks = state.attacks.filter(({ actor, by }) => sees(actor) && sees(by));
  const learnt = new Set([
    ...statusIdsOf(known),
    ...known.flatMap(({ traits, items }) => [...traits, ...items].map(({ inflicts }) => inflicts)),
    ...attacks.flatMap(({ by, inflicts }) => (knows(by) ? inflicts : [])),
  ]);
  const inForce = { rules: state.rules, statuses: knownDefinitions(state, learnt, statusIdsOf(seen)) };
  // A fire's total is one of the numbers of whoever lit it.
  const withoutSecretTotal = (status: Status): Status =>
    knows(status.by) ? status : { ...status, by: null, power: definitionOf(inForce, status.id).power ?? 0 };

  const actors = seen.map((actor): Actor => {
    const imagined = knows(actor.id)
      ? { ...actor, statuses: actor.statuses.map(withoutSecretTotal), helps: actor.helps.filter(({ by }) => knows(by)) }
      : guessedActor(inForce, actor, guess(actor.id));
    const open = { mourning: actor.mourning.filter(sees), checkRequests: withoutDifficulties(actor.checkRequests) };
    if (sees(actor.master)) return { ...imagined, ...open, master: actor.master };
    return { ...imagined, ...open, kind: 'character', master: null, paidWith: null };
  });
  const imagined: State = {
    ...state,
    ...inForce,
    ...visibleTurns(state, seen),
    actors,
    allocations: state.allocations.filter(({ actor }) => knows(actor)),
  };

  const guessedAttack = (attack: Attack): Attack => {
    const helps = attack.helps.filter(({ by }) => knows(by));
    const isStakeSeen = sees(attack.stake.actor) && !attack.secret;
    const stake = isStakeSeen ? attack.stake : { actor: attack.by, trait: null, volunteered: false };
    if (knows(attack.by) && !attack.secret) return { ...attack, helps, stake };
    const attacker = findActor(actors, attack.by)!;
    const trait = stake.volunteered ? NO_TRAIT : indexOfTrait(attacker, stake.trait);
    const { shown, critical } = attack.secret ? averageRoll(attacker) : attack;
    const total = shown + netOf(modifiersOn(imagined, attacker, trait, 'attack'));
    const inflicts = canAttackWith(imagined, attacker, trait) ? inflictedBy(imagined, attacker, trait) : NONE;
    return { ...attack, helps, stake, shown, critical, total, inappropriate: false, inflicts };
  };
  const targeted = state.attacks.filter(({ actor }) => sees(actor));
  if (targeted.length === attacks.length) return { ...imagined, attacks: attacks.map(guessedAttack) };

  // The target of a hidden attacker must still answer, so one hidden actor with no numbers stands for all of those.
  const id = unusedName(seen.map((actor) => actor.id));
  const side = unusedName(seen.map((actor) => actor.side));
  const unseenAttack = ({ actor, isCounter, helps }: Attack): Attack => ({
    actor,
    by: id,
    total: 0,
    shown: 0,
    critical: false,
    isCounter: isCounter && knows(actor),
    inappropriate: false,
    inflicts: NONE,
    stake: { actor: id, trait: null, volunteered: false },
    helps: helps.filter(({ by }) => knows(by)),
  });
  return {
    ...imagined,
    actors: [...actors, actorOf({ id, name: id, side, hidden: true }, inForce, 'character')],
    sides: imagined.turn === null || imagined.sides.includes(side) ? imagined.sides : [...imagined.sides, side],
    attacks: targeted.map((attack) => (sees(attack.by) ? guessedAttack(attack) : unseenAttack(attack))),
  };
}

/** A stand-in for an id or a side that a seat may not know. */
function unusedName(taken: readonly string[]): string {
  let name = '?';
  while (taken.includes(name)) name += '?';
  return name;
}

/** Replaces the faces of a secret attack: the mean of the attacker's best trait. */
function averageRoll(attacker: Actor): Pick<Attack, 'shown' | 'critical'> {
  return { shown: Math.floor(3.5 * Math.max(2, attacker.dice[bestTrait(attacker)] ?? 0)), critical: false };
}

/** The order of turns without the sides of which nobody is seen. If the turn is such a side's, it gets a placeholder name. */
function visibleTurns(
  { sides, turn, winner }: State,
  seen: readonly Actor[],
): Pick<State, 'sides' | 'turn' | 'winner'> {
  const visible = new Set<string | null>(seen.map(({ side }) => side));
  const unseen = unusedName(seen.map(({ side }) => side));
  const nameOf = (side: string) => (visible.has(side) ? side : unseen);
  return {
    sides: sides.filter((side) => visible.has(side) || side === turn).map(nameOf),
    turn: turn && nameOf(turn),
    winner: visible.has(winner) ? winner : null,
  };
}

/** What anyone can see of an actor, over the numbers of a guess. Without one it has a single life. */
function guessedActor(inForce: RulesAndStatuses, actor: Actor, guess: Sheet | undefined): Actor {
  const { id, name, side, kind, owner, hidden, revealed, defeated, away, spent, readyAt } = actor;
  if (guess) raiseAll([...sheetProblems(guess, ['guesses']), ...hpClashes(guess, inForce.rules, ['guesses'])]);
  const statuses = actor.statuses.map((status) => ({ id: status.id }));
  const guessed = actorOf({ ...guess, id, name, side, statuses }, inForce, kind);
  // Defeat is public, and the dice must agree: with no empty trait it would be revived when the combat ends.
  let dice = guessed.dice;
  if (!defeated) dice = dice.map((left) => Math.max(1, left));
  else if (!dice.includes(0)) dice = dice.with(guessed.life ?? 0, 0);
  return { ...guessed, owner, hidden, revealed, defeated, away, spent, readyAt, dice };
}

/** The statuses that a seat has `learnt` as the GM defines them now, those it has only `seen` by name, and the book's. */
function knownDefinitions(
  { rules, statuses }: State,
  learnt: ReadonlySet<unknown>,
  seen: ReadonlySet<string>,
): StatusDefinition[] {
  const book = builtInStatuses(rules);
  const met = statuses
    .filter(({ id }) => learnt.has(id) || seen.has(id))
    .map((status) => (learnt.has(status.id) ? status : publicDefinition(book, status)));
  const byId = new Map([...book, ...met].map((status) => [status.id, status]));
  return [...byId.values()];
}
