import { rngOf } from '../../core/chance/generator.js';
import { NONE } from '../../core/data/json.js';
import type { SystemTypes } from '../../core/system/system.js';
import { formatSave } from './write.js';
import { type Game, nodeOf } from '../model/game.js';
import { firstNode, type HistoryNode } from '../model/history-node.js';
import { numberField } from '../model/namesakes.js';
import { answerableRolls, blockingRoll, canWait, type OpenRoll, openRolls, waitingOf } from '../model/waiting.js';
import { type Seat, seatOf } from '../seats/seat.js';
import { savedAt } from '../seats/shown.js';
import { actorFinder, sightOf } from '../seats/sight.js';
import { stepFor } from '../seats/steps.js';

/**
 * A save with only what a seat may know, and none of the game's dice. A client can load it, and ask it for `actions`
 * and `odds`. Actors whose numbers the seat does not know have placeholders.
 */
export function saveFor<T extends SystemTypes>(game: Game<T>, seat: Seat): string {
  const [node, reader] = [nodeOf(game), seatOf(seat)];
  const state = reader === null ? node.state : savedAt(node, sightOf(node, reader));
  const rolls = reader === null ? openRolls(node.waiting) : rollsFor(node, reader);
  const physicalDice = node.config.physicalDice.filter((physical) => reader === null || physical === reader);
  const namesakes = state.actors.flatMap(({ id, name }) => {
    const { number } = numberField(node.namesakes, { id, name });
    return number === undefined ? [] : [{ id, name, number }];
  });
  const snapshot = { state, rng: rngOf('not the dice of any game'), waiting: waitingOf(rolls) };
  const config = { ...node.config, physicalDice, opening: null, seenBy: reader ?? node.config.seenBy };
  return formatSave(
    firstNode(
      config,
      stepFor(node, reader),
      snapshot,
      null,
      namesakes.sort((a, b) => a.number - b.number),
    ),
  );
}

/** Stands for all that a seat is not told of a roll. */
const WITHHELD = { command: null, faces: NONE, seat: '?', actor: '?', purpose: '?', count: 1, sides: 1 };

/** The open rolls as a seat's prompts have them. Commands and earlier faces are not shown until they end. */
function rollsFor<T extends SystemTypes>(node: HistoryNode<T>, reader: string): OpenRoll<T>[] {
  const [sight, find, blocking] = [sightOf(node, reader), actorFinder(node), blockingRoll(node)];
  return answerableRolls(node).flatMap((roll) => {
    const { seat, actor, purpose, count, sides, givenBy } = roll;
    const waits = { ...(canWait(roll) && { outsideCombat: true }), ...(givenBy === reader && { givenBy }) };
    if (sight.knows(find(actor)!)) return { ...WITHHELD, seat, actor, purpose, count, sides, ...waits };
    return blocking || givenBy === reader ? { ...WITHHELD, ...waits } : [];
  });
}
