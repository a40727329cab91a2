import { withFields } from '../../../core/data/json.js';
import { LIMITS } from '../../../core/data/limits.js';
import { isStanding } from '../../../core/model/actor.js';
import { isAimedAtCell, reaches } from '../character/range.js';
import { MAX_EFFECTS, mostEffectsOf } from '../character/trigger-queue.js';
import { type Actor, notices } from '../model/actor.js';
import { distance, type Position, STEPS } from '../model/map/grid.js';
import { mapOf } from '../model/map/terrain.js';
import { extentOf, type Option } from './forecast/options.js';
import type { MoveRange } from './move-range.js';
import type { Situation } from './situation.js';
import { bestOf, maxTargetsOf } from './worth/uses.js';

/** How an option is aimed, and what that is worth. */
export interface Aim {
  readonly worth: number;
  /** The cell to move to first, if any. */
  readonly after: Position | null;
  readonly targets: readonly string[];
  /** The centre of an area, in place of targets. */
  readonly at: Position | null;
}

/** An option's worth on each fighter, and the indices of the positive ones, the highest first. */
interface Ranking {
  readonly worths: readonly number[];
  readonly ranked: readonly number[];
}

/** An aim that needs a move must be this much better than one that does not. */
const WORTH_A_MOVE = 1.05;

/** The most cells that are tried for an option with several targets. */
const MAX_MOVES = 2;

/** What an option is worth on someone who was not weighed: its mean on the standing fighters of that camp. */
function bystanderWorth(
  { self, fighters, allies, foes }: Situation,
  option: Option,
  worths: readonly number[],
  other: Actor,
) {
  const camp = other.side === self.actor.side ? allies : foes;
  if (other.defeated) return option.power.kind === 'aid' ? Math.min(0, camp.price * option.heal) : 0;
  let total = 0;
  fighters.forEach((fighter, i) => (total += fighter.camp === camp && fighter.hp > 0 ? worths[i]! : 0));
  const mean = total / Math.max(1, camp.standing.length);
  // An area would bring someone who is away into the fight.
  return other.away ? -Math.abs(mean) : mean;
}

/** What one more target may add to the triggers of a command. The rules refuse one that sets off too many. */
const effectsAddedBy = ({ state: { actors }, self }: Situation, target: Actor) =>
  mostEffectsOf(self.actor, actors.length) + mostEffectsOf(target, actors.length);

function aimAtActors(
  situation: Situation,
  option: Option,
  { worths, ranked }: Ranking,
  after: Position | null,
): Aim | null {
  const { state, self, fighters, bystanders, effort } = situation;
  const from = after ?? self.actor.position;
  const { range } = option.power;
  const max = maxTargetsOf(self, option);
  const targets: string[] = [];
  let effects = 0;
  let worth = 0;
  for (const i of ranked) {
    const { actor } = fighters[i]!;
    if (!reaches(state, from, fighters[i] === self ? from : actor.position, range)) continue;
    if ((effects += effectsAddedBy(situation, actor)) > MAX_EFFECTS) break;
    worth += worths[i]!;
    if (targets.push(actor.id) === max) break;
  }
  if (targets.length === 0) return null;
  if (targets.length < max && bystanders.length > 0) {
    for (const other of bystanders.filter(isStanding).sort(situation.ties)) {
      if (targets.length === max || !effort.onSight(state, distance(state.rules.grid, from, other.position))) break;
      const more = bystanderWorth(situation, option, worths, other);
      if (more <= 0 || !reaches(state, from, other.position, range)) continue;
      if ((effects += effectsAddedBy(situation, other)) > MAX_EFFECTS) break;
      targets.push(other.id);
      worth += more;
    }
  }
  return { worth, after, targets, at: null };
}

/** The cell some share of the way from one to another. */
const between = (from: Position, to: Position, share: number): Position => [
  from[0] + Math.round((to[0] - from[0]) * share),
  from[1] + Math.round((to[1] - from[1]) * share),
];

/** Centres that catch a target: its cell, those that have it at the edge, and those between it and the user or another target. */
function centresFor({ state, fighters }: Situation, { power }: Option, ranked: readonly number[], from: Position) {
  const { grid } = state.rules;
  const radius = power.radius!;
  const cells = ranked.flatMap((i) => (fighters[i]!.actor.position ? [fighters[i]!.actor.position] : []));
  const centres: Position[] = [...cells];
  cells.forEach((cell, i) => {
    const gap = distance(grid, from, cell);
    if (power.range !== null && gap > power.range) centres.push(between(from, cell, power.range / gap));
    for (const other of cells.slice(0, i)) centres.push(between(cell, other, 0.5));
    for (const step of STEPS[grid]) centres.push([cell[0] + radius * step[0], cell[1] + radius * step[1]]);
  });
  return centres.filter(
    ([x, y]) => Math.max(Math.abs(x), Math.abs(y)) <= LIMITS.number && !mapOf(state.terrain).isWall(x, y),
  );
}

function aimAtCell(
  situation: Situation,
  option: Option,
  { worths, ranked }: Ranking,
  after: Position | null,
): Aim | null {
  const { state, self, fighters, bystanders, effort } = situation;
  const { grid } = state.rules;
  const from = after ?? self.actor.position!;
  const { range, radius } = option.power;
  const isCaught = (at: Position, other: Actor) => {
    const cell = other === self.actor ? from : other.position;
    if (cell === null || distance(grid, at, cell) > radius!) return false;
    effort.onSight(state, radius!);
    return reaches(state, at, cell, radius);
  };
  let best: Aim | null = null;
  for (const at of centresFor(situation, option, ranked, from)) {
    const gap = distance(grid, from, at);
    if (gap > (range ?? Infinity)) continue;
    if (!effort.onSight(state, gap)) break;
    let worth = 0;
    for (let i = 0; i < fighters.length; i++)
      if (worths[i] !== 0 && isCaught(at, fighters[i]!.actor)) worth += worths[i]!;
    if (worth <= (best?.worth ?? 0) && bystanders.length === 0) continue;
    for (const other of bystanders) if (isCaught(at, other)) worth += bystanderWorth(situation, option, worths, other);
    if (worth <= (best?.worth ?? 0) || !reaches(state, from, at, range)) continue;
    let effects = 0;
    for (const other of state.actors)
      if (notices(self.actor, other) && isCaught(at, other)) effects += effectsAddedBy(situation, other);
    if (effects <= MAX_EFFECTS) best = { worth, after, targets: [], at };
  }
  return best;
}

/** The best use of an option in this turn, from where the bot stands or after a move, or `null` if none gains anything. */
export function bestAim(
  situation: Situation,
  moveRange: MoveRange,
  option: Option,
  worths: readonly number[],
): Aim | null {
  const { state, self, fighters } = situation;
  const isArea = isAimedAtCell(self.actor, option.power);
  const aimFrom = isArea ? aimAtCell : aimAtActors;
  const ranking = { worths, ranked: bestOf(worths, Infinity) };
  let best = aimFrom(situation, option, ranking, null);
  if (moveRange.movement === 0) return best;
  const takesOne = !isArea && option.power.maxTargets === 1;
  const extent = extentOf(option);
  let moves = 0;
  for (const i of ranking.ranked) {
    if (moves === MAX_MOVES || (takesOne && best && worths[i]! <= WORTH_A_MOVE * best.worth)) break;
    const { position } = fighters[i]!.actor;
    if (reaches(state, self.actor.position, position, extent)) continue;
    const cell = moveRange.cellFor(position, extent);
    if (cell === null) continue;
    moves++;
    const aim = aimFrom(situation, option, ranking, cell);
    const worth = aim ? aim.worth - moveRange.costOf(cell) : 0;
    if (aim && worth > WORTH_A_MOVE * (best?.worth ?? 0)) best = worth === aim.worth ? aim : withFields(aim, { worth });
  }
  return best;
}
