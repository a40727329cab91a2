import type { AnyFailure, Game, Seat } from 'trpg-rules';
import type { Advice, Report } from 'trpg-rules/analysis';
import type { RollResult } from 'trpg-rules/dice';
import type { Form } from './menu/form.js';
import type { Card, Draft } from './setup/draft.js';
import type { SystemId } from './systems/index.js';
import type { Voice } from './systems/system.js';
import type { Analysis } from './tools/notation.worker.js';
import type { Language } from './words/index.js';

/** A text that is put into words when it is drawn, so that it follows the page's language. */
export type Message = (voice: Voice, language: Language) => string;

/** A game with its replay, to which each command adds a line. */
export interface Recording {
  readonly game: Game;
  readonly replay: string;
}

/** A simulation that is running or has ended. */
export interface Run {
  /** The game that it started from, and that game's save. */
  readonly game: Game;
  readonly save: string;
  readonly done: number;
  readonly trials: number;
  readonly report?: Report;
}

/** All that the page is drawn from. */
export interface State extends Recording {
  /** The step that the game's history starts at. */
  readonly firstStep: number;
  /** Whose screen this is. */
  readonly seat: Seat;
  readonly language: Language;
  /** The earlier step that is being looked at, by the seat's own count. */
  readonly pastStep?: number;
  /** Whether the bot plays all that no seat plays. */
  readonly autoplay: boolean;
  /** Why the last thing asked for was not done. */
  readonly notice?: Message;
  /** Whether the browser refused to store the game. */
  readonly isUnsaved?: boolean;

  /** Whose commands are listed. */
  readonly selected?: string;
  /** The action that is being filled in. */
  readonly form?: Form;
  /** The card in the form that adds an actor to the game. */
  readonly joining: Card;
  readonly hint?: readonly Advice[];
  /** The command that is being typed, and why the last one was not understood. */
  readonly typed: string;
  readonly question?: AnyFailure;
  /** How much stronger than ordinary a player takes unknown foes to be. */
  readonly guess: number;

  readonly tool: 'log' | 'dice' | 'simulation';
  readonly notation: string;
  /** The latest answer of the worker, which may be for an earlier notation. */
  readonly analysis?: Analysis | 'failed';
  readonly rolled?: RollResult;
  readonly trials: number;
  readonly run?: Run | 'failed';

  /** The game that the GM has set up for each system, and the system whose dialog is open. */
  readonly drafts: Readonly<Record<SystemId, Draft>>;
  readonly settingUp?: SystemId;
  /** A game that waits for the GM to let it take the place of this one. */
  readonly incoming?: { readonly game: Game; readonly damage?: Message };
}

/** Drops all that was picked, typed or told for one decision. */
export const UNDECIDED = {
  form: undefined,
  hint: undefined,
  typed: '',
  question: undefined,
  notice: undefined,
} as const satisfies Partial<State>;

let current: State;
let listener: (state: State) => void;

/** Draws the first state, and each one after it. */
export function start(first: State, onChange: (state: State) => void): void {
  listener = onChange;
  listener((current = first));
}

/** The state as it is now. */
export const state = (): State => current;

/** Changes the state and draws it. */
export function update(change: Partial<State>): void {
  listener((current = { ...current, ...change }));
}

/** Tells why the game refused something. */
export const tell = (failure: AnyFailure): void => update({ notice: ({ say }) => say.failure(failure) });
