import { copyJson } from '../../core/data/json.js';
import type { BaseActor } from '../../core/model/actor.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { refuse } from '../messages.js';
import { type Candidate, commandsToTry, sample } from './candidates.js';
import { Comparison } from './comparison.js';
import { Playouts, WHOLE_FIGHT } from './playout.js';

/** One thing that an actor can do, and how good it is. */
export interface Advice<T extends SystemTypes = SystemTypes> {
  /** A legal command, ready to submit. */
  readonly command: T['command'];
  /** An estimate, from 0 to 1, of the chance that the actor's side wins if the bot plays both sides after it. */
  readonly chance: number;
}

/** The default work, in commands of a small fight, of finding the best command, and then of estimating its chance. */
const RACE_WORK = 4300;
const CHANCE_WORK = 1000;
/** A command's first pairs of playouts stop with the round in which they have done this work, within these bounds. */
const SHORT_PAIRS = 48;
const SHORT_WORK = 45;
const MIN_SHORT_ROUNDS = 2;
const MAX_SHORT_ROUNDS = 4;
/** In a large fight, short playouts are cut until this many fit the work, and so are the commands that are tried. */
const FEWEST_PLAYOUTS = 12;
/** Hardly any fight is over in fewer rounds. */
const FEWEST_ROUNDS = 3;
/** By default, even the smallest fight gets no more playouts than this. */
const DEFAULT_PLAYOUTS = 400;
/** The chance that short playouts suggest counts as this many whole fights, and rests on this many pairs if they fit the work. */
const SUGGESTED_WEIGHT = 10;
const SUGGESTING_PAIRS = 6;
/** The work past which advice is refused. It grows with the playouts that are asked for. */
const MAX_WORK = 50_000;
const PLAYOUTS_IN_MAX_WORK = 10;

interface Contender<T extends SystemTypes> extends Candidate<T> {
  readonly record: Comparison;
}

const byGain = (a: Contender<SystemTypes>, b: Contender<SystemTypes>) => b.record.gain - a.record.gain;

/** One decision of one actor. Without a `count` of playouts, the work is fixed, whatever the fight. */
export class Search<T extends SystemTypes> {
  private readonly playouts: Playouts<T>;
  private readonly shortRounds: number;
  /** The bot's own command, and then the others. */
  private readonly contenders: readonly Contender<T>[];

  constructor(
    system: RuleSystem<T>,
    state: T['state'],
    actor: BaseActor,
    seed: string,
    private readonly count?: number,
  ) {
    const maxWork = MAX_WORK * Math.max(1, (count ?? 0) / PLAYOUTS_IN_MAX_WORK);
    const playouts = (this.playouts = new Playouts(system, state, actor.side, seed, maxWork));
    if (FEWEST_ROUNDS * playouts.roundCost > MAX_WORK) refuse('fightTooLarge', {});
    const rounds = this.limit(RACE_WORK) / playouts.roundCost;
    const all = commandsToTry(system, state, actor.id, playouts);
    const longest = Math.max(1, Math.min(MAX_SHORT_ROUNDS, Math.floor(rounds / FEWEST_PLAYOUTS)));
    this.shortRounds =
      all[0] && longest > MIN_SHORT_ROUNDS
        ? Math.max(MIN_SHORT_ROUNDS, playouts.roundsFor(all[0].command, SHORT_WORK, longest))
        : longest;
    // The first pair of each may take half of the work.
    const candidates = sample(all, Math.max(3, Math.floor(rounds / this.shortRounds / 4)));
    this.contenders = candidates.map((candidate) => ({ ...candidate, record: new Comparison() }));
  }

  /** The first command of {@link advice}, without the work that the chances take. */
  bestCommand(): T['command'] | undefined {
    return this.race()?.command;
  }

  /** The actor's sensible commands, best first. */
  advice(): Advice<T>[] {
    const best = this.race();
    if (!best) return [];
    const chance = this.chanceAfter(best);
    const rest = this.contenders
      .filter((other) => other !== best && (!other.isPassive || other.record.isBetter))
      .sort(byGain)
      .map(({ command, record }) => ({ command, chance: record.chanceBeside(best.record, chance) }))
      .sort((a, b) => b.chance - a.chance);
    return copyJson([{ command: best.command, chance }, ...rest]);
  }

  private limit(work: number): number {
    return this.count === undefined ? work : Infinity;
  }

  private get wholeFights(): number {
    return this.count ?? DEFAULT_PLAYOUTS;
  }

  /**
   * Successive halving: plays the commands out with shared dice, and drops the worse half after each stage. The first
   * playouts stop after a few rounds. Gives the bot's own command, unless another is clearly better.
   */
  private race(): Contender<T> | undefined {
    const [usual, ...others] = this.contenders;
    if (!usual) return undefined;
    const stages = Math.ceil(Math.log2(others.length + 1));
    const shortPairs = Math.min(SHORT_PAIRS, this.wholeFights / 2);
    let live = others;
    let pairs = 0;
    for (let stage = 1; stage <= stages && live.length > 0; stage++) {
      if (stage > 1) live = live.sort(byGain).slice(0, Math.ceil(others.length / 2 ** (stage - 1)));
      const maxPairs = (shortPairs + this.wholeFights / 2) / 2 ** (stages - stage);
      do {
        this.compare(usual, live, pairs++ < shortPairs);
        if (this.count === undefined) live = live.filter(({ record }) => !record.isBeaten);
      } while (live.length > 0 && pairs < maxPairs && this.playouts.work < (this.limit(RACE_WORK) * stage) / stages);
    }
    const [best] = live.sort((a, b) => b.record.sureGain - a.record.sureGain);
    return best?.record.isBetter ? best : usual;
  }

  /** Plays one pair of playouts for each command, with new dice. */
  private compare(usual: Contender<T>, others: readonly Contender<T>[], isShort: boolean): void {
    const { playouts } = this;
    const rounds = isShort ? this.shortRounds : WHOLE_FIGHT;
    playouts.reroll();
    const baseline = playouts.playPair(usual.command, rounds);
    for (const { command, record } of [usual, ...others]) {
      const own = record === usual.record ? baseline : playouts.playPair(command, rounds);
      if (isShort) record.addShort(own, baseline);
      else record.addWhole(own, baseline);
    }
  }

  /** The share of whole fights that are won after a command. While those are few, its short playouts count too. */
  private chanceAfter({ command, record: { suggested, won } }: Contender<T>): number {
    const { playouts } = this;
    const start = playouts.work;
    const hasWorkLeft = (share: number) => playouts.work - start < share * this.limit(CHANCE_WORK);
    while (suggested.count === 0 || (suggested.count < SUGGESTING_PAIRS && hasWorkLeft(1 / 2))) {
      playouts.reroll();
      suggested.add(playouts.playPair(command, this.shortRounds).chance);
    }
    let fights = 2 * won.count;
    let wins = fights * won.value;
    let endless = 0;
    for (; fights === 0 || (fights < this.wholeFights && hasWorkLeft(1)); fights++) {
      if (fights % 2 === 0) playouts.reroll();
      const playout = playouts.play(command, WHOLE_FIGHT, fights % 2 === 1);
      wins += playout.chance;
      endless += Number(playout.isEndless);
    }
    // Strength wins nothing in a fight that never ends.
    return (wins + SUGGESTED_WEIGHT * suggested.value * (1 - endless / fights)) / (fights + SUGGESTED_WEIGHT);
  }
}
