import { findActor } from '../../../../core/model/actor.js';
import { actionCost, alliesOf, anyone, data, LABEL } from '../../../../core/system/actions/common-drafts.js';
import {
  type ActionDraft,
  type ActorFieldDraft,
  GM_FLAG,
  groupsOf,
  optionsOf,
} from '../../../../core/system/actions/draft.js';
import { canRoll } from '../../character/readiness.js';
import type { AttackCommand } from '../../combat/attack.js';
import type { HelpCommand } from '../../combat/help.js';
import type { ActCommand } from '../../combat/multiple-actions.js';
import type { RespondCommand } from '../../combat/response.js';
import type { Actor } from '../../model/actor.js';
import { MAX_OPEN } from '../../model/state.js';
import { type Context, isReady, rolled } from './rolls.js';

export function attack(actor: Actor, context: Context): ActionDraft<AttackCommand>[] {
  const { state } = context;
  const isListed = ({ side }: Actor) => side !== actor.side;
  const targets = { ...anyone(context, 'attack'), isListed, othersOnly: true, max: MAX_OPEN - state.attacks.length };
  const draft = {
    fields: { targets, secret: context.forGm && GM_FLAG },
    cost: actionCost(context),
    isHostile: true,
    listed: isReady(actor, context),
  };
  return rolled<AttackCommand>(actor, context, 'combat', draft);
}

export const act = (actor: Actor, context: Context): ActionDraft<ActCommand>[] =>
  rolled<ActCommand>(actor, context, 'team', {
    fields: { parts: data([{ type: 'check', difficulty: 1 }]), label: LABEL },
    cost: actionCost(context),
  });

/** The ids of those whose attacks each actor has yet to answer, the oldest first. */
const attackersBy = ({ state, once }: Context): ReadonlyMap<string, readonly string[]> =>
  once('attackers', () => {
    const groups = groupsOf(state.attacks, ({ actor }) => actor);
    return new Map(groups.map((attacks) => [attacks[0]!.actor, [...new Set(attacks.map(({ by }) => by))]]));
  });

/** An actor's companions, from one pass over all the actors. */
export const companionsOf = ({ id }: Actor, { actors, once }: Context): readonly Actor[] =>
  once(
    'companions',
    () => new Map(groupsOf(actors, ({ master }) => master).map((group) => [group[0]!.master, group])),
  ).get(id) ?? [];

/** Without an `opponent` a response answers the oldest attack, so only the others need one. */
export function respond(actor: Actor, context: Context): ActionDraft<RespondCommand>[] {
  const attackers = (attackersBy(context).get(actor.id) ?? []).map((id) => findActor(context.state.actors, id)!);
  if (context.listedOnly && attackers.length === 0) return [];
  const opponents: ActorFieldDraft[] = [
    { kind: 'actor', pool: attackers.slice(0, 1), optional: true },
    ...attackers.slice(1).map((attacker): ActorFieldDraft => ({ kind: 'actor', pool: [attacker] })),
  ];
  const by: ActorFieldDraft = { kind: 'actor', pool: companionsOf(actor, context) };
  return opponents.flatMap((opponent, i) => {
    const listed = i === 0 && attackers.length > 0;
    return [
      ...(['defend', 'dodge', 'counter'] as const).flatMap((how) =>
        rolled<RespondCommand>(actor, context, 'combat', { fixed: { with: how }, fields: { opponent }, listed }),
      ),
      { fixed: { with: 'cover' }, fields: { by, opponent }, listed },
      { fixed: { with: 'none' }, fields: { opponent }, listed: listed && !canRoll(context.state, actor) },
    ];
  });
}

/** A side's attacked actors: all of them, and then by each attacker that is not the oldest. */
function attackedAllies(actor: Actor, context: Context): readonly { opponent?: string; pool: readonly Actor[] }[] {
  return context.once(`attacked ${actor.side}`, () => {
    const [attackers, allies] = [attackersBy(context), alliesOf(actor, context)];
    const attacked = allies.filter(({ id }) => attackers.has(id));
    const later = attacked.flatMap((ally) =>
      attackers
        .get(ally.id)!
        .slice(1)
        .map((opponent) => ({ ally, opponent })),
    );
    return [
      { pool: attacked.length > 0 ? attacked : allies.slice(0, 2) },
      ...groupsOf(later, ({ opponent }) => opponent).map((group) => ({
        opponent: group[0]!.opponent,
        pool: group.map(({ ally }) => ally),
      })),
    ];
  });
}

export function help(actor: Actor, context: Context): ActionDraft<HelpCommand>[] {
  const { master } = actor;
  const response = optionsOf('response', ['defend', 'dodge']);
  const drafts = attackedAllies(actor, context).map(({ opponent, pool }): ActionDraft<HelpCommand> => {
    const hasMaster = master !== null && pool.some(({ id }) => id === master);
    const target: ActorFieldDraft = hasMaster
      ? { kind: 'actor', pool: pool.filter(({ id }) => id !== master) }
      : { kind: 'actor', pool, sharedAs: 'help' };
    const listed = opponent === undefined && context.state.attacks.length > 0;
    return { ...(opponent !== undefined && { fixed: { opponent } }), fields: { target, with: response }, listed };
  });
  if (master !== null) {
    drafts.push({
      fixed: { target: master },
      fields: { with: { ...response, optional: true } },
      listed: isReady(actor, context),
    });
  }
  return drafts.flatMap((draft) => rolled(actor, context, 'alone', { ...draft, cost: actionCost(context) }));
}
