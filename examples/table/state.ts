import type { AnyFailure, Game } from 'trpg-rules';
import type { Report } from 'trpg-rules/analysis';
import type { RollResult } from 'trpg-rules/dice';
import type { Draft } from './draft.js';
import type { Language } from './words/index.js';

/** A simulation that is running or has ended. */
export interface Run {
  /** The game that it started from. */
  readonly game: Game;
  readonly done: number;
  readonly trials: number;
  readonly report?: Report;
}

/** All that the page is drawn from. */
export interface State {
  readonly game: Game;
  /** Whose screen this is. Without a seat it is the GM's. */
  readonly seat?: string;
  /** The game at the earlier step that is being looked at. */
  readonly past?: Game;
  readonly language: Language;
  /** Whose commands are listed, where several actors could act. */
  readonly selected?: string;
  /** How strong a player takes unknown foes to be, from the system's ordinary strength. */
  readonly guess: number;
  /** Whether the bot plays all that no seat plays. */
  readonly autoplay: boolean;
  /** Why the last thing asked for was refused. */
  readonly failure?: AnyFailure;
  readonly tool: 'log' | 'dice' | 'simulation';
  readonly notation: string;
  readonly rolled?: RollResult;
  readonly trials: number;
  readonly run?: Run;
  /** The new game that is being set up. */
  readonly draft?: Draft;
}

let current: State;
let render: (state: State) => void;

/** Draws the first state, and each one after it. */
export function start(first: State, onChange: (state: State) => void): void {
  render = onChange;
  render((current = first));
}

/** The state as it is now. */
export const state = (): State => current;

/** Changes the state and draws it. */
export function update(change: Partial<State>): void {
  render((current = { ...current, ...change }));
}
