import type { TypeOf } from '../../../core/data/codec.js';
import { name, variant } from '../../../core/data/shapes.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { checkInFightAndAwake, checkTurn } from '../character/readiness.js';
import { removeActor } from '../character/roster.js';
import type { Actor } from '../model/actor.js';
import { actorField } from '../model/fields.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';
import type { Definition, Table } from '../model/table.js';

const codec = variant('dismiss', actorField, {
  /** The id of the summoned creature. Give this or `item`. */
  target: name,
  /** The name of the summoned item. Give this or `target`. */
  item: name,
});

/** 遣返: free on one's own turn. It refunds nothing, and is −1 to summoning until a rest. */
export interface DismissCommand extends TypeOf<typeof codec> {}

export const dismissCommand: Definition<DismissCommand> = {
  codec,
  description: 'Sends a summoned creature or item away.',
  controller: actorsOwner(),
  rule: dismiss,
};

function dismiss(table: Table, { actor, target, item }: RuleInput<DismissCommand>): void {
  const summoner = table.actor(actor);
  checkInFightAndAwake(table.state, summoner);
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
  if (!isSummonOf(summoner, creature)) refuse('notOwnSummon', { actor, name: creature.name }, ['target']);
  // Otherwise a dismissal would cancel an attack that is already rolled.
  if (isInOpenAttack(table.state, creature)) refuse('promptOpen', {});
  removeActor(table, creature);
}

export const isSummonOf = (summoner: Actor, creature: Actor): boolean =>
  creature.kind === 'summon' && creature.master === summoner.id && !creature.defeated;

export const isInOpenAttack = ({ attacks }: State, { id }: Actor): boolean =>
  attacks.some((attack) => attack.actor === id || attack.by === id);
