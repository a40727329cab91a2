import type { Failure, Path } from '../../../core/data/failure.js';
import { coreFailure } from '../../../core/data/messages.js';
import { hpClashes } from '../character/actor.js';
import { hostKeepsTurns } from '../character/readiness.js';
import type { Actor } from '../model/actor.js';
import type { State } from '../model/state.js';

/** What is wrong with a well-formed state from outside: all that the rules rely on without checking. */
export function audit(state: State): Failure[] {
  const problems: Failure[] = [];
  const actors = new Map(state.actors.map((actor) => [actor.id, actor]));
  const defined = new Set(state.statuses.map(({ id }) => id));
  const need = (holds: boolean, path: Path) => holds || problems.push(coreFailure('inconsistent', {}, path));
  const needStatus = (status: string, path: Path) =>
    defined.has(status) || problems.push(coreFailure('unknownStatus', { status }, path));
  const needActor = (actor: string, path: Path): Actor | undefined => {
    if (!actors.has(actor)) problems.push(coreFailure('unknownActor', { actor }, path));
    return actors.get(actor);
  };

  needStatus('exhaustion', ['statuses']);
  const hasOrder = state.inCombat && !hostKeepsTurns(state);
  need(hasOrder ? state.turn !== null && state.sides.includes(state.turn) : state.inCombat || state.turn === null, [
    'turn',
  ]);
  state.actors.forEach((actor, i) => {
    const { traits, dice, life, master } = actor;
    const at = (...path: Path) => ['actors', i, ...path];
    need(dice.length === traits.length && traits.every((trait, t) => dice[t]! <= trait.dice), at('dice'));
    need(life === null || life === traits.length - 1, at('life'));
    need(actor.defeated || !dice.includes(0), at('defeated'));
    need(!hasOrder || state.sides.includes(actor.side), at('side'));
    need(state.inCombat || !actor.spent, at('spent'));
    need((master === null) === (actor.kind === 'character'), at('kind'));
    if (master !== null && needActor(master, at('master'))) need(isMasterChainFinite(actors, actor), at('master'));
    problems.push(...hpClashes(actor.card, state.rules, at('card')));
    actor.statuses.forEach(({ id }, s) => needStatus(id, at('statuses', s, 'id')));
  });
  state.attacks.forEach((attack, i) => {
    const target = needActor(attack.actor, ['attacks', i, 'actor']);
    if (target) need(!target.defeated, ['attacks', i, 'actor']);
    needActor(attack.by, ['attacks', i, 'by']);
    needActor(attack.stake.actor, ['attacks', i, 'stake', 'actor']);
    attack.inflicts.forEach((status, s) => needStatus(status, ['attacks', i, 'inflicts', s]));
  });
  const ids = new Set(actors.keys());
  state.allocations.forEach(({ actor, summon, dice }, i) => {
    needActor(actor, ['allocations', i, 'actor']);
    need(dice > 0, ['allocations', i, 'dice']);
    if (!summon) return;
    need(summon.traits.length > 0 && ids.size < ids.add(summon.id).size, ['allocations', i, 'summon']);
    problems.push(...hpClashes(summon, state.rules, ['allocations', i, 'summon']));
  });
  return problems;
}

/** Whether the chain of masters has no cycle. */
function isMasterChainFinite(actors: ReadonlyMap<string, Actor>, actor: Actor): boolean {
  let link: Actor | undefined = actor;
  for (let steps = 0; link && steps <= actors.size; steps++) {
    link = link.master === null ? undefined : actors.get(link.master);
  }
  return link === undefined;
}
