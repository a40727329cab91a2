import { indexOfActor } from '../../../core/model/actor.js';
import { sum } from '../../../core/chance/chance.js';
import { LIMITS } from '../../../core/data/limits.js';
import { checkRoom } from '../../../core/data/lists.js';
import { checkPresent, checkTurn, spendAction } from '../character/readiness.js';
import { offer } from '../character/allocation.js';
import type { Order } from '../model/commands.js';
import { loseDice } from '../character/damage.js';
import { checkTag } from '../healing/healing.js';
import { refuse } from '../model/messages.js';
import { plan } from '../rolls/plan.js';
import { payPump, rollSuccesses, told } from '../rolls/roll.js';
import { checkVacancy, removeActor } from '../gm/roster.js';
import type { Summonable } from '../model/sheet.js';
import type { Actor, State, Table } from '../model/state.js';

/** 召喚: each success is a die for the creature, or +1 for the item. Success costs a die of the skill. */
export function summon(table: Table, order: Order<'summon'>): void {
  const { state } = table;
  const summoner = table.actor(order.actor);
  spendAction(state, summoner);
  const listed = summoner.card.summons?.find(({ name }) => name === order.summon);
  if (!listed) refuse('notListed', { actor: summoner.id, summon: order.summon }, ['summon']);
  const { name, kind, traits = [] } = listed;
  const id = order.id ?? freeId(state, summoner, name);
  checkRoomFor(table, summoner, listed, id);
  const roll = plan(table, summoner, order, 'summon');
  checkTag(roll, 'summon');

  const listedDice = traits.length === 0 ? Infinity : sum(traits.map((trait) => trait.dice));
  const dice = Math.min(rollSuccesses(table, roll), summoner.dice[roll.trait]!, listedDice);
  table.events?.push({ type: 'summonRolled', ...told(roll), summon: name, successes: dice, success: dice > 0 });
  if (dice > 0) {
    const paidWith = order.trait;
    const readyAt = state.inCombat ? state.round + 1 : 0;
    if (kind === 'item') {
      summoner.conjured = [...summoner.conjured, { name, bonus: dice, on: listed.on ?? null, paidWith, readyAt }];
      table.events?.push({ type: 'conjured', actor: summoner.id, item: name, bonus: dice });
    } else {
      offer(table, { actor: summoner.id, dice, summon: { id, name, traits, paidWith, readyAt } });
    }
    loseDice(table, summoner, roll.trait, state.rules.summonCost, 'summon');
  }
  payPump(table, roll);
}

/** Refuses now whatever could keep the summon from appearing once it is rolled. */
function checkRoomFor(table: Table, summoner: Actor, { name, kind, traits = [] }: Summonable, id: string): void {
  if (kind === 'item') return checkRoom(summoner.conjured);
  if (traits.length === 0) refuse('summonNeedsTraits', { summon: name }, ['summon']);
  checkVacancy(table, id);
}

/** `mage/wolf`, then `mage/wolf-2`, and so on. */
function freeId({ actors, allocations }: State, summoner: Actor, name: string): string {
  const base = `${summoner.id}/${name}`.slice(0, LIMITS.name - 5);
  for (let n = 1; ; n++) {
    const id = n === 1 ? base : `${base}-${n}`;
    if (indexOfActor(actors, id) < 0 && !allocations.some((open) => open.summon?.id === id)) return id;
  }
}

/** 遣返: free on one's own turn. It refunds nothing, and is −1 to summoning until a rest. */
export function dismiss(table: Table, { actor, target, item }: Order<'dismiss'>): void {
  const summoner = table.actor(actor);
  checkPresent(table.state, summoner);
  checkTurn(table.state, summoner);
  if ((target === undefined) === (item === undefined)) refuse('targetOrItem', {});
  summoner.dismissals++;
  table.events?.push({ type: 'dismissed', actor, target: target ?? null, item: item ?? null });

  if (target === undefined) {
    const gone = summoner.conjured.findIndex(({ name }) => name === item);
    if (gone < 0) refuse('notOwnSummon', { actor, name: item! }, ['item']);
    summoner.conjured = summoner.conjured.toSpliced(gone, 1);
    return;
  }
  const creature = table.actor(target);
  if (!isSummonOf(summoner, creature)) refuse('notOwnSummon', { actor, name: target }, ['target']);
  // Or a summon could be whisked away from a blow that is already rolled.
  if (isEngaged(table.state, creature)) refuse('promptOpen', {});
  removeActor(table, creature);
}

export const isSummonOf = (summoner: Actor, creature: Actor): boolean =>
  creature.kind === 'summon' && creature.master === summoner.id && !creature.defeated;

export const isEngaged = ({ attacks }: State, { id }: Actor): boolean =>
  attacks.some((attack) => attack.actor === id || attack.by === id);
