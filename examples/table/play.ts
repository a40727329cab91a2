import {
  type Command,
  type Game,
  GM,
  prompts,
  type Result,
  type Seat,
  stateOf,
  submit,
  systemOf,
  viewFor,
} from 'trpg-rules';
import { type Recording, state, tell, UNDECIDED, update } from './state.js';

/** A fight that no seat has a part in might never end. */
const MAX_BOT_COMMANDS = 2000;

function after({ game, replay }: Recording, command: Command, seat: Seat): Result<Recording> {
  const step = submit(game, command, { seat });
  return step._tag === 'Left' ? step : { ...step, right: { game: step.right.game, replay: replay + step.right.line } };
}

/** The bot's command for the GM's side, unless there is no combat or the next decision is a player's. */
function gmSideCommand(game: Game): Command | undefined {
  const [system, now] = [systemOf(game), stateOf(game)];
  if (!now.inCombat) return undefined;
  const actors = now.actors.flatMap(({ id, owner }) => (owner === null ? id : []));
  const awaited = prompts(game).filter(({ canWait }) => !canWait);
  if (awaited.length === 0) return system.bot(now);
  return awaited.some(({ actor }) => actors.includes(actor)) ? system.bot(now, { actors }) : undefined;
}

/** Gives the GM's commands that `next` names, until it names none or one is refused. */
function repeat(from: Recording, next: (game: Game) => Command | undefined): Recording {
  let now = from;
  for (let i = 0; i < MAX_BOT_COMMANDS; i++) {
    const command = next(now.game);
    const step = command && after(now, command, GM);
    if (step?._tag !== 'Right') break;
    now = step.right;
  }
  return now;
}

const undoBotMoves = (from: Recording) => repeat(from, (game) => gmSideCommand(game) && { type: 'undo' });

/** Puts a later state of the game on the table, once the bot has made its moves. */
function show(recording: Recording, autoplay: boolean): void {
  const { seat, selected } = state();
  const { game, replay } = autoplay ? repeat(recording, gmSideCommand) : recording;
  const awaited = prompts(game, seat);
  const staysSelected = awaited.length === 0 || awaited.some(({ actor }) => actor === selected);
  update({ ...UNDECIDED, game, replay, autoplay, pastStep: undefined, selected: staysSelected ? selected : undefined });
}

/** Gives a command as whoever is looking at the table. With the bot on, the GM's undo goes back to a human's decision. */
export function give(command: Command): void {
  const { seat, autoplay } = state();
  const step = after(state(), command, seat);
  if (step._tag === 'Left') return tell(step.left);
  show(autoplay && seat === GM && command.type === 'undo' ? undoBotMoves(step.right) : step.right, autoplay);
}

/** Lets the bot give the next command, for any side. */
export function playBot(): void {
  const { game } = state();
  give(systemOf(game).bot(stateOf(game)));
}

/** Turns the bot that plays the GM's side on or off. */
export const setAutoplay = (autoplay: boolean): void => show(state(), autoplay);

/** Shows the game as it stood after one of the seat's steps. */
export const look = (step: number): void =>
  update({ ...UNDECIDED, pastStep: step < viewFor(state().game, state().seat).step ? step : undefined });

/** Lists another actor's commands. */
export const select = (selected: string): void => update({ ...UNDECIDED, selected });

/** Hands the screen to another seat. */
export const sitAt = (seat: Seat): void => update({ ...UNDECIDED, seat, selected: undefined, pastStep: undefined });
