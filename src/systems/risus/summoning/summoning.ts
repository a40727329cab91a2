import { sum } from '../../../core/chance/chance.js';
import { Generator, rngOf } from '../../../core/chance/generator.js';
import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { LIMITS } from '../../../core/data/limits.js';
import { checkRoom } from '../../../core/data/lists.js';
import { name, variant } from '../../../core/data/shapes.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { offerAllocation } from '../character/allocation.js';
import { loseDice } from '../character/damage.js';
import { spendAction } from '../character/readiness.js';
import { checkVacancy } from '../character/roster.js';
import { checkTag } from '../character/traits.js';
import { boostFields } from '../classic/options.js';
import { payPump } from '../classic/pumps.js';
import { type Roll, eventOfRoll, wasteHelpOutsideCombat } from '../dice/roll.js';
import type { Actor } from '../model/actor.js';
import { actorField } from '../model/fields.js';
import { refuse } from '../model/messages.js';
import type { Summonable } from '../model/sheet.js';
import type { State } from '../model/state.js';
import type { Definition, Table } from '../model/table.js';
import { planRoll } from '../rolls/plan.js';
import { rollSuccesses } from '../rolls/rolling.js';

/** The field that says what to summon. */
export const summonField = {
  /** The name of one of the sheet's `summons`. */
  summon: name,
};

/** The field that gives a summoned creature its id. */
export const summonIdField = {
  /** The creature's id. The default is `summoner/name`, or `?/name-` and some letters if the summoner is hidden. Only the GM gives it. */
  id: name,
};

const codec = variant(
  'summon',
  {
    ...actorField,
    /** A trait with the tag `summon`. */
    trait: name,
    ...summonField,
  },
  { ...boostFields, ...summonIdField },
);

/** 召喚: each success is a die for the creature, or +1 for the item. Success costs a die of the skill. */
export interface SummonCommand extends TypeOf<typeof codec> {}

export const summonCommand: Definition<SummonCommand> = {
  codec,
  description: 'Rolls for a creature or an item that the sheet lists.',
  // An id that is refused as taken would reveal a hidden actor.
  controller: actorsOwner('id'),
  rule: summon,
};

function summon(table: Table, input: RuleInput<SummonCommand>): void {
  const summoner = table.actor(input.actor);
  spendAction(table.state, summoner);
  const summoning = planSummoning(table, summoner, input);
  const roll = planRoll(table, summoner, input, 'summon');
  checkTag(summoner, roll.trait, 'summon');

  const dice = summonedDice(roll, summoning, rollSuccesses(table, roll));
  table.events?.push(
    eventOfRoll('summonRolled', roll, {
      summon: input.summon,
      successes: dice,
      success: dice > 0,
    }),
  );
  if (dice > 0) completeSummoning(table, roll, summoning, dice);
  else wasteHelpOutsideCombat(table.state, roll);
  payPump(table, roll);
}

/** What is to be summoned, and the id that a creature will have. */
export interface Summoning {
  readonly listed: Summonable;
  readonly id: string;
}

/** Refuses, before the roll, whatever could keep the summon from appearing. */
export function planSummoning(table: Table, summoner: Actor, input: Pick<SummonCommand, 'summon' | 'id'>): Summoning {
  const { summon } = input;
  const listed = summoner.card.summons?.find(({ name }) => name === summon);
  if (!listed) refuse('notListed', { actor: summoner.id, summon }, ['summon']);
  const id = input.id ?? (summoner.hidden ? hiddenId : freeId)(table.state, summoner, summon);
  if (listed.kind === 'item') checkRoom(summoner.conjured);
  else if (!listed.traits?.length) refuse('summonNeedsTraits', { summon }, ['summon']);
  else checkVacancy(table, id);
  return { listed, id };
}

/** A die for each success, at most as many as the skill has and the listed traits can take. */
export function summonedDice({ actor, trait }: Roll, { listed }: Summoning, successes: number): number {
  const listedDice = listed.traits?.length ? sum(listed.traits.map(({ dice }) => dice)) : Infinity;
  return Math.min(successes, actor.dice[trait]!, listedDice);
}

/** Brings the summon, or asks for its dice to be allocated, and takes its cost from the trait that was rolled. */
export function completeSummoning(table: Table, roll: Roll, { listed, id }: Summoning, dice: number): void {
  const { state } = table;
  const { name, kind, traits = NONE, on = null } = listed;
  const [summoner, paidWith] = [roll.actor, roll.traitName!];
  const readyAt = state.inCombat ? state.round + 1 : 0;
  if (kind === 'item') {
    summoner.conjured = [...summoner.conjured, { name, bonus: dice, on, paidWith, readyAt }];
    table.events?.push({ type: 'conjured', actor: summoner.id, item: name, bonus: dice });
  } else {
    offerAllocation(table, { actor: summoner.id, dice, summon: { id, name, traits, paidWith, readyAt } });
  }
  loseDice(table, summoner, roll.trait, state.rules.summonCost, 'summon');
}

/** The first id that no actor has, and no summon that waits for its dice. */
function firstFreeId({ actors, allocations }: State, idAt: (attempt: number) => string): string {
  const taken = new Set([...actors.map(({ id }) => id), ...allocations.map(({ summon }) => summon?.id)]);
  for (let n = 1; ; n++) {
    const id = idAt(n);
    if (!taken.has(id)) return id;
  }
}

/** Leaves room for a hyphen and four more characters. */
const baseId = (prefix: string, name: string) => `${prefix}/${name}`.slice(0, LIMITS.name - 5);

/** `mage/wolf`, then `mage/wolf-2`, and so on. */
export function freeId(state: State, summoner: Actor, name: string): string {
  const base = baseId(summoner.id, name);
  return firstFreeId(state, (n) => (n === 1 ? base : `${base}-${n}`));
}

/**
 * Such as `?/wolf-kqzv`. The creature may be revealed alone, so its id must neither name its summoner nor count the others.
 * The letters follow from the summoner's sheet, which seats do not know, and not from dice, which an amend may change.
 */
function hiddenId(state: State, summoner: Actor, name: string): string {
  const base = baseId(summoner.owner ?? '?', name);
  const seed = JSON.stringify([name, summoner.id, summoner.name, summoner.traits.map((trait) => trait.name)]);
  const letters = new Generator(rngOf(seed));
  return firstFreeId(state, () => `${base}-${String.fromCharCode(...letters.draw(4, 26).map((face) => 96 + face))}`);
}
