import type { Summary } from '../../game/seats/summary.js';
import { over } from '../distribution/summary.js';
import type { GameOutcome, Odds } from './odds.js';

/** The chance of the outcomes that pass a test. */
export function chanceOf({ outcomes, totalWeight }: Odds, test: (outcome: GameOutcome) => boolean): number {
  return over(totalWeight)(
    outcomes.reduce((weight, outcome) => (test(outcome) ? weight + outcome.weight : weight), 0n),
  );
}

/**
 * The chance that an actor is hit at least once or, without one, that anyone is.
 * A Risus attack needs its response, or the option `settle`.
 */
export const chanceToHit = (odds: Odds, target?: string): number =>
  chanceOf(odds, ({ decisions }) =>
    decisions.some(({ type, actor, success }) => type === 'hit' && success && actor === (target ?? actor)),
  );

/** The chance that an actor's first check, contest or other roll with a verdict succeeds. */
export const chanceOfSuccess = (odds: Odds, actor: string): number =>
  chanceOf(
    odds,
    ({ decisions }) => decisions.find((each) => each.type !== 'hit' && each.actor === actor)?.success === true,
  );

/** The chance that an actor ends up defeated. */
export const chanceOfDefeat = (odds: Odds, actor: string): number =>
  chanceOf(odds, ({ summary }) => summary.actors.some(({ id, defeated }) => id === actor && defeated));

/**
 * How much of a resource an actor loses on average; healing makes it negative.
 * Without a `resource` it is `hp` if the actor has that, and otherwise all its dice.
 */
export function expectedLoss(odds: Odds, actor: string, resource?: string): number {
  const resourcesIn = ({ actors }: Summary) => actors.find(({ id }) => id === actor)?.resources ?? [];
  const wanted = resource ?? resourcesIn(odds.before).find(({ name }) => name === 'hp')?.name;
  const amountIn = (summary: Summary) =>
    resourcesIn(summary).reduce((sum, { name, current }) => (name === (wanted ?? name) ? sum + current : sum), 0);
  const before = amountIn(odds.before);
  return odds.outcomes.reduce((loss, { probability, summary }) => loss + probability * (before - amountIn(summary)), 0);
}
