import type { Chance } from '../core/chance/chance.js';
import { type BaseState, isContested } from '../core/model/actor.js';
import { Table } from '../core/rules/table.js';
import type { RuleSystem, SystemTypes } from '../core/system/system.js';
import type { TieOrder } from '../core/system/ties.js';

/** Picks the next command of a fight, for any side. */
export type Policy<T extends SystemTypes> = (state: T['state']) => T['command'];

/** The order in which bots take equal actors of a state. */
export type TiesIn = (state: BaseState) => TieOrder;

/** A fight that is being played. */
export interface Fight<T extends SystemTypes> {
  readonly state: T['state'];
  /** Picks the next command, and plays it. */
  playOne(): void;
}

/** A fight on one draft, with no events and no history. */
export class QuickFight<T extends SystemTypes> implements Fight<T> {
  readonly state: T['state'];
  private readonly table: Table<T['state'], T['event']>;

  constructor(
    private readonly system: RuleSystem<T>,
    start: T['state'],
    chance: Chance,
    private readonly policy: Policy<T>,
  ) {
    this.table = new Table(system, start, chance, undefined);
    this.state = this.table.state;
  }

  playOne(): void {
    this.system.apply(this.table, this.policy(this.state));
  }
}

/** How long a fight went on. */
export interface FightLength {
  readonly commands: number;
  readonly rounds: number;
  /** Whether it was stopped before its end. */
  readonly isCutOff: boolean;
}

/** A bot that plays this many commands for each actor in one round is making no progress. */
const MAX_COMMANDS_AN_ACTOR = 100;

/** Plays until the combat ends or has lasted `maxRounds`, starting it if need be. `onCommand` sees each new state, and gives `true` to stop there. */
export function playOut(
  fight: Fight<SystemTypes>,
  maxRounds: number,
  onCommand: (state: BaseState) => boolean | void,
): FightLength {
  let state: BaseState = fight.state;
  let hasBegun = state.inCombat;
  const roundsBefore = hasBegun ? Math.max(0, state.round - 1) : 0;
  let round = state.round;
  let commands = 0;
  let leftInRound = MAX_COMMANDS_AN_ACTOR * (state.actors.length + 1);

  while (leftInRound-- > 0 && (!hasBegun || (state.inCombat && state.round - roundsBefore <= maxRounds))) {
    const couldBegin = !hasBegun && isContested(state.actors);
    fight.playOne();
    commands++;
    state = fight.state;
    const isEnough = onCommand(state);
    // A combat can be over within the command that starts it.
    hasBegun ||= state.inCombat || (couldBegin && !isContested(state.actors));
    if (isEnough) break;
    if (state.round === round) continue;
    round = state.round;
    leftInRound = MAX_COMMANDS_AN_ACTOR * (state.actors.length + 1);
  }
  const rounds = hasBegun ? Math.min(maxRounds, state.round - roundsBefore) : 0;
  return { commands, rounds, isCutOff: state.inCombat || !hasBegun };
}
