import { GM, type Command, type Game, gameAt, prompts, type Result, stateOf, submit, systemOf } from 'trpg-rules';
import { stopSimulation } from './simulation.js';
import { state, update } from './state.js';

/** Puts a new game on the table, or says why there is none. */
export function open(opened: Result<Game>): void {
  if (opened._tag === 'Left') return update({ failure: opened.left });
  stopSimulation();
  update({ game: opened.right, seat: undefined, past: undefined, draft: undefined, failure: undefined, guess: 0 });
}

/** Gives a command as whoever is looking at the table. */
export function give(command: Command): void {
  const { game, seat, autoplay, selected } = state();
  const step = submit(game, command, { seat: seat ?? GM });
  if (step._tag === 'Left') return update({ failure: step.left });
  // The bot would only play again what was just taken back.
  const goesOn = autoplay && command.type !== 'undo' && command.type !== 'rewind';
  const next = goesOn ? playGmSide(step.right.game) : step.right.game;
  const isAwaited = prompts(next, seat ?? GM).some(({ actor }) => actor === selected);
  update({ game: next, past: undefined, failure: undefined, selected: isAwaited ? selected : undefined });
}

/** Shows the game as it stood after a step. */
export function look(step: number): void {
  const { game } = state();
  const earlier = gameAt(game, step);
  if (earlier._tag === 'Left') update({ failure: earlier.left });
  else update({ past: step < game.step ? earlier.right : undefined, failure: undefined });
}

const botCommand = (game: Game) => systemOf(game).bot(stateOf(game));

/** Lets the bot give the next command, for any side. */
export const playBot = (): void => give(botCommand(state().game));

/** Turns the bot that plays the GM's side on or off. */
export function setAutoplay(autoplay: boolean): void {
  const { game } = state();
  update({ autoplay, game: autoplay ? playGmSide(game) : game });
}

/** A fight that no seat has a part in might never end. */
const MAX_BOT_COMMANDS = 2000;

/** Plays on until the combat ends or a player has something to decide. */
function playGmSide(from: Game): Game {
  let game = from;
  for (let i = 0; i < MAX_BOT_COMMANDS && stateOf(game).inCombat && !waitsForPlayer(game); i++) {
    const step = submit(game, botCommand(game));
    if (step._tag === 'Left') break;
    game = step.right.game;
  }
  return game;
}

function waitsForPlayer(game: Game): boolean {
  const played = new Set(stateOf(game).actors.flatMap(({ id, owner }) => (owner === null ? [] : [id])));
  return prompts(game).some(({ actor }) => played.has(actor));
}
