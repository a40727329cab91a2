import { copyJson } from '../../core/data/json.js';
import type { BaseActor } from '../../core/model/actor.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { byId } from '../../core/system/ties.js';
import type { TiesIn } from '../fight.js';
import { type Candidate, commandsToTry, sample } from './candidates.js';
import { Comparison, Mean } from './comparison.js';
import { Playouts } from './playout.js';
import { winChance } from './win-chance.js';

/** One thing that an actor can do, and how good it is. */
export interface Advice<T extends SystemTypes = SystemTypes> {
  /** A legal command, ready to submit. */
  readonly command: T['command'];
  /** An estimate, from 0 to 1, of the chance that the actor's side wins after it, if the system's bots play on. */
  readonly chance: number;
}

/** The work, in commands of a small fight, of finding the best command, and by default of estimating its chance. */
const RACE_WORK = 4000;
const CHANCE_WORK = 2000;
const FIRST_FIGHT_WORK = 2500;
/** Even in the smallest fight, a command gets no more short playouts than these, nor by default more whole fights. */
const MOST_PLAYOUTS = 800;
const MOST_FIGHTS = 200;
/** In a large fight fewer commands are tried, but never fewer than this. */
const FEWEST_COMMANDS = 4;
/** The chance that short playouts suggest rests on this many, if they fit the work. */
const SHORT_PLAYOUTS = 8;
/** The work past which advice is refused. It grows with the whole fights that are asked for. */
const MAX_WORK = 50_000;
const FIGHTS_IN_MAX_WORK = 10;

interface Contender<T extends SystemTypes> extends Candidate<T> {
  readonly record: Comparison;
}

const byGain = (a: Contender<SystemTypes>, b: Contender<SystemTypes>) => b.record.gain - a.record.gain;

/** One decision of one actor. Unless whole `fights` are asked for, the work is fixed, whatever the fight. */
export class Search<T extends SystemTypes> {
  private readonly playouts: Playouts<T>;
  /** The usual command, which is the skilled bot's or else the bot's, and then the others. */
  private readonly contenders: readonly Contender<T>[];
  /** The chance of winning after the usual command, as short playouts suggest it, and in whole fights. */
  private readonly suggested = new Mean();
  private readonly won = new Mean();
  private endless = 0;

  constructor(
    private readonly system: RuleSystem<T>,
    state: T['state'],
    actor: BaseActor,
    seed: string,
    private readonly fights = 0,
    tiesIn: TiesIn = () => byId,
  ) {
    const maxWork = MAX_WORK * Math.max(1, fights / FIGHTS_IN_MAX_WORK);
    const playouts = (this.playouts = new Playouts(system, state, actor, seed, maxWork, tiesIn));
    const all = commandsToTry(system, state, actor.id, playouts);
    const before = playouts.work;
    if (all[0]) this.suggested.add(playouts.short(all[0].command));
    // The first playout of each may take half of the work.
    const most = Math.max(FEWEST_COMMANDS, Math.floor(RACE_WORK / 2 / (playouts.work - before)));
    this.contenders = sample(all, most).map((candidate) => ({
      ...candidate,
      record: new Comparison(candidate.isPassive && !system.isSettled),
    }));
  }

  /** The first command of {@link advice}, without the work that the chances take. */
  bestCommand(): T['command'] | undefined {
    return this.race()?.command;
  }

  /** The actor's sensible commands, best first. */
  advice(): Advice<T>[] {
    const best = this.race();
    if (!best) return [];
    const usualChance = this.usualChance();
    const isSensible = ({ command, isPassive, record }: Contender<T>) =>
      record.isBetter || !(isPassive || this.playouts.isInVain(command));
    const rest = this.contenders.filter((other) => other !== best && isSensible(other));
    // One that was dropped early may have had more luck than the best, but it is not advised before that.
    let ceiling = 1;
    const advice = [best, ...rest.sort(byGain)].map(({ command, record }) => ({
      command,
      chance: (ceiling = Math.max(0, Math.min(usualChance + record.gain, ceiling))),
    }));
    return copyJson(advice);
  }

  /**
   * Successive halving: plays the commands out with shared dice, and drops the worse half after each stage.
   * Gives the usual command, unless another is better.
   */
  private race(): Contender<T> | undefined {
    const { playouts, suggested, won } = this;
    const [usual, ...others] = this.contenders;
    if (!usual) return undefined;
    const stages = Math.ceil(Math.log2(others.length + 1));
    let live = others;
    let left = RACE_WORK;
    for (let stage = 1; stage <= stages && live.length > 0; stage++) {
      if (stage > 1) live = live.sort(byGain).slice(0, Math.ceil(others.length / 2 ** (stage - 1)));
      const share = 2 ** (stage - stages);
      const before = playouts.work;
      const until = before + left / (stages - stage + 1);
      let hopeful = live;
      while (hopeful.length > 0 && playouts.work < until && suggested.count <= Math.max(2, share * MOST_PLAYOUTS)) {
        this.compareShort(usual, hopeful);
        hopeful = hopeful.filter(({ record }) => !record.isBeaten);
      }
      left -= playouts.work - before;
      if (this.fights === 0) live = hopeful;
      while (won.count < share * this.fights) this.compareWhole(usual, live);
    }
    return live.sort(byGain).find(({ record }) => record.isBetter) ?? usual;
  }

  private compareShort(usual: Contender<T>, others: readonly Contender<T>[]): void {
    this.playouts.reroll();
    const baseline = this.playouts.short(usual.command);
    this.suggested.add(baseline);
    for (const { command, record } of others) record.short.add(this.playouts.short(command) - baseline);
  }

  private compareWhole(usual: Contender<T>, others: readonly Contender<T>[], until?: number): void {
    this.playouts.reroll();
    const ending = this.playouts.whole(usual.command, until);
    if (ending === 'unfinished') return;
    const baseline = Number(ending === 'won');
    this.won.add(baseline);
    this.endless += Number(ending === 'endless');
    for (const { command, record } of others)
      record.whole.add(Number(this.playouts.whole(command) === 'won') - baseline);
  }

  /** The share of whole fights that are won after the usual command. While those are few, short playouts count too. */
  private usualChance(): number {
    const { system, playouts, fights, won } = this;
    const start = playouts.work;
    const usual = this.contenders[0]!;
    // Without a skilled bot, whole fights have none of the advised play that the race counts on.
    const isAdvised = system.skilledBot !== undefined;
    const suggested = isAdvised ? this.suggested : new Mean();
    while (suggested.count < SHORT_PLAYOUTS && playouts.work < start + CHANCE_WORK / 2) {
      playouts.reroll();
      suggested.add(playouts.short(usual.command, isAdvised));
    }
    // The first may take longer, since it shows whether the fight ends at all.
    const limit = () => (fights > 0 ? Infinity : start + (won.count > 0 ? CHANCE_WORK : FIRST_FIGHT_WORK));
    while (playouts.work < limit() && won.count < (fights || MOST_FIGHTS)) this.compareWhole(usual, [], limit());
    // Strength wins nothing in a fight that never ends.
    const hoped = suggested.value * (1 - this.endless / Math.max(1, won.count));
    return winChance(hoped, Math.round(won.count * won.value), won.count);
  }
}
