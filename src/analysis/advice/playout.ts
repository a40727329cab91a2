import { Alea, aleaStateOf } from '../../core/chance/alea.js';
import { sum } from '../../core/chance/chance.js';
import { sameJson } from '../../core/data/json.js';
import { actorsNamedBy, type BaseActor, findActor } from '../../core/model/actor.js';
import { isBlocking } from '../../core/model/prompt.js';
import { takeSearchCount } from '../../core/rules/search-work.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { playOut, QuickFight, type TiesIn } from '../fight.js';
import { refuse } from '../messages.js';
import { sizeOf } from '../size.js';
import { outlookOf } from './outlook.js';
import { SharedDice } from './shared-dice.js';

/** The rounds of a whole fight. One that lasts longer is won by nobody. */
const WHOLE_FIGHT = 50;
/** A short playout ends after this many rounds, the first included, or in a large fight after this many commands. */
const SHORT_ROUNDS = 3;
const SHORT_COMMANDS = 60;
/** Up to this many rounds without a roll are not counted, or to put off a loss would look like a gain. */
const QUIET_ROUNDS = 4;
/** Dice that make no difference this many times are taken to make none. */
const TRIES_FOR_A_DIFFERENCE = 6;
/** Work is counted in commands of a small fight. One counts for more in a larger state, with many dice, or with a long search. */
const VALUES_A_COMMAND = 1000;
const DICE_A_COMMAND = 10;
const CELLS_A_COMMAND = 10;

/** The actor whom a command is for: the one whose owner may give it or, if it is the GM's, the one that it names. */
export const actorFor = <T extends SystemTypes>(system: RuleSystem<T>, state: T['state'], command: T['command']) =>
  system.controller(state, command) ?? (command as { readonly actor?: string }).actor;

/** How a whole fight ended for a side. It is `endless` at the round limit, and `unfinished` if the work ran out first. */
export type Ending = 'won' | 'lost' | 'endless' | 'unfinished';

/** Plays commands out from one state for one actor's side, with the bots playing on after them, and counts the work. */
export class Playouts<T extends SystemTypes> {
  /** The work so far, in commands of a small fight. */
  work = 0;
  private readonly commandCost: number;
  private readonly allies: readonly string[];
  private readonly alea: Alea;
  private dice: SharedDice;
  private isInverted = true;
  /** The command that a playout plays next, in place of the bot's. */
  private next: T['command'] | undefined;

  constructor(
    private readonly system: RuleSystem<T>,
    private readonly start: T['state'],
    private readonly actor: BaseActor,
    seed: string,
    private readonly maxWork: number,
    readonly tiesIn: TiesIn,
  ) {
    takeSearchCount();
    this.allies = start.actors.filter(({ side }) => side === actor.side).map(({ id }) => id);
    this.alea = new Alea(aleaStateOf(`advice/${seed}`));
    this.dice = new SharedDice(this.alea);
    this.commandCost = Math.max(1, sizeOf(start) / VALUES_A_COMMAND);
  }

  /** Changes the dice that the next playouts share. Every other set is the last one upside down, which evens out luck. */
  reroll(): void {
    this.isInverted = !this.isInverted;
    if (!this.isInverted) this.dice = new SharedDice(this.alea);
  }

  /** Whether a command rolls any dice. It raises the refusal of an illegal one. */
  rolls(command: T['command']): boolean {
    this.fightFrom(command).playOne();
    const hasRolled = this.dice.count > 0;
    this.count();
    return hasRolled;
  }

  /** Whether a roll for the actor's own side restores nothing whatever its dice, as the healing of the unhurt does. */
  isInVain(command: T['command']): boolean {
    const { system, start, allies } = this;
    if (!actorsNamedBy(command).every((id) => allies.includes(id)) || system.prompts(start).some(isBlocking))
      return false;
    let first: T['state'] | undefined;
    for (let i = 0; i < TRIES_FOR_A_DIFFERENCE; i++) {
      this.reroll();
      const fight = this.fightFrom(command);
      fight.playOne();
      const hasRolled = this.dice.count > 0;
      this.count();
      if (!hasRolled || !sameJson((first ??= fight.state), fight.state)) return false;
    }
    const leftIn = (state: T['state']) =>
      actorsNamedBy(command).flatMap((id) => system.resources(findActor(state.actors, id)!, state));
    const before = leftIn(start);
    return leftIn(first!).every(({ current }, i) => current <= (before[i]?.current ?? 0));
  }

  /** The side's outlook soon after a command. `isAdvised` counts on its doing what the bot would not. */
  short(command: T['command'], isAdvised = true): number {
    const { system } = this;
    const fight = this.fightFrom(command);
    const outlook = () => outlookOf(system, fight.state, this.actor.side, isAdvised);
    if (!system.isSettled) return this.meanOverRounds(fight, outlook);
    let hasRolled = false;
    playOut(fight, SHORT_ROUNDS, (state) => {
      hasRolled ||= this.dice.count > 0;
      this.count();
      if (!state.inCombat || !system.isSettled!(state)) return false;
      // A free command leaves the actor its action, which must be used too for a fair comparison.
      this.next = hasRolled ? undefined : system.bot(state, { actors: [this.actor.id] });
      return !this.next;
    });
    return outlook();
  }

  /** Plays the fight to its end after a command, or until the work has reached `until`. */
  whole(command: T['command'], until = Infinity): Ending {
    const fight = this.fightFrom(command);
    const { isCutOff } = playOut(fight, WHOLE_FIGHT, () => this.count() >= until);
    if (isCutOff) return this.work < until ? 'endless' : 'unfinished';
    return fight.state.winner === this.actor.side ? 'won' : 'lost';
  }

  /** The mean outlook at the ends of the next few rounds that have a roll. */
  private meanOverRounds(fight: QuickFight<T>, outlook: () => number): number {
    const early: number[] = [];
    let { round } = this.start;
    let hasRolled = false;
    let commands = 0;
    let commandsBefore = 0;
    playOut(fight, SHORT_ROUNDS + QUIET_ROUNDS, (state) => {
      hasRolled ||= this.dice.count > 0;
      this.count();
      if (state.round !== round) {
        if (hasRolled && early.length === SHORT_ROUNDS - 1) return true;
        if (hasRolled) early.push(outlook());
        else commands = commandsBefore;
        [round, hasRolled, commandsBefore] = [state.round, false, commands];
      }
      return ++commands === SHORT_COMMANDS;
    });
    // Early rounds have less luck in them, but `resources` alone would make too much of a quick, useless gain.
    return this.system.strength ? (sum(early) + (SHORT_ROUNDS - early.length) * outlook()) / SHORT_ROUNDS : outlook();
  }

  private fightFrom(command: T['command']): QuickFight<T> {
    const { system, start, dice } = this;
    this.next = command;
    dice.rewind(this.isInverted);
    return new QuickFight(system, start, dice, (state) => {
      const ties = this.tiesIn(state);
      const next = this.next ?? system.skilledBot?.(state, this.allies, ties) ?? system.bot(state, undefined, ties);
      this.next = undefined;
      dice.expect(actorFor(system, state, next), state.round - start.round);
      return next;
    });
  }

  /** Adds the work of the latest command, and gives the total. */
  private count(): number {
    this.work += this.commandCost + this.dice.count / DICE_A_COMMAND + takeSearchCount() / CELLS_A_COMMAND;
    this.dice.count = 0;
    return this.work > this.maxWork ? refuse('fightTooLarge', {}) : this.work;
  }
}
