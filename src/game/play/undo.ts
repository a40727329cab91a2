import { FaceList, type FaceSource } from '../../core/chance/faces.js';
import { attempt } from '../../core/data/failure.js';
import { NONE, sameJson } from '../../core/data/json.js';
import { type BaseActor, actorsNamedBy } from '../../core/model/actor.js';
import type { HostingEvent } from '../../core/model/hosting-events.js';
import type { SystemTypes } from '../../core/system/system.js';
import { type Command, goesBack, isVisibility } from '../model/commands.js';
import {
  type Clock,
  type HistoryNode,
  isExact,
  nextNode,
  nodeAt,
  type Source,
  type StepResult,
} from '../model/history-node.js';
import { refuse } from '../model/messages.js';
import { roundChanges } from '../model/rounds.js';
import { lineage, undoable, undoneUnder } from '../model/standing.js';
import { isSeenBy } from '../seats/disclose.js';
import { actorFinder, owns, sightOf } from '../seats/sight.js';

/** Plays one command, as `playCommand` does. */
type Play<T extends SystemTypes> = (
  node: HistoryNode<T>,
  command: Command<T>,
  seat: string | null,
  source: Source,
  faces: FaceSource,
) => HistoryNode<T>;

/** The last command that stands. A seat's undo passes over `hide`, `reveal` and all that is not in its log. */
export function stepToUndo<T extends SystemTypes>(node: HistoryNode<T>, seat: string | null): HistoryNode<T> {
  for (const last of undoable(node)) {
    if (seat === null) return last;
    if (isVisibility(last.command) || !isSeenBy(last, seat)) continue;
    if (last.seat !== seat) refuse('notYourCommand', {});
    return isExact(last.previous!) && !taughtSeat(last, seat) ? last : refuse('tooLateToUndo', {});
  }
  return refuse('nothingToUndo', {});
}

/** Takes back a command. The generator goes on, so the GM's undo gives fresh dice. */
export function undo<T extends SystemTypes>(node: HistoryNode<T>, seat: string | null, play: Play<T>): StepResult<T> {
  const last = stepToUndo(node, seat);
  const restored = restore(node, nodeAt(last, last.step - 1), { type: 'undone', step: last.step });
  if (last === (node.restores ?? node)) return restored;
  const { state, waiting, dependent, rounds } = playWithout(node, last, play);
  const events = [...restored.events, ...dependent.map((step) => ({ type: 'undone', step })), ...rounds];
  return { ...restored, state, waiting, events, restores: null };
}

/** Keeps the place of a step that is left out, since a later amend names steps by their numbers. */
const LEFT_OUT = Object.freeze({ type: 'reseed', seed: '' });

/**
 * The game without one step, with the later ones that stand played again on their own faces. One that then comes out
 * differently rested on that step, and is left out too.
 */
function playWithout<T extends SystemTypes>(latest: HistoryNode<T>, last: HistoryNode<T>, play: Play<T>) {
  const standing = new Map<number, HistoryNode<T>>();
  const undone = new Set([last.step]);
  let start = last.step;
  for (const node of lineage(latest)) {
    if (node.step < start) break;
    for (const step of undoneUnder(node)) undone.add(step);
    start = Math.min(start, undoneUnder(node)[0] ?? start);
    if (!undone.has(node.step) && !goesBack(node.command)) standing.set(node.step, node);
  }
  const dependent: number[] = [];
  const clocks = new Map<number, Clock | null>();
  let branch = nodeAt(latest, start - 1);
  while (branch.step < latest.step) {
    const old = standing.get(branch.step + 1);
    const again = old && playAgain(branch, old, play);
    if (old && !again) dependent.push(old.step);
    const { state, rng, waiting } = branch;
    const unchanged = { state, rng, waiting, faces: NONE, events: NONE, restores: null };
    branch = again ?? nextNode(branch, null, LEFT_OUT, 'seed', unchanged);
    clocks.set(branch.step, again?.state ?? null);
  }
  return { state: branch.state, waiting: branch.waiting, dependent, rounds: roundChanges(latest, start, clocks) };
}

function playAgain<T extends SystemTypes>(branch: HistoryNode<T>, old: HistoryNode<T>, play: Play<T>) {
  const { command, seat, source, faces } = old;
  const again = attempt(() => play(branch, command, seat, source === 'seed' ? 'host' : source, new FaceList(faces)));
  const isSame = again._tag === 'Right' && (isVisibility(command) || sameJson(again.right.events, old.events));
  return isSame ? again.right : undefined;
}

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
    const { audience, isRoll } = node.config.disclosures.get(event.type)!;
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
