import { type BaseState, isContested } from '../../core/model/actor.js';
import { causeOf } from '../../core/chance/arguments.js';
import { Roller } from '../../core/chance/chance.js';
import { must } from '../../core/data/failure.js';
import { Alea, aleaStateOf } from '../../core/chance/alea.js';
import { rngOf } from '../../core/chance/generator.js';
import { type AleaState } from '../../core/chance/rng.js';
import { NONE } from '../../core/data/json.js';
import type { SystemTypes } from '../../core/system/system.js';
import { Table } from '../../core/rules/table.js';
import { type Game, gameOf, stateOf } from '../../game/model/game.js';
import { firstNode, type HistoryNode } from '../../game/model/history-node.js';
import { submit } from '../../game/play/submit.js';
import { refuse } from '../messages.js';

/** Picks the next command, for any side. `undefined` leaves it to the system's own bot. */
export type Bot<T extends SystemTypes = SystemTypes> = (game: Game<T>) => T['command'] | undefined;

/** A fight that is being played. */
export interface Fight<T extends SystemTypes> {
  readonly state: T['state'];
  playOne(): void;
}

/** Each trial's dice derive from the seed and its number alone. The number goes first, so no two pairs read alike. */
export const rngOfTrial = (seed: string, trial: number): AleaState => aleaStateOf(`${trial}/${seed}`);

/** The system's bot on one draft, with one live generator and no events. */
export class QuickFight<T extends SystemTypes> implements Fight<T> {
  readonly state: T['state'];
  private readonly table: Table<T['state'], T['event']>;

  constructor(
    private readonly node: HistoryNode<T>,
    rng: AleaState,
  ) {
    this.table = new Table(node.config.system, node.state, new Roller(new Alea(rng), false), undefined);
    this.state = this.table.state;
  }

  playOne(): void {
    const { system } = this.node.config;
    system.apply(this.table, system.bot(this.state));
  }
}

/** The same fight as a real game, for a caller's bot to look at, or to export. */
export class RecordedFight<T extends SystemTypes> implements Fight<T> {
  game: Game<T>;
  private readonly dice: (sides: number) => number;

  constructor(
    private readonly node: HistoryNode<T>,
    rng: AleaState,
    private readonly bot: Bot<T> | undefined,
  ) {
    const { config, step, state } = node;
    const fresh = { ...config, physicalDice: NONE, opening: null };
    this.game = gameOf(firstNode(fresh, step, { state, rng: rngOf(rng.join()), waiting: null }));
    const alea = new Alea(rng);
    this.dice = (sides) => alea.draw(1, sides)[0]!;
  }

  get state(): T['state'] {
    return stateOf(this.game);
  }

  playOne(): void {
    const command = guarded('bot', () => this.bot?.(this.game)) ?? this.node.config.system.bot(this.state);
    this.game = must(submit<T>(this.game, command, { dice: this.dice })).game;
  }
}

/** Runs a caller's function, and turns what it throws into a failure. */
export function guarded<A>(option: string, run: () => A): A {
  try {
    return run();
  } catch (error) {
    return refuse('callbackFailed', { cause: causeOf(error) }, [option]);
  }
}

/** A bot that plays this many commands for each actor in one round is going in circles. */
const STALL = 100;

/** Plays until the combat ends or has lasted `maxRounds`, starting it if need be. */
export function playOut(fight: Fight<SystemTypes>, maxRounds: number) {
  let state: BaseState = fight.state;
  let hasBegun = state.inCombat;
  const roundsBefore = hasBegun ? Math.max(0, state.round - 1) : 0;
  let round = state.round;
  let commands = 0;
  let patience = STALL * (state.actors.length + 1);

  while (patience-- > 0 && (!hasBegun || (state.inCombat && state.round - roundsBefore <= maxRounds))) {
    const couldBegin = !hasBegun && isContested(state.actors);
    fight.playOne();
    commands++;
    state = fight.state;
    // A combat can be over within the command that starts it.
    hasBegun ||= state.inCombat || (couldBegin && !isContested(state.actors));
    if (state.round === round) continue;
    round = state.round;
    patience = STALL * (state.actors.length + 1);
  }
  const rounds = hasBegun ? Math.min(maxRounds, state.round - roundsBefore) : 0;
  return { commands, rounds, isCutOff: state.inCombat || !hasBegun };
}
