import { Alea, aleaStateOf } from '../../core/chance/alea.js';
import { sum } from '../../core/chance/chance.js';
import { type BaseState, isStanding } from '../../core/model/actor.js';
import { takeSearchCount } from '../../core/rules/search-work.js';
import type { Resource, RuleSystem, SystemTypes } from '../../core/system/system.js';
import { playOut, QuickFight } from '../fight.js';
import { refuse } from '../messages.js';
import { sizeOf } from '../size.js';
import { SharedDice } from './shared-dice.js';

/** How one try of a command went. */
export interface Playout {
  /** 1 if the side won and 0 if not, or `undefined` if the playout stopped short. */
  readonly won: number | undefined;
  /** The side's share of all health over the next rounds, from 0 to 1. It varies far less than `won`. */
  readonly lead: number;
}

/** A playout that lasts longer is won by nobody. */
const MAX_ROUNDS = 50;
/** Work is counted in commands of a small fight. One counts for more in a larger state, with many dice, or with a long search. */
const VALUES_A_COMMAND = 1000;
const DICE_A_COMMAND = 30;
const CELLS_A_COMMAND = 10;
/** In a lead, each round weighs this much of the one before it, down to the least weight that is worth measuring. */
const DISCOUNT = 0.8;
const MIN_WEIGHT = 0.1;
/** The share of an actor's worth that it keeps until it falls, since it acts as often however hurt it is. */
const WORTH_STANDING = 0.4;

/** `hp` if an actor has that, and otherwise all its resources, as a share of their maximum. */
function healthOf(resources: readonly Resource[]): number {
  const hp = resources.find(({ name }) => name === 'hp');
  const max = hp?.max ?? sum(resources.map(({ max }) => max));
  return max > 0 ? (hp?.current ?? sum(resources.map(({ current }) => current))) / max : 1;
}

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

  /** The state right after a command, and whether it rolled. */
  after(command: T['command']): { readonly state: T['state']; readonly rolled: boolean } {
    const fight = this.fightFrom(command);
    fight.playOne();
    const rolled = this.dice.count > 0;
    this.count();
    return { state: fight.state, rolled };
  }

  /** Plays a command, and lets the bot play both sides after it, to the end or for some `rounds`. */
  play(command: T['command'], rounds = MAX_ROUNDS): Playout {
    const fight = this.fightFrom(command);
    let [round, lead, weight] = [this.start.round, 0, 1];
    const { isCutOff } = playOut(fight, rounds, (state) => {
      this.count();
      if (state.round === round || weight < MIN_WEIGHT) return;
      round = state.round;
      lead += weight * (1 - DISCOUNT) * this.shareOfHealth(state);
      weight *= DISCOUNT;
    });
    lead += weight * this.shareOfHealth(fight.state);
    // Of short playouts, only quick wins and losses would be counted, so none is.
    return { won: rounds < MAX_ROUNDS ? undefined : Number(!isCutOff && fight.state.winner === this.side), lead };
  }

  private fightFrom(command: T['command']): QuickFight<T> {
    let isFirst = true;
    this.dice.rewind();
    return new QuickFight(this.system, this.start, this.dice, (state) => {
      const next = isFirst ? command : this.system.bot(state);
      isFirst = false;
      return next;
    });
  }

  private count(): void {
    this.work += this.commandCost + this.dice.count / DICE_A_COMMAND + takeSearchCount() / CELLS_A_COMMAND;
    this.dice.count = 0;
    if (this.work > this.maxWork) refuse('fightTooLarge', {});
  }

  private shareOfHealth(state: BaseState): number {
    let [own, all] = [0, 0];
    for (const actor of state.actors) {
      if (!isStanding(actor)) continue;
      const health = WORTH_STANDING + (1 - WORTH_STANDING) * healthOf(this.system.resources(actor, state));
      all += health;
      if (actor.side === this.side) own += health;
    }
    return all > 0 ? own / all : 0;
  }
}
