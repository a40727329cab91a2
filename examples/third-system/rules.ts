import {
  closeCombat,
  type Draft,
  isContested,
  nextRound,
  openCombat,
  type Pool,
  refuseCore,
  sum,
  type Table,
} from 'trpg-rules/system';
import type { Brawl, Brawler } from './data.js';

export type Tavern = Table<Brawl['state'], Brawl['event']>;

const TWO_D6: Pool = { count: 2, sides: 6, read: sum };
const D4: Pool = { count: 1, sides: 4, read: sum };

/** What every event of a roll tells: the latest dice, and why the total is what it is. */
function rolled({ chance }: Tavern, { id }: Brawler, might: number) {
  const { dice, faces, reading } = chance;
  const modifiers = might === 0 ? [] : [{ source: 'might', name: null, value: might }];
  return { actor: id, dice, faces, adjusted: faces, modifiers, total: reading + might };
}

/** Each brawler acts once a round, in any order. */
function act(table: Tavern, id: string): Draft<Brawler> {
  const actor = table.actor(id);
  if (!table.state.inCombat) refuseCore('notInCombat', {});
  if (actor.defeated) refuseCore('actorDefeated', { actor: id });
  if (actor.acted) refuseCore('actionSpent', { actor: id });
  actor.acted = true;
  return actor;
}

/** A punch hits if 2d6 and might beat the guard and the target's might. It bruises for 1d4. */
function attack(table: Tavern, actor: Brawler, target: Draft<Brawler>): void {
  if (target.id === actor.id) refuseCore('selfTarget', { actor: actor.id });
  if (target.defeated) refuseCore('targetDefeated', { target: target.id });
  const guard = table.state.rules.guard + target.might;
  const hits = table.chance.judge(actor, 'attack', TWO_D6, (roll) => roll + actor.might > guard);
  table.events?.push({ type: 'punched', target: target.id, ...rolled(table, actor, actor.might) });
  table.events?.push({ type: hits ? 'hit' : 'missed', actor: target.id, by: actor.id });
  if (!hits) return;

  target.bruises = Math.min(target.grit, target.bruises + table.chance.roll(actor, 'damage', D4));
  table.events?.push({ type: 'damageRolled', ...rolled(table, actor, 0) });
  table.events?.push({ type: 'bruised', actor: target.id, left: target.grit - target.bruises });
  target.defeated = target.bruises === target.grit;
  if (target.defeated) table.events?.push({ type: 'defeated', actor: target.id });
}

function check(table: Tavern, actor: Brawler): void {
  table.chance.roll(actor, 'check', TWO_D6);
  table.events?.push({ type: 'checked', ...rolled(table, actor, actor.might) });
}

export const canAct = ({ defeated, acted }: Brawler): boolean => !defeated && !acted;

function beginRound(table: Tavern): void {
  for (const { id } of table.state.actors) table.actor(id).acted = false;
  nextRound(table);
}

/** After each action: the brawl ends when one side is left, and the round when all have acted. */
function settle(table: Tavern): void {
  if (!isContested(table.state.actors)) closeCombat(table);
  else if (!table.state.actors.some(canAct)) beginRound(table);
}

export function apply(table: Tavern, command: Brawl['command']): void {
  switch (command.type) {
    case 'startCombat':
      openCombat(table);
      return beginRound(table);
    case 'endCombat':
      return closeCombat(table);
    case 'check':
      return check(table, table.read(command.actor));
    case 'attack':
      attack(table, act(table, command.actor), table.actor(command.target));
      return settle(table);
    case 'wait':
      act(table, command.actor);
      table.events?.push({ type: 'waited', actor: command.actor });
      return settle(table);
  }
}
