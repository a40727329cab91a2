// A seat's step numbers count only the steps that it could notice, so that no gap tells it of a secret command.
import { parse } from '../../core/data/codec.js';
import { attempt, must, type Result } from '../../core/data/failure.js';
import { sameJson } from '../../core/data/json.js';
import type { HostingEvent } from '../../core/model/hosting-events.js';
import type { Sight, SystemTypes } from '../../core/system/system.js';
import { type SeenEvent, stepNumber } from '../model/commands.js';
import { type Game, nodeOf } from '../model/game.js';
import { type HistoryNode, isExact, originOf, seek } from '../model/history-node.js';
import { refuse } from '../model/messages.js';
import type { Unnoticed } from '../model/unnoticed.js';
import { disclose, isSeenBy } from './disclose.js';
import { type Seat, seatOf } from './seat.js';
import { savedAt, shownAt } from './shown.js';
import { sightOf } from './sight.js';

/** Stands for every seat that has never played an actor. No owner has this name. */
const SPECTATOR = '';

/** How many steps each seat has not noticed. One that is missing has the spectator's count. */
type Counts = ReadonlyMap<string, number>;

const countOf = (counts: Counts, seat: string) => counts.get(seat) ?? counts.get(SPECTATOR) ?? 0;

/** A seat's view, and the state in its save or the failure of a system that has no `imagine`. */
const sentAt = <T extends SystemTypes>(node: HistoryNode<T>, sight: Sight) => [
  shownAt(node, sight),
  attempt(() => savedAt(node, sight)),
];

/** Makes a test of whether a step changed a seat's view or save. Seats that see alike are asked about once. */
function changeTest<T extends SystemTypes>(node: HistoryNode<T>): (seat: string) => boolean {
  const before = node.previous!;
  const isSame = sameJson(before.state, node.state) && sameJson(before.waiting, node.waiting);
  if (isSame || !isExact(before) || !isExact(node)) return () => false;
  const keyOf = ({ state }: HistoryNode<T>, sight: Sight) =>
    state.actors.map((actor) => +sight.sees(actor) + +sight.knows(actor)).join('');
  const answers = new Map<string, boolean>();
  return (seat) => {
    const [then, now] = [sightOf(before, seat), sightOf(node, seat)];
    const key = keyOf(before, then) + keyOf(node, now) + (before.waiting || node.waiting ? seat : '');
    if (!answers.has(key)) answers.set(key, !sameJson(sentAt(before, then), sentAt(node, now)));
    return answers.get(key)!;
  };
}

/** A seat notices a step that is in its log, or that changes its view or its save. */
function countsAfter<T extends SystemTypes>(node: HistoryNode<T>, counts: Counts): Counts {
  const owners = [...node.previous!.state.actors, ...node.state.actors].map(({ owner }) => owner);
  const seats = new Set(
    [SPECTATOR, ...counts.keys(), ...owners, ...node.config.physicalDice, node.seat].filter((seat) => seat !== null),
  );
  let isChangedFor: ((seat: string) => boolean) | undefined;
  const notices = (seat: string) => isSeenBy(node, seat) || (isChangedFor ??= changeTest(node))(seat);
  const all = new Map([...seats].map((seat) => [seat, countOf(counts, seat) + +!notices(seat)]));
  return new Map([...all].filter(([seat, count]) => seat === SPECTATOR || count !== all.get(SPECTATOR)));
}

const known = new WeakMap<object, Counts>();

function countsAt<T extends SystemTypes>(latest: HistoryNode<T>): Counts {
  const unread: HistoryNode<T>[] = [];
  let node = latest.lastDiscreet;
  for (; node.previous && !known.has(node); node = node.previous.lastDiscreet) unread.push(node);
  if (!known.has(node)) {
    const { others = 0, seats = [] } = node.config.unnoticed ?? {};
    known.set(node, new Map([[SPECTATOR, others], ...seats.map(({ seat, steps }) => [seat, steps] as const)]));
  }
  let counts = known.get(node)!;
  for (const next of unread.reverse()) known.set(next, (counts = countsAfter(next, counts)));
  return counts;
}

/** What a save keeps so that seats' numbers go on from where they were. */
export function unnoticedAt<T extends SystemTypes>(node: HistoryNode<T>): Unnoticed | undefined {
  const counts = countsAt(node);
  const others = countOf(counts, SPECTATOR);
  const seats = [...counts].flatMap(([seat, steps]) => (steps === others ? [] : { seat, steps }));
  return others > 0 || seats.length > 0
    ? { others, seats: seats.sort((a, b) => (a.seat < b.seat ? -1 : 1)) }
    : undefined;
}

/** A step's number for a seat, or with `null` for the GM. One that the seat did not notice has that of the step before. */
export const stepFor = <T extends SystemTypes>(node: HistoryNode<T>, seat: string | null): number =>
  seat === null ? node.step : node.step - countOf(countsAt(node), seat);

/** Whether a seat counts a step that has a command. */
export const isNoticed = <T extends SystemTypes>(node: HistoryNode<T>, seat: string): boolean =>
  stepFor(node, seat) > stepFor(node.previous!, seat);

/** The earliest history node whose number for a seat is `step` or more, or else the latest. */
export function seekFor<T extends SystemTypes>(latest: HistoryNode<T>, seat: string | null, step: number) {
  let [low, found] = [step, latest];
  while (low < found.step && found.previous) {
    const middle = seek(found, Math.floor((low + found.step) / 2));
    if (stepFor(middle, seat) >= step) found = middle;
    else low = middle.step + 1;
  }
  return found;
}

/** The history node that a seat knows by this number, which comes from outside. */
export function nodeFor<T extends SystemTypes>(latest: HistoryNode<T>, seat: string | null, given: number) {
  const step = must(parse(stepNumber, given, ['step']));
  const node = seekFor(latest, seat, step);
  if (stepFor(node, seat) === step) return node;
  return refuse('noSuchStep', { step, first: stepFor(originOf(latest), seat), last: stepFor(latest, seat) });
}

/** The GM's number for the step that a seat knows as `step`, for `amend`, `rewind` and `gameAt`. Show it to no player. */
export const gmStep = <T extends SystemTypes>(game: Game<T>, seat: Seat, step: number): Result<number> =>
  attempt(() => nodeFor(nodeOf(game), seatOf(seat), step).step);

/** Disclosed events with the seat's own step numbers. An amend names no step that the seat did not notice. */
export function renumbered<T extends SystemTypes>(
  node: HistoryNode<T>,
  seat: string | null,
  events: readonly SeenEvent<T>[],
): readonly SeenEvent<T>[] {
  if (seat === null) return events;
  const own = (step: number) => stepFor(seek(node, step), seat);
  const ifNoticed = (step: number) => isNoticed(seek(node, step), seat) && { step: own(step) };
  return (events as readonly HostingEvent[]).map((event) => {
    const { type } = event;
    if (type === 'undone') return { type, step: own(event.step) };
    if (type === 'rewound') return { type, to: own(event.to) };
    if (type === 'amended') return { type, ...ifNoticed(event.step), illegal: event.illegal.map(own) };
    return type === 'replayed' ? { type, ...ifNoticed(event.step) } : event;
  });
}

/** A step's events as a seat, or with `null` the GM, gets them. */
export const eventsAt = <T extends SystemTypes>(node: HistoryNode<T>, seat: string | null): readonly SeenEvent<T>[] =>
  renumbered(node, seat, disclose(node, seat));
