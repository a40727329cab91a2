import { NONE } from '../../../../core/data/json.js';
import { LIMITS } from '../../../../core/data/limits.js';
import { actionCost, OPTIONAL_NUMBER } from '../../../../core/system/actions/common-drafts.js';
import {
  type ActionDraft,
  type ActorFieldDraft,
  candidateOf,
  type CellFieldDraft,
  type DraftContext,
  GM_FLAG,
} from '../../../../core/system/actions/draft.js';
import type { PrepareCommand } from '../../character/preparation.js';
import { inRange, isAimedAtCell, isHostile, reaches } from '../../character/range.js';
import { skillsOf } from '../../character/skills.js';
import type { AttackCommand } from '../../combat/attack.js';
import { actorsOnTurn } from '../../combat/turn.js';
import type { UseItemCommand } from '../../combat/use-item.js';
import type { UseSkillCommand } from '../../combat/use-skill.js';
import { type Actor, notices } from '../../model/actor.js';
import { isWeaponInHand } from '../../model/content/item.js';
import { type Power, UNARMED } from '../../model/content/power.js';
import type { Position } from '../../model/map/grid.js';
import { mapOf } from '../../model/map/terrain.js';
import type { State } from '../../model/state.js';

export type Context = DraftContext<State>;

/** Any cell, which the rules judge when the command is submitted. */
export const ANY_CELL: CellFieldDraft = {
  kind: 'cell',
  cells: () => NONE,
  anyWithin: LIMITS.number,
  example: [LIMITS.number, 0],
  unchecked: true,
};

export const isOnTurn = (actor: Actor, { state, once }: Context): boolean =>
  once('on turn', () => new Set(actorsOnTurn(state))).has(actor);

/** What the GM may say of any roll. */
export const rollOptions = ({ forGm }: Context) =>
  forGm ? { advantage: GM_FLAG, disadvantage: GM_FLAG, bonus: OPTIONAL_NUMBER, secret: GM_FLAG } : {};

const circumstances = (context: Context) =>
  context.forGm ? { ...rollOptions(context), targetAdvantage: GM_FLAG, targetDisadvantage: GM_FLAG } : {};

/** Those in range. If that is no foe, one is added, so that a refusal can say why. All who reach everyone share one list. */
export function within(actor: Actor, { state, actors, once }: Context, range: number | null): readonly Actor[] {
  if (actor.position === null || (range === null && state.terrain.length === 0)) return actors;
  return once(`within ${range} ${actor.id}`, () => {
    const near = actors.filter((other) => inRange(state, actor, other, range));
    if (near.length === actors.length) return actors;
    const isFoe = (other: Actor) => other.side !== actor.side && !other.defeated;
    return near.some(isFoe) ? near : [...actors.filter(isFoe).slice(0, 1), ...near];
  });
}

/** A key that is the same for actors who notice the same hidden ones. */
export const hiddenNoticedBy = (actor: Actor, { actors, once }: Context): string =>
  JSON.stringify(
    once('hidden', () => actors.filter(({ hidden }) => hidden)).flatMap((other) =>
      notices(actor, other) ? other.id : [],
    ),
  );

/** The targets of a power. `choices` lists foes for a hostile one, and friends for any other. */
function targetsOf(actor: Actor, context: Context, power: Power, hostile: boolean): ActorFieldDraft {
  const isListed = (other: Actor) =>
    (other.side === actor.side) !== hostile && !(hostile && other.defeated) && notices(actor, other);
  return {
    kind: 'actor',
    pool: within(actor, context, power.range),
    isListed,
    alikeBy: (other: Actor) =>
      +(other.side === actor.side) +
      2 * +other.defeated +
      4 * +other.away +
      8 * +inRange(context.state, actor, other, power.range),
    othersOnly: power.kind !== 'aid' && power.radius === null,
    listsMost: true,
    max: power.radius === null ? power.maxTargets : LIMITS.actors,
    sharedAs: `power ${power.kind === 'aid'} ${hostile} ${hiddenNoticedBy(actor, context)}`,
  };
}

/** The longest range whose cells are listed. */
const MAX_LISTED_RANGE = 12;

/** The centres of an area. `choices` lists the cells of its usual targets. */
function centresOf(actor: Actor, context: Context, { range }: Power, targets: ActorFieldDraft): CellFieldDraft {
  const { state, once } = context;
  const [x, y] = actor.position!;
  const field = { kind: 'cell', example: actor.position! } as const;
  const isCentre = (cell: Position) => !mapOf(state.terrain).isWall(...cell) && reaches(state, [x, y], cell, range);
  if (context.listedOnly) {
    const cells = (targets.pool as Actor[]).flatMap((other) =>
      other.position && targets.isListed!(other) ? [other.position] : [],
    );
    return { ...field, cells: () => cells.filter(isCentre) };
  }
  if (range === null || range > MAX_LISTED_RANGE) {
    return {
      ...field,
      cells: () => NONE,
      anyWithin: LIMITS.number,
      unchecked: range !== null || state.terrain.length > 0,
    };
  }
  const side = 2 * range + 1;
  const square = () =>
    Array.from({ length: side * side }, (_, i): Position => [x - range + (i % side), y - range + Math.floor(i / side)]);
  return { ...field, cells: () => once(`centres ${range} ${actor.id}`, () => square().filter(isCentre)) };
}

/** A power on its targets or at a cell and, if it is an aid, on its user, for which it needs neither. */
function uses<C>(
  actor: Actor,
  context: Context,
  power: Power,
  draft: ActionDraft<C>,
  field = 'targets',
): ActionDraft<C>[] {
  const hostile = isHostile(context.state, power);
  const targets = targetsOf(actor, context, power, hostile);
  const { max, ...one } = targets;
  // A surprise attack goes through everyone, to find who is in the fight.
  const effort = context.state.inCombat || power.kind === 'aid' ? 1 : 1 + context.actors.length / 60;
  const aims = [
    isAimedAtCell(actor, power)
      ? { at: centresOf(actor, context, power, targets) }
      : { [field]: field === 'targets' ? targets : one },
    ...(power.kind === 'aid' ? [{}] : []),
    // Off the map, an area may be aimed at a cell too.
    ...(power.radius !== null && actor.position === null && !context.listedOnly ? [{ at: ANY_CELL }] : []),
  ];
  return aims.map((aim, i) => {
    const fields = { ...draft.fields, ...aim, ...circumstances(context) };
    return { listed: i === 0, ...draft, fields, isHostile: hostile, effort };
  });
}

/** The GM's `free` needs no turn, so for an actor that cannot act it is an action of its own. */
function orFree<C extends { readonly free?: boolean }>(
  actor: Actor,
  context: Context,
  drafts: ActionDraft<C>[],
): ActionDraft<C>[] {
  if (!context.forGm) return drafts;
  if (!context.state.inCombat || (!actor.acted && isOnTurn(actor, context))) {
    return drafts.map((draft) => ({ ...draft, fields: { ...draft.fields, free: GM_FLAG } }));
  }
  return drafts.flatMap((draft) => {
    const { action, ...cost } = draft.cost ?? {};
    return [draft, { ...draft, fixed: { ...draft.fixed, free: true }, cost } as ActionDraft<C>];
  });
}

export function attack(actor: Actor, context: Context): ActionDraft<AttackCommand>[] {
  const cost = actionCost(context);
  const isArmed = actor.items.some(isWeaponInHand);
  const bare = (draft: ActionDraft<AttackCommand>) => uses(actor, context, UNARMED, { ...draft, cost });
  return orFree(actor, context, [
    ...(isArmed ? [] : bare({ listed: false })),
    ...bare({ fixed: { unarmed: true } }),
    ...actor.items.flatMap((item) =>
      item.attack
        ? uses<AttackCommand>(actor, context, item.attack, {
            names: { using: { of: 'item', ...candidateOf(item) } },
            cost,
          })
        : [],
    ),
  ]);
}

export const useSkill = (actor: Actor, context: Context): ActionDraft<UseSkillCommand>[] =>
  orFree(
    actor,
    context,
    skillsOf(actor).flatMap((skill) =>
      uses<UseSkillCommand>(actor, context, skill.power, {
        names: { skill: { of: 'skill', ...candidateOf(skill) } },
        cost: { ...actionCost(context), ...(skill.mp > 0 && { mp: skill.mp }) },
      }),
    ),
  );

export const prepare = (actor: Actor, context: Context): ActionDraft<PrepareCommand>[] =>
  skillsOf(actor).map((skill) => ({
    names: { skill: { of: 'skill', ...candidateOf(skill) } },
    cost: actionCost(context),
    listed: skill.mp <= actor.mp,
  }));

export const takesSeveral = ({ maxTargets, radius }: Power): boolean => maxTargets > 1 || radius !== null;

export const useItem = (actor: Actor, context: Context): ActionDraft<UseItemCommand>[] =>
  actor.items.flatMap((item) => {
    const draft = { names: { item: { of: 'item', ...candidateOf(item) } }, cost: { ...actionCost(context), item: 1 } };
    const { use } = item;
    return use ? uses<UseItemCommand>(actor, context, use, draft, takesSeveral(use) ? 'targets' : 'target') : [];
  });
