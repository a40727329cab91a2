import { actionCost, alliesOf, anyone } from '../../../../core/system/actions/common-drafts.js';
import { type ActionDraft, groupsOf, optionsOf } from '../../../../core/system/actions/draft.js';
import { LIMITS } from '../../../../core/data/limits.js';
import { type AllocateCommand, roomFor } from '../../character/allocation.js';
import { hasHealableDice } from '../../character/damage.js';
import type { HealCommand } from '../../healing/healing.js';
import type { Actor } from '../../model/actor.js';
import type { DismissCommand } from '../../summoning/dismissal.js';
import type { SummonCommand } from '../../summoning/summoning.js';
import { companionsOf } from './combat.js';
import { type Context, hasSkill, isFree, isReady, rolled } from './rolls.js';

/** An action that ends a status, for a seat only an ally's. `choices` lists it for allies. */
export const cure = (actor: Actor, context: Context, sharedAs: string) => ({
  fields: {
    target: {
      ...anyone(context, sharedAs),
      ...(!context.forGm && { pool: alliesOf(actor, context) }),
      isListed: ({ side, statuses }: Actor) => side === actor.side && statuses.length > 0,
      alikeBy: (other: Actor) => other.statuses.length === 0 || other,
    },
  },
  cost: actionCost(context),
  listed: isReady(actor, context),
});

/** The statuses that healing can name depend on the target, so those who have the same ones share an action. */
export function heal(actor: Actor, context: Context): ActionDraft<HealCommand>[] {
  const isHealer = hasSkill(actor, 'heal');
  const base = { cost: actionCost(context), listed: isHealer && isReady(actor, context) };
  const isListed = (other: Actor) => other.side === actor.side && hasHealableDice(context.state, other);
  const target = { ...anyone(context, 'heal'), isListed };
  const groups = context.once('same statuses', () =>
    groupsOf(
      context.actors.filter(({ statuses }) => statuses.length > 0),
      ({ side, statuses }) => JSON.stringify([side, statuses.map(({ id, environmental }) => [id, environmental])]),
    ),
  );
  const cures = (isHealer ? groups : [])
    .filter(([first]) => context.forGm || first!.side === actor.side)
    .map((pool): ActionDraft<HealCommand> => {
      const { side, statuses } = pool[0]!;
      const cure = {
        ...optionsOf(
          'status',
          statuses.map(({ id }) => id),
        ),
        max: LIMITS.entries,
      };
      const listed = base.listed && side === actor.side;
      return { ...base, listed, fields: { cure, target: { kind: 'actor', pool, sharedAs: 'cure' } } };
    });
  return [{ ...base, fields: { target } }, ...cures].flatMap((draft) =>
    rolled<HealCommand>(actor, context, 'needsTrait', draft),
  );
}

export const allocate = ({ id }: Actor, { state }: Context): ActionDraft<AllocateCommand>[] =>
  state.allocations
    .filter(({ actor }) => actor === id)
    .map((allocation, i) => {
      const { names, room, dice: total } = roomFor(state, allocation);
      const candidates = names.map((value, i) => ({ value, min: 0, max: room[i]! }));
      // Dice go to the first allocation that has the traits named, so a later one may not get them.
      return {
        fields: { dice: { kind: 'amounts', of: 'trait', candidates, total, unchecked: i > 0 } },
        listed: i === 0,
      };
    });

export const summon = (actor: Actor, context: Context): ActionDraft<SummonCommand>[] =>
  rolled<SummonCommand>(actor, context, 'needsTrait', {
    fields: {
      summon: optionsOf(
        'summon',
        (actor.card.summons ?? []).map(({ name }) => name),
      ),
      id: context.forGm && { kind: 'data', example: '?', optional: true },
    },
    cost: { ...actionCost(context), dice: context.state.rules.summonCost },
    listed: hasSkill(actor, 'summon') && isReady(actor, context),
  });

export const namesOf = (things: readonly { readonly name: string }[]) => [...new Set(things.map(({ name }) => name))];

export const dismiss = (actor: Actor, context: Context): ActionDraft<DismissCommand>[] => [
  { fields: { item: optionsOf('item', namesOf(actor.conjured)) }, listed: isFree(context) },
  ...companionsOf(actor, context)
    .filter(({ kind }) => kind === 'summon')
    .map(({ id }) => ({ fixed: { target: id }, listed: isFree(context) })),
];
