import { NONE } from '../../core/data/json.js';
import { type BaseActor, findActor, actorsNamedBy } from '../../core/model/actor.js';
import type { HostingEvent } from '../../core/model/hosting-events.js';
import type { SystemTypes } from '../../core/system/system.js';
import { isVisibility, type VisibilityCommand } from '../model/commands.js';
import { type HistoryNode, nodeAt, type StepResult } from '../model/history-node.js';
import { refuse } from '../model/messages.js';
import { undoable } from '../model/standing.js';
import { actorFinder, owns, sightOf } from '../seats/sight.js';
import { disclosureOf } from '../seats/disclose.js';
import { withVisibility } from './visibility.js';

/**
 * Takes back the last command that stands. The generator goes on, so the GM's undo gives fresh dice.
 * A seat's undo passes over the GM's `hide`, `reveal` and `reseed`, and leaves them standing.
 */
export function undo<T extends SystemTypes>(node: HistoryNode<T>, seat: string | null): StepResult<T> {
  const shown: VisibilityCommand[] = [];
  let isLatest = true;
  for (const last of undoable(node)) {
    const { command } = last;
    if (seat !== null && (isVisibility(command) || command.type === 'reseed')) {
      if (isVisibility(command)) shown.push(command);
      isLatest = false;
      continue;
    }
    if (seat !== null && last.seat !== seat) refuse('notYourCommand', {});
    if (seat !== null && taughtSeat(last, seat)) refuse('tooLateToUndo', {});

    const before = nodeAt(last, last.step - 1);
    const restored = restore(node, before, { type: 'undone', step: last.step });
    if (isLatest && last === (node.restores ?? node)) return restored;
    // The steps on either side of it do not both stand, so no earlier state is the right one as it is.
    const [base, source, targets] = changesPlay(last) ? [before, node, shown] : [node, before, [command]];
    const ids = targets.flatMap((each) => (isVisibility(each) ? [each.target] : []));
    const changes = new Map(ids.map((id) => [id, findActor(source.state.actors, id)]));
    const state = withVisibility(node.config.system, base.state, changes);
    return { ...restored, state, waiting: base.waiting, restores: null };
  }
  return refuse('nothingToUndo', {});
}

const changesPlay = <T extends SystemTypes>({ command }: HistoryNode<T>) =>
  !isVisibility(command) && command.type !== 'reseed';

/** Goes back to the game as it stood after an earlier step. */
export function rewind<T extends SystemTypes>(node: HistoryNode<T>, to: number, sameDice: boolean): StepResult<T> {
  const earlier = nodeAt(node, to);
  const restored = restore(node, earlier, { type: 'rewound', to });
  return sameDice && !isReseededSince(node, to) ? { ...restored, rng: earlier.rng } : restored;
}

/** A reseed counts even if it was taken back, since the dice before it are known. */
function isReseededSince<T extends SystemTypes>(latest: HistoryNode<T>, step: number): boolean {
  for (let node = latest; node.step > step; node = node.previous!) if (node.command.type === 'reseed') return true;
  return false;
}

function restore<T extends SystemTypes>(
  { rng }: HistoryNode<T>,
  earlier: HistoryNode<T>,
  event: HostingEvent,
): StepResult<T> {
  const { state, waiting } = earlier;
  return { state, rng, waiting, faces: NONE, events: [event], restores: earlier.restores ?? earlier };
}

/** Whether a step showed a seat a roll, even a diceless one, or how its command fared against another side. */
function taughtSeat<T extends SystemTypes>(node: HistoryNode<T>, seat: string): boolean {
  const sight = sightOf(node, seat);
  const find = actorFinder(node);
  const sides = new Set(node.state.actors.filter((actor) => owns(seat, actor)).map(({ side }) => side));
  // A hidden actor whom an area reaches does not count, since a refusal would give it away.
  const isSeenOutsider = (actor: BaseActor) => !sides.has(actor.side) && sight.sees(actor);
  let unseenFaces = 0;
  for (const event of node.events) {
    const { audience, isRoll } = disclosureOf(node.config.system, event.type)!;
    const named = actorsNamedBy(event).map((id) => find(id)!);
    // What hidden actors do among themselves teaches nothing, and a refusal would give them away.
    if (named.length > 0 && !named.some((actor) => sight.sees(actor))) {
      if (isRoll) unseenFaces += (event as { faces?: readonly number[] }).faces!.length;
      continue;
    }
    if (isRoll) return true;
    const isShown = audience === 'all' || (audience === 'numbers' && named.some((actor) => sight.knows(actor)));
    // The order of turns is known beforehand.
    if (isShown && event.type !== 'turnStarted' && named.some(isSeenOutsider)) return true;
  }
  return node.faces.length > unseenFaces;
}
