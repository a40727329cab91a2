import {
  type Game,
  gameAt,
  GM,
  logFor,
  type Seat,
  type SeenEntry,
  stateOf,
  submit,
  unwrap,
  type View,
  viewAt,
  viewFor,
} from 'trpg-rules';
import { type Facts, factsOf } from './facts.js';
import { memo } from './memo.js';
import { type Forecaster, forecaster } from './menu/forecast.js';
import { type Menu, menuOf, NO_MENU } from './menu/offers.js';
import type { State } from './state.js';
import { type SystemId, voiceOf } from './systems/index.js';
import type { Voice } from './systems/system.js';
import type { Language } from './words/index.js';

/** All that one seat is told of a game. The panels draw from this, so they have no secret to give away. */
export interface Screen extends Voice, Forecaster {
  readonly system: SystemId;
  readonly isGm: boolean;
  /** Whether this is an earlier step, at which nothing can be played, and whether it was taken back. */
  readonly isPast: boolean;
  readonly isUndone: boolean;
  readonly view: View;
  readonly actors: ReadonlyMap<string, Facts>;
  /** The latest steps that led here, and whether there are more before them. */
  readonly log: readonly SeenEntry[];
  readonly hasOlder: boolean;
  /** The steps that the seat may look at. The last is the present. */
  readonly steps: readonly number[];
  /** The actors that the seat plays, and the one whose commands are listed. */
  readonly own: readonly Facts[];
  readonly acting: string | undefined;
  readonly menu: Menu;
  readonly canUndo: boolean;
  /** The seats that this browser can be handed to. */
  readonly seats: readonly string[];
}

/** Only so many steps of the log are drawn. */
const LOG_STEPS = 100;

/** The GM may look at every step, so as to go back to one that was taken back. A player gets those that stand. */
const historyFor = memo((game: Game, seat: Seat, firstStep: number) => {
  const standing = logFor(game, seat, { asOfNow: true });
  // An amended step is in the log with its new events, but the view after it no longer holds.
  const undone = new Set(logFor(game, seat).flatMap((entry) => (entry.undone ? entry.step : [])));
  // Each seat has its own step numbers, which leave out what it could not notice.
  const [first, last] = [viewFor(unwrap(gameAt(game, firstStep)), seat).step, viewFor(game, seat).step];
  const steps =
    seat === GM
      ? Array.from({ length: last - first + 1 }, (_, i) => first + i)
      : [...new Set([first, ...standing.flatMap(({ step }) => (undone.has(step) ? [] : step))])].with(-1, last);
  const owners = stateOf(game).actors.flatMap(({ owner }) => owner ?? []);
  // A game is a value, so a command can be tried without being played.
  const canUndo = submit(game, { type: 'undo' }, { seat })._tag === 'Right';
  return { standing, undone, steps, canUndo, seats: [...new Set(seat === GM ? owners : [...owners, seat])] };
});

const told = memo((game: Game, seat: Seat, firstStep: number, pastStep: number | undefined, language: Language) => {
  const { standing, undone, canUndo, ...history } = historyFor(game, seat, firstStep);
  const [step, isPast] = [pastStep ?? history.steps.at(-1)!, pastStep !== undefined];
  const view = unwrap(viewAt(game, seat, step));
  const before =
    seat === GM && isPast
      ? logFor(unwrap(gameAt(game, step)), GM, { asOfNow: true })
      : standing.filter((entry) => entry.step <= step);
  const log = before.slice(-LOG_STEPS);
  const system = view.system as SystemId;
  const { say, words } = voiceOf(system, language);
  const voice = { say: say.naming(...log, view), words };
  const actors = factsOf(view, voice);
  return {
    ...history,
    ...voice,
    system,
    isGm: seat === GM,
    isPast,
    isUndone: log.length > 0 && undone.has(log.at(-1)!.step) && isPast,
    view,
    actors,
    log,
    hasOlder: before.length > log.length,
    own: isPast ? [] : [...actors.values()].filter(({ known }) => seat === GM || known?.owner === seat),
    canUndo: canUndo && !isPast,
  };
});

const latestForecaster = memo(forecaster);
const latestMenu = memo(menuOf);

/** The screen of the state's seat, at the step that is being looked at. */
export function screenOf({ game, seat, firstStep, pastStep, language, selected, guess }: State): Screen {
  const known = told(game, seat, firstStep, pastStep, language);
  const { view, actors, own } = known;
  const candidates = [selected, ...view.prompts.map(({ actor }) => actor), own.find(({ defeated }) => !defeated)?.id];
  const acting = candidates.find((id) => own.some((actor) => actor.id === id)) ?? own[0]?.id;
  const forecasts = latestForecaster(game, seat, view, actors, guess);
  const menu = known.isPast ? NO_MENU : latestMenu(game, seat, view, actors.get(acting!), forecasts.forecast);
  return { ...known, ...forecasts, acting, menu };
}
