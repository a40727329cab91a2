import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { actorIds, variant } from '../../../core/data/shapes.js';
import { indexOfActor } from '../../../core/model/actor.js';
import { checkOutOfCombat } from '../../../core/rules/readiness.js';
import { restingActors } from '../../../core/rules/rest.js';
import { clearModifiers } from '../../../core/rules/status.js';
import type { RuleInput } from '../../../core/system/command.js';
import { isDefeatedSummon, payingTraits, restoreDice } from '../character/damage.js';
import { removeActor } from '../character/roster.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
import { applyCure } from '../statuses/statuses.js';

const codec = variant(
  'rest',
  {},
  {
    /** The ids of those who rest. The default is the party, or everyone in a game without one. */
    who: actorIds,
  },
);

/** 休息: lost dice and lucky shots return, and exhaustion and the penalty for dismissals end. A defeated summon leaves. */
export interface RestCommand extends TypeOf<typeof codec> {}

export const restCommand: Definition<RestCommand> = {
  codec,
  description: 'Restores lost dice, and ends exhaustion.',
  rule: rest,
};

function rest(table: Table, { who }: RuleInput<RestCommand>): void {
  checkOutOfCombat(table.state);
  const resting = restingActors(table, who);
  for (const actor of resting) {
    if (indexOfActor(table.state.actors, actor.id) < 0) continue;
    if (isDefeatedSummon(actor)) removeActor(table, actor);
    else restOne(table, actor);
  }
}

function restOne(table: Table, actor: MutableActor): void {
  table.events?.push({ type: 'rested', actor: actor.id });
  applyCure(table, actor, 'rest');
  clearModifiers(table, actor);
  const paid = payingTraits(table.state, actor);
  actor.traits.forEach(({ dice }, trait) => restoreDice(table, actor, trait, dice, paid));

  actor.spells = actor.dismissals = actor.luckUsed = 0;
  actor.mourning = actor.helps = NONE;
  actor.avenging = false;
}
