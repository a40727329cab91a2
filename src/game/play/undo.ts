import { mentions } from '../../core/model/actor.js';
import type { KeyedRng } from '../../core/chance/rng.js';
import type { HostingEvent } from '../../core/model/hosting-events.js';
import { NONE } from '../../core/data/json.js';
import type { SystemTypes } from '../../core/system/system.js';
import { disclose, disclosureOf } from '../seats/disclose.js';
import { refuse } from '../model/messages.js';
import { type HistoryNode, nodeAt, type Outcome } from '../model/history-node.js';
import { actorNamed, owns } from '../seats/sight.js';

/** Takes back the last command in force. The generator goes on, so the GM's undo gives fresh dice. */
export function undo<T extends SystemTypes>(node: HistoryNode<T>, seat: string | null): Outcome<T> {
  const last = node.restores ?? node;
  if (!last.previous) refuse('nothingToUndo', {});
  if (seat !== null) {
    if (last.seat !== seat) refuse('notYourCommand', {});
    if (last.faces.length > 0 || hasTold(last, seat)) refuse('tooLateToUndo', {});
  }
  return restore(nodeAt(last, last.step - 1), node.rng, { type: 'undone', step: last.step });
}

/** Goes back to the game as it stood after an earlier step. */
export function rewind<T extends SystemTypes>(node: HistoryNode<T>, to: number, sameDice: boolean): Outcome<T> {
  const earlier = nodeAt(node, to);
  return restore(earlier, sameDice ? earlier.rng : node.rng, { type: 'rewound', to });
}

function restore<T extends SystemTypes>(earlier: HistoryNode<T>, rng: KeyedRng, event: HostingEvent): Outcome<T> {
  const { state, waiting } = earlier;
  return { state, rng, waiting, faces: NONE, events: [event], restores: earlier.restores ?? earlier };
}

/** Whether a step showed a seat a roll, even a diceless one, or how its command fared against another side. */
function hasTold<T extends SystemTypes>(node: HistoryNode<T>, seat: string): boolean {
  const sides = node.state.actors.filter((actor) => owns(seat, actor)).map(({ side }) => side);
  const isForeign = (id: string) => !sides.includes(actorNamed(node, id)!.side);
  return disclose(node, seat).some(
    (event) =>
      disclosureOf(node.config.system, event.type)!.isRoll ||
      // The order of turns is known beforehand.
      (event.type !== 'turnStarted' && mentions(event).some(isForeign)),
  );
}
