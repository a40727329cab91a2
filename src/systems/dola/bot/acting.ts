import { hasDefinedStatus, inRange } from '../character/range.js';
import { itemUse } from '../combat/use-item.js';
import type { DolaCommand } from '../commands/index.js';
import type { Actor } from '../model/actor.js';
import type { Position } from '../model/map/grid.js';
import { type Aim, bestAim } from './aiming.js';
import { approach } from './approach.js';
import { extentOf, type Option } from './forecast/options.js';
import type { MoveRange } from './move-range.js';
import { bestRearming } from './rearming.js';
import { type Situation, turnsToReach } from './situation.js';
import { LATER } from './worth/changes.js';
import { mpWorth, type Valued } from './worth/mp.js';
import { bestOf, potentialOf, worthsOf } from './worth/uses.js';

/** An option that would gain something, and how the bot could use it. */
interface Plan extends Valued {
  /** Its worth on each fighter. */
  readonly worths: readonly number[];
  /** Its best use in this turn, if it has one. */
  readonly aim: Aim | null;
}

/** What an option with no target in this turn is worth, as a share of its worth with one. */
const OUT_OF_REACH = 0.7;

/** What MP that are kept for later are worth, as a share of what they could buy. */
const MP_KEPT = 0.8;

/** What an item's use is worth, as a share of the same from something that is not used up. */
const USED_UP = 0.85;

/** A target with less than this share of the best one's worth is not worth walking to. */
const WORTH_A_WALK = 0.25;

export const moveTo = ({ id }: Actor, to: Position | null): DolaCommand | null => to && { type: 'move', actor: id, to };

function commandFor(actor: Actor, { source, id }: Option, { after, targets, at }: Aim): DolaCommand {
  if (after) return moveTo(actor, after)!;
  switch (source) {
    case 'weapon':
      return { type: 'attack', actor: actor.id, using: id, targets };
    case 'unarmed':
      return { type: 'attack', actor: actor.id, unarmed: true, targets };
    case 'skill':
      return at
        ? { type: 'useSkill', actor: actor.id, skill: id, at }
        : { type: 'useSkill', actor: actor.id, skill: id, targets };
    case 'item':
      return at ? { type: 'useItem', actor: actor.id, item: id, at } : itemUse(actor.id, id, targets);
  }
}

function plansOf(situation: Situation, moveRange: MoveRange): Plan[] {
  const { state, self } = situation;
  const plans: Plan[] = [];
  // The worth of the best option so far that costs nothing, and can be used in this turn.
  let toBeat = 0;
  for (const option of self.profile.options) {
    if (option.mp > self.actor.mp || !hasDefinedStatus(state, option.power)) continue;
    if (!situation.effort.onOption(self.profile, situation.fighters) && plans.length > 0) break;
    const worths = worthsOf(situation, self, option);
    const potential = potentialOf(self, option, worths);
    if (potential === 0 || (potential < toBeat && option.power.radius === null && situation.bystanders.length === 0))
      continue;
    const aim = bestAim(situation, moveRange, option, worths);
    if (aim && option.mp + option.prepare === 0 && option.source !== 'item') toBeat = Math.max(toBeat, aim.worth);
    plans.push({ option, worths, aim, worth: aim ? aim.worth : OUT_OF_REACH * potential });
  }
  return plans;
}

/** The targets that are worth walking to for a plan. */
function targetsAhead({ state, self, fighters }: Situation, { option, worths }: Plan): Actor[] {
  const ranked = bestOf(worths, Infinity);
  return ranked
    .filter((i) => worths[i]! >= WORTH_A_WALK * worths[ranked[0]!]!)
    .map((i) => fighters[i]!.actor)
    .filter((target) => !inRange(state, self.actor, target, extentOf(option)));
}

const stepFor = (situation: Situation, plan: Plan) =>
  approach(
    situation.state,
    situation.self.actor,
    plan.option,
    targetsAhead(situation, plan),
    situation.effort,
    situation.ties,
  );

/** The turns that pass before a plan has a target. */
function delayOf(situation: Situation, { option, worths, aim }: Plan): number {
  if (aim) return 0;
  const { self, fighters } = situation;
  const gap = situation.gapBetween(self, fighters[bestOf(worths, 1)[0]!]!);
  return Math.max(1, turnsToReach(gap, extentOf(option), self.profile.movement) + Number(self.actor.moved));
}

const isPrepared = ({ preparing }: Actor, { source, id }: Option) => source === 'skill' && preparing?.skill === id;

/** The `prepare` actions that an option still needs. */
const roundsLeft = (actor: Actor, option: Option) =>
  Math.max(0, option.prepare - (isPrepared(actor, option) ? actor.preparing!.rounds : 0));

/** What a plan gains for each turn that it takes, less what its MP would buy later. */
function netWorth(situation: Situation, plans: readonly Plan[], plan: Plan): number {
  const { actor } = situation.self;
  const { option } = plan;
  const cost = option.mp && mpWorth(situation, plans, actor.mp) - mpWorth(situation, plans, actor.mp - option.mp);
  const turns = Math.max(roundsLeft(actor, option), delayOf(situation, plan));
  const worth = (option.source === 'item' ? USED_UP : 1) * plan.worth - MP_KEPT * cost;
  return turns === 0 ? worth : (worth * LATER ** turns) / (turns + 1);
}

/** The next command of a plan: to prepare, to move or to act. A skill that is ready waits for a target. */
function follow(situation: Situation, plan: Plan): DolaCommand | null {
  const { actor } = situation.self;
  const { option, aim } = plan;
  if (actor.preparing && !isPrepared(actor, option)) return { type: 'cancelPreparation', actor: actor.id };
  if (roundsLeft(actor, option) > 0) return { type: 'prepare', actor: actor.id, skill: option.id };
  return aim && commandFor(actor, option, aim);
}

/** The step toward the best plan that has no target yet, of those that there is a way to. */
function stepAhead(situation: Situation, plans: readonly Plan[]): Position | null {
  const worths = plans.map((plan) => (plan.aim ? 0 : plan.worth / (1 + delayOf(situation, plan))));
  let tried = 0;
  for (const i of bestOf(worths, Infinity)) {
    const extent = extentOf(plans[i]!.option);
    const step = extent === tried ? null : stepFor(situation, plans[i]!);
    if (step) return step;
    tried = extent;
  }
  return null;
}

/** The next command of an actor that still has its action, or `null` if it has nothing to gain. */
export function act(situation: Situation, moveRange: MoveRange): DolaCommand | null {
  const { actor } = situation.self;
  const plans = plansOf(situation, moveRange);
  let best: Plan | undefined;
  let most = 0;
  for (const plan of plans) {
    if (!plan.aim && plan.option.prepare === 0) continue;
    const worth = netWorth(situation, plans, plan);
    // A skill is prepared, or kept ready, on the way to its target, but not if there is no way.
    if (worth <= most || !(plan.aim || actor.moved || stepFor(situation, plan))) continue;
    best = plan;
    most = worth;
  }
  const step = best ? null : stepAhead(situation, plans);
  const rearming = bestRearming(
    situation,
    moveRange,
    !best?.aim && (best !== undefined || step !== null || actor.moved),
  );
  if (rearming && rearming.worth > most) {
    return actor.preparing
      ? { type: 'cancelPreparation', actor: actor.id }
      : { type: 'equip', actor: actor.id, hands: rearming.hands };
  }
  if (best) return follow(situation, best) ?? moveTo(actor, moveRange.insteadOf(stepFor(situation, best)));
  if (step || actor.moved) return moveTo(actor, moveRange.insteadOf(step));
  // There is no way to use the MP that it has been keeping for something better.
  const fallback =
    plans[
      bestOf(
        plans.map(({ aim }) => aim?.worth ?? 0),
        1,
      )[0] ?? -1
    ];
  return fallback ? follow(situation, fallback) : null;
}
