import { Alea, aleaStateOf } from '../../core/chance/alea.js';
import { sum } from '../../core/chance/chance.js';
import { takeSearchCount } from '../../core/rules/search-work.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { playOut, QuickFight } from '../fight.js';
import { refuse } from '../messages.js';
import { sizeOf } from '../size.js';
import { outlookOf } from './outlook.js';
import { SharedDice } from './shared-dice.js';

/** How a command did. */
export interface Playout {
  /** 1 if the side won and 0 if not or, if the playout stopped short, its outlook. */
  readonly chance: number;
  /** What commands are compared by: the same or, by a system's own `strength`, the mean outlook over the rounds. */
  readonly score: number;
}

/** The rounds of a whole fight. One that lasts longer is won by nobody. */
export const WHOLE_FIGHT = 50;
/** Work is counted in commands of a small fight. One counts for more in a larger state, with many dice, or with a long search. */
const VALUES_A_COMMAND = 1000;
const DICE_A_COMMAND = 10;
const CELLS_A_COMMAND = 10;

/** The actor whom a command is for: the one whose owner may give it or, if it is the GM's, the one that it names. */
export const actorFor = <T extends SystemTypes>(system: RuleSystem<T>, state: T['state'], command: T['command']) =>
  system.controller(state, command) ?? (command as { readonly actor?: string }).actor;

/** Plays commands out from one state for one side, and counts the work. */
export class Playouts<T extends SystemTypes> {
  /** The work so far, in commands of a small fight. */
  work = 0;
  private readonly alea: Alea;
  private readonly commandCost: number;
  private dice: SharedDice;

  constructor(
    private readonly system: RuleSystem<T>,
    private readonly start: T['state'],
    private readonly side: string,
    seed: string,
    private readonly maxWork: number,
  ) {
    takeSearchCount();
    this.alea = new Alea(aleaStateOf(`advice/${seed}`));
    this.dice = new SharedDice(this.alea);
    this.commandCost = Math.max(1, sizeOf(start) / VALUES_A_COMMAND);
  }

  /** About how much work a round takes, at two commands for each actor. */
  get roundCost(): number {
    return 2 * this.start.actors.length * this.commandCost;
  }

  /** Changes the dice that the next playouts share. */
  reroll(): void {
    this.dice = new SharedDice(this.alea);
  }

  /** Whether a command rolls any dice. */
  rolls(command: T['command']): boolean {
    this.fightFrom(command, false).playOne();
    const hasRolled = this.dice.count > 0;
    this.count();
    return hasRolled;
  }

  /** Plays a command, and lets the bot play both sides after it for some `rounds`, this one included. */
  play(command: T['command'], rounds: number, isInverted: boolean): Playout & { readonly isEndless: boolean } {
    const fight = this.fightFrom(command, isInverted);
    // Early rounds have less luck in them, but `resources` alone would make too much of a quick, useless gain.
    const countsEarly = rounds < WHOLE_FIGHT && this.system.strength !== undefined;
    const early: number[] = [];
    let { round } = this.start;
    const { isCutOff } = playOut(fight, rounds, (state) => {
      this.count();
      if (!countsEarly || state.round === round) return;
      round = state.round;
      if (state.inCombat && early.length < rounds - 1) early.push(outlookOf(this.system, state, this.side));
    });
    const last = outlookOf(this.system, fight.state, this.side);
    const score = (sum(early) + (rounds - early.length) * last) / rounds;
    const isEndless = isCutOff && rounds === WHOLE_FIGHT;
    return { chance: isEndless ? 0 : last, score, isEndless };
  }

  /** The rounds, this one included, that it takes to do some work after a command, up to `most`. */
  roundsFor(command: T['command'], work: number, most: number): number {
    const fight = this.fightFrom(command, false);
    const end = this.work + work;
    let rounds = 1;
    playOut(fight, most, ({ round }) => {
      this.count();
      if (this.work < end) rounds = Math.max(rounds, round - this.start.round + 1);
    });
    return this.work < end ? most : Math.min(rounds, most);
  }

  /** The mean of two playouts with opposite dice, which varies less than that of any two. */
  playPair(command: T['command'], rounds: number): Playout {
    const [a, b] = [this.play(command, rounds, false), this.play(command, rounds, true)];
    return { chance: (a.chance + b.chance) / 2, score: (a.score + b.score) / 2 };
  }

  private fightFrom(command: T['command'], isInverted: boolean): QuickFight<T> {
    const { system, start, dice } = this;
    let isFirst = true;
    dice.rewind(isInverted);
    return new QuickFight(system, start, dice, (state) => {
      const next = isFirst ? command : system.bot(state);
      isFirst = false;
      dice.expect(actorFor(system, state, next), state.round - start.round);
      return next;
    });
  }

  private count(): void {
    this.work += this.commandCost + this.dice.count / DICE_A_COMMAND + takeSearchCount() / CELLS_A_COMMAND;
    this.dice.count = 0;
    if (this.work > this.maxWork) refuse('fightTooLarge', {});
  }
}
