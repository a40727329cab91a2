import {
  closeCombat,
  type Draft,
  isContested,
  latestRoll,
  nextRound,
  openCombat,
  type Pool,
  refuseCore,
  rollNotation,
  sum,
} from 'trpg-rules/system';
import type { Brawler, Tavern } from './data.js';

const TWO_D6: Pool = { count: 2, sides: 6, read: sum };

const mightOf = ({ might }: Brawler) => (might === 0 ? [] : [{ source: 'might', name: null, value: might }]);

export const canAct = ({ defeated, acted }: Brawler): boolean => !defeated && !acted;

/** Each brawler acts once a round, in any order. */
function spendAction(table: Tavern, id: string): Draft<Brawler> {
  const actor = table.actor(id);
  if (!table.state.inCombat) refuseCore('notInCombat', {});
  if (actor.defeated) refuseCore('actorDefeated', { actor: id });
  if (actor.acted) refuseCore('actionSpent', { actor: id });
  actor.acted = true;
  return actor;
}

function beginRound(table: Tavern): void {
  for (const { id } of table.state.actors) table.actor(id).acted = false;
  nextRound(table);
}

/** The brawl ends when one side is left, and the round when all have acted. */
function endAction(table: Tavern): void {
  if (!isContested(table.state.actors)) closeCombat(table);
  else if (!table.state.actors.some(canAct)) beginRound(table);
}

export function startCombat(table: Tavern): void {
  openCombat(table);
  beginRound(table);
}

/** A punch hits if 2d6 and might beat the guard and the target's might. */
export function attack(table: Tavern, input: { actor: string; target: string }): void {
  const [actor, target] = [spendAction(table, input.actor), table.actor(input.target)];
  if (target === actor) refuseCore('selfTarget', { actor: actor.id });
  if (target.defeated) refuseCore('targetDefeated', { target: target.id });
  const guard = table.state.rules.guard + target.might;
  const hits = table.chance.judge(actor, 'attack', TWO_D6, (roll) => roll + actor.might > guard);
  table.events?.push({ type: 'punched', target: target.id, ...latestRoll(table, actor, mightOf(actor)) });
  table.events?.push({ type: hits ? 'hit' : 'missed', actor: target.id, by: actor.id });
  if (hits) bruise(table, actor, target);
  endAction(table);
}

function bruise(table: Tavern, actor: Brawler, target: Draft<Brawler>): void {
  target.bruises = Math.min(target.grit, target.bruises + rollNotation(table, actor, 'damage', '1d4'));
  table.events?.push({ type: 'damageRolled', ...latestRoll(table, actor) });
  table.events?.push({ type: 'bruised', actor: target.id, left: target.grit - target.bruises });
  target.defeated = target.bruises === target.grit;
  if (target.defeated) table.events?.push({ type: 'defeated', actor: target.id });
}

export function wait(table: Tavern, { actor }: { actor: string }): void {
  spendAction(table, actor);
  table.events?.push({ type: 'waited', actor });
  endAction(table);
}

export function check(table: Tavern, input: { actor: string }): void {
  const actor = table.read(input.actor);
  table.chance.roll(actor, 'check', TWO_D6);
  table.events?.push({ type: 'checked', ...latestRoll(table, actor, mightOf(actor)) });
}
