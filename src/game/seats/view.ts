import { parse } from '../../core/data/codec.js';
import { attempt, must, type Result } from '../../core/data/failure.js';
import { copyJson } from '../../core/data/json.js';
import type { Sight, SystemTypes } from '../../core/system/system.js';
import { type SeenEvent, stepNumber } from '../model/commands.js';
import { type Game, nodeOf } from '../model/game.js';
import { type HistoryNode, nodeAt } from '../model/history-node.js';
import { refuse } from '../model/messages.js';
import { undoneTest } from '../model/standing.js';
import { disclose } from './disclose.js';
import { type GamePrompt, promptsIn } from './prompts.js';
import { GM, type Seat, seatOf } from './seat.js';
import { narrowerBy, sightOf } from './sight.js';
import { type Summary, summaryOf } from './summary.js';

/** All that a screen needs to draw a game. */
export interface View<T extends SystemTypes = SystemTypes> extends Summary {
  /** The id of the rule system. */
  readonly system: string;
  /** Pass it to `submit`, so that a command made from an old view is refused. */
  readonly step: number;
  /** Whom the game is waiting for. */
  readonly prompts: readonly GamePrompt[];
  /** What is particular to the system: sheets, positions, the order of turns. */
  readonly details: T['view'];
}

function viewOf<T extends SystemTypes>(node: HistoryNode<T>, sight: Sight): View<T> {
  const { system } = node.config;
  return {
    system: system.id,
    step: node.step,
    ...summaryOf(system, node.state, sight, node.namesakes),
    prompts: promptsIn(node, sight),
    details: copyJson(system.view(node.state, sight)),
  };
}

/** JSON that is safe to send to a player. A seat that owns no actor gets a spectator's view. */
export function viewFor<T extends SystemTypes>(game: Game<T>, seat: Seat): View<T> {
  const node = nodeOf(game);
  return viewOf(node, sightOf(node, seatOf(seat)));
}

/** The view with nothing withheld, for the GM's screen. */
export const gmView = <T extends SystemTypes>(game: Game<T>): View<T> => viewFor(game, GM);

/** The view after an earlier step, with nothing of what is hidden from the seat now. A player gets none that was undone. */
export const viewAt = <T extends SystemTypes>(game: Game<T>, seat: Seat, step: number): Result<View<T>> =>
  attempt(() => {
    const [latest, reader] = [nodeOf(game), seatOf(seat)];
    const node = nodeAt(latest, must(parse(stepNumber, step, ['step'])));
    const isUndone = node !== latest && undoneTest(latest)((node.restores ?? node).step);
    if (reader !== null && isUndone) refuse('stepUndone', { step }, ['step']);
    return viewOf(node, narrowerBy(latest, reader)(sightOf(node, reader)));
  });

/** The events of the latest step, safe to send to a player. */
export const eventsFor = <T extends SystemTypes>(game: Game<T>, seat: Seat): readonly SeenEvent<T>[] =>
  disclose(nodeOf(game), seatOf(seat));
