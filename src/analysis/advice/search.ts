import { copyJson } from '../../core/data/json.js';
import type { BaseActor } from '../../core/model/actor.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { refuse } from '../messages.js';
import { type Candidate, commandsToTry, sample } from './candidates.js';
import { Comparison } from './comparison.js';
import { Playouts } from './playout.js';

/** One thing that an actor can do, and how good it is. */
export interface Advice<T extends SystemTypes = SystemTypes> {
  /** A legal command, ready to submit. */
  readonly command: T['command'];
  /** An estimate, from 0 to 1, of the chance that the actor's side wins if the bot plays both sides after it. */
  readonly chance: number;
}

/** The work of one decision, in commands of a small fight, and the share of it that goes to finding the best command. */
const DEFAULT_WORK = 4000;
const RACE_SHARE = 0.75;
/** A command's first playouts, and the most rounds that they last. */
const SHORT_PLAYOUTS = 64;
const SHORT_ROUNDS = 5;
/** In a large fight, short playouts are cut until this many fit the work, and so are the commands that are tried. */
const FEWEST_PLAYOUTS = 12;
/** Hardly any fight is over in fewer rounds. */
const FEWEST_ROUNDS = 3;
/** By default, even the smallest fight gets no more playouts than this. */
const DEFAULT_PLAYOUTS = 400;
/** The work past which advice is refused. It grows with the playouts that are asked for. */
const MAX_WORK = 50_000;
const PLAYOUTS_IN_MAX_WORK = 10;

interface Contender<T extends SystemTypes> extends Candidate<T> {
  readonly record: Comparison;
}

/** How far a search goes. It stops when it reaches its `playouts` or its `work`. */
interface Effort {
  readonly playouts: number;
  readonly work: number;
  readonly shortRounds: number;
}

const byGain = (a: Contender<SystemTypes>, b: Contender<SystemTypes>) => b.record.gain - a.record.gain;

/**
 * Successive halving: plays the commands out with shared dice, and drops the worse half after each stage. The first
 * playouts stop after a few rounds, which is enough to tell poor commands. Gives the best, which may be `usual`.
 */
function race<T extends SystemTypes>(
  playouts: Playouts<T>,
  usual: Contender<T>,
  others: readonly Contender<T>[],
  effort: Effort,
): Contender<T> {
  const stages = Math.ceil(Math.log2(others.length + 1));
  const shortPasses = Math.min(SHORT_PLAYOUTS, effort.playouts);
  let live = others;
  let passes = 0;
  for (let stage = 1; stage <= stages; stage++) {
    const maxPasses = (shortPasses + effort.playouts) / 2 ** (stages - stage);
    do {
      const rounds = passes++ < shortPasses ? effort.shortRounds : undefined;
      playouts.reroll();
      const baseline = playouts.play(usual.command, rounds);
      usual.record.add(baseline, baseline);
      for (const { command, record } of live) record.add(playouts.play(command, rounds), baseline);
    } while (passes < maxPasses && playouts.work < (effort.work * stage) / stages);
    live = live.toSorted(byGain).slice(0, Math.ceil(live.length / 2));
  }
  return [usual, ...live].sort(byGain)[0]!;
}

/** The share of whole fights that are won after a command, with what is left of the effort. */
function winRate<T extends SystemTypes>(
  playouts: Playouts<T>,
  { command, record }: Contender<T>,
  effort: Effort,
): number {
  let { wins, finished } = record;
  let lead = 0.5;
  for (; finished === 0 || (finished < effort.playouts && playouts.work < effort.work); finished++) {
    playouts.reroll();
    const playout = playouts.play(command);
    wins += playout.won ?? 0;
    lead = playout.lead;
  }
  // One or two playouts of a large fight would make it look certain, so the lead stands in for those that are missing.
  const missing = Math.max(0, Math.min(FEWEST_PLAYOUTS, effort.playouts) - finished);
  return (wins + missing * lead) / (finished + missing);
}

/** An actor's sensible commands, best first. Without a `count` of playouts, the work is fixed, whatever the fight. */
export function search<T extends SystemTypes>(
  system: RuleSystem<T>,
  state: T['state'],
  actor: BaseActor,
  seed: string,
  count?: number,
): Advice<T>[] {
  const maxWork = MAX_WORK * Math.max(1, (count ?? 0) / PLAYOUTS_IN_MAX_WORK);
  const playouts = new Playouts(system, state, actor.side, seed, maxWork);
  if (FEWEST_ROUNDS * playouts.roundCost > MAX_WORK) refuse('fightTooLarge', {});
  const work = count === undefined ? DEFAULT_WORK : Infinity;
  const rounds = work / playouts.roundCost;
  const shortRounds = Math.max(1, Math.min(SHORT_ROUNDS, Math.floor(rounds / FEWEST_PLAYOUTS)));
  const effort = { playouts: count ?? DEFAULT_PLAYOUTS, work, shortRounds };

  const candidates = commandsToTry(system, state, actor.id, playouts);
  const [usual, ...all] = candidates.map((candidate) => ({ ...candidate, record: new Comparison() }));
  if (!usual) return [];

  const others = sample(all, Math.max(2, Math.floor(rounds / shortRounds / 2)));
  const best = race(playouts, usual, others, { ...effort, work: work * RACE_SHARE });
  const chance = winRate(playouts, best, effort);
  const isSensible = ({ isPassive, record }: Contender<T>) => !isPassive || record.gain > 0;
  const rest = [usual, ...others.filter(isSensible)].filter((other) => other !== best).sort(byGain);
  // One that was dropped early may show more gain than the best, by luck.
  return [best, ...rest].map(({ command, record }) => ({
    command: copyJson(command),
    chance: Math.max(0, chance - Math.max(0, best.record.gain - record.gain)),
  }));
}
