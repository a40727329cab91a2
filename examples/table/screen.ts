import {
  GM,
  choices,
  type Command,
  type Game,
  gmLog,
  gmView,
  historyOf,
  logFor,
  type SeenEntry,
  stateOf,
  submit,
  type View,
  viewFor,
} from 'trpg-rules';
import type { Narrator } from 'trpg-rules/text';
import { type Facts, factsOf } from './facts.js';
import { type Aim, type Forecast, forecaster } from './forecast.js';
import { memo } from './memo.js';
import { narratorOf } from './narrator.js';
import type { State } from './state.js';
import { isDola } from './systems.js';
import { WORDS, type Words } from './words/index.js';

/** All that one seat is told of a game. The panels draw from this, so they have no secret to give away. */
export interface Screen {
  readonly isGm: boolean;
  /** Whether this is an earlier step, at which nothing can be played. */
  readonly isPast: boolean;
  readonly view: View;
  readonly actors: ReadonlyMap<string, Facts>;
  /** The latest steps, and whether there are more before them. */
  readonly log: readonly SeenEntry[];
  readonly hasOlder: boolean;
  readonly choices: readonly Command[];
  /** The actors that have choices, and the one whose choices are listed. */
  readonly able: readonly string[];
  readonly acting: string | undefined;
  readonly canUndo: boolean;
  readonly steps: { readonly first: number; readonly last: number };
  /** The seats that this browser can be handed to. */
  readonly seats: readonly string[];
  readonly forecast: (command: Command) => Forecast | undefined;
  readonly words: Words;
  readonly say: Narrator;
}

/** Only so many steps of the log are drawn, so that a long game plays as quickly as a short one. */
const LOG_STEPS = 100;

const told = memo((latest: Game, game: Game, seat: string | undefined, guess: number) => {
  const isPast = game !== latest;
  const view = seat === undefined ? gmView(game) : viewFor(game, seat);
  const history = seat === undefined ? gmLog(game) : logFor(game, seat);
  const log = history.slice(-LOG_STEPS);
  const actors = factsOf(view);
  const offered = isPast ? [] : choices(game, seat ?? GM);
  const owners = stateOf(latest).actors.flatMap(({ owner }) => owner ?? []);
  return {
    isGm: seat === undefined,
    isPast,
    view,
    actors,
    log,
    hasOlder: history.length > log.length,
    choices: offered,
    able: [...new Set(offered.flatMap(({ type, actor }: Aim) => (type === 'endTurn' ? [] : (actor ?? []))))],
    // A game is a value, so a command can be tried without being played.
    canUndo: !isPast && submit(game, { type: 'undo' }, { seat: seat ?? GM })._tag === 'Right',
    steps: { first: latest.step - historyOf(latest).length, last: latest.step },
    seats: [...new Set(seat === undefined ? owners : [...owners, seat])],
    forecast: forecaster(game, seat, view, actors, guess),
  };
});

/** The screen of the state's seat, at the step that is being looked at. */
export function screenOf({ game, past = game, seat, guess, selected, language }: State): Screen {
  const known = told(game, past, seat, guess);
  const { able, view } = known;
  const awaited = view.prompts.map(({ actor }) => actor);
  // In a Dola fight the turn stays with its actor, even one with nothing left to do but end it.
  const acting =
    [selected, ...awaited].find((id) => able.includes(id!)) ?? (isDola(view) && view.inCombat ? awaited[0] : able[0]);
  return { ...known, acting, words: WORDS[language], say: narratorOf(view, known.log, language) };
}
