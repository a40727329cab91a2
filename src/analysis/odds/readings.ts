import type { Summary } from '../../game/seats/summary.js';
import { fractionOf } from '../distribution/summary.js';
import { analysisFailure } from '../messages.js';
import type { Serialized } from '../serializable.js';
import type { Odds } from './outcome.js';

/** What `odds` gave, or the same parsed from JSON. */
export type AnyOdds = Odds | Serialized<Odds>;

/** The chance of the outcomes that pass a test. */
export function chanceOf<O extends AnyOdds>(odds: O, test: (outcome: O['outcomes'][number]) => boolean): number {
  let weight = 0n;
  for (const outcome of odds.outcomes) if (test(outcome)) weight += BigInt(outcome.weight);
  return fractionOf(BigInt(odds.totalWeight))(weight);
}

/** Throws unless some summary has this name, since a misspelt one would read as a chance of 0. */
function checkName(odds: AnyOdds, name: string, namesIn: (summary: Summary) => readonly string[]): void {
  const known = namesIn(odds.before);
  if (known.includes(name) || odds.outcomes.some(({ summary }) => namesIn(summary).includes(name))) return;
  const cause = analysisFailure('notInOdds', { name, options: known });
  throw new RangeError(cause.message, { cause });
}

const checkActor = (odds: AnyOdds, actor: string) => checkName(odds, actor, ({ actors }) => actors.map(({ id }) => id));

/**
 * The chance that an actor is hit at least once or, without one, that anyone is.
 * A Risus attack needs its response, or the option `settle`.
 * @throws RangeError for an actor who is not in the odds.
 */
export function chanceToHit(odds: AnyOdds, target?: string): number {
  if (target !== undefined) checkActor(odds, target);
  return chanceOf(odds, ({ decisions }) =>
    decisions.some(({ type, actor, success }) => type === 'hit' && success && actor === (target ?? actor)),
  );
}

/**
 * The chance that an actor's first check, contest or other roll with a verdict succeeds.
 * @throws RangeError for an actor who is not in the odds.
 */
export function chanceOfSuccess(odds: AnyOdds, actor: string): number {
  checkActor(odds, actor);
  return chanceOf(
    odds,
    ({ decisions }) => decisions.find((each) => each.type !== 'hit' && each.actor === actor)?.success === true,
  );
}

/**
 * The chance that an actor ends up defeated.
 * @throws RangeError for an actor who is not in the odds.
 */
export function chanceOfDefeat(odds: AnyOdds, actor: string): number {
  checkActor(odds, actor);
  return chanceOf(odds, ({ summary }) => summary.actors.some(({ id, defeated }) => id === actor && defeated));
}

/**
 * How much of a resource an actor loses on average; healing makes it negative.
 * Without a `resource` it is `hp` if the actor has that, and otherwise all its dice.
 * @throws RangeError for an actor or a resource that is not in the odds.
 */
export function expectedLoss(odds: AnyOdds, actor: string, resource?: string): number {
  const resourcesIn = ({ actors }: Summary) => actors.find(({ id }) => id === actor)?.resources ?? [];
  checkActor(odds, actor);
  if (resource !== undefined) checkName(odds, resource, (summary) => resourcesIn(summary).map(({ name }) => name));
  const wanted = resource ?? resourcesIn(odds.before).find(({ name }) => name === 'hp')?.name;
  const amountIn = (summary: Summary) =>
    resourcesIn(summary).reduce((sum, { name, current }) => (name === (wanted ?? name) ? sum + current : sum), 0);
  const before = amountIn(odds.before);
  let loss = 0;
  for (const { probability, summary } of odds.outcomes) loss += probability * (before - amountIn(summary));
  return loss;
}
