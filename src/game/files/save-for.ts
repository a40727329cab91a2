import { rngOf } from '../../core/chance/generator.js';
import { NONE } from '../../core/data/json.js';
import { mentions } from '../../core/model/actor.js';
import type { SystemTypes } from '../../core/system/system.js';
import { formatSave } from './write.js';
import { type Game, nodeOf } from '../model/game.js';
import { firstNode, type HistoryNode } from '../model/history-node.js';
import { numberField } from '../model/namesakes.js';
import { type OpenRoll, openRolls, waitingOf } from '../model/waiting.js';
import { type Seat, seatOf } from '../seats/seat.js';
import { finderOf, seesSide, sightOf } from '../seats/sight.js';

/**
 * A save with only what a seat may know, and none of the game's dice. A client can load it, and ask it for `actions`
 * and `odds` with the same seat. Actors whose numbers the seat does not know have placeholders.
 */
export function saveFor<T extends SystemTypes>(game: Game<T>, seat: Seat): string {
  const [node, reader] = [nodeOf(game), seatOf(seat)];
  const state = reader === null ? node.state : stateFor(node, reader);
  const find = finderOf(state.actors);
  const rolls = openRolls(node.waiting).flatMap((roll): OpenRoll<T>[] => {
    if (reader === null) return [roll];
    // Another's command may hold a secret, and its earlier faces are not shown until it ends.
    const isOwn = roll.seat === reader && mentions(roll.command).every(find) && isSeats(node, roll.command, roll.actor);
    return isOwn ? [{ ...roll, faces: NONE }] : [];
  });
  const physicalDice = node.config.physicalDice.filter((physical) => reader === null || physical === reader);
  const namesakes = state.actors.flatMap(({ id, name }) => {
    const { number } = numberField(node.namesakes, { id, name });
    return number === undefined ? [] : [{ id, name, number }];
  });
  const snapshot = { state, rng: rngOf('not the dice of any game'), waiting: waitingOf(rolls) };
  const config = { ...node.config, physicalDice, opening: null };
  return formatSave(
    firstNode(
      config,
      node.step,
      snapshot,
      null,
      namesakes.sort((a, b) => a.number - b.number),
    ),
  );
}

const isSeats = <T extends SystemTypes>({ config, state }: HistoryNode<T>, command: T['command'], actor: string) =>
  config.system.controller(state, command) === actor;

function stateFor<T extends SystemTypes>(node: HistoryNode<T>, seat: string): T['state'] {
  const sight = sightOf(node, seat);
  const state = node.config.system.imagine(node.state, sight, () => undefined);
  return state.winner === null || seesSide(node.state.actors, sight, state.winner) ? state : { ...state, winner: null };
}
