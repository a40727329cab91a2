// An amend is told to a seat as far as it changes that seat's log, so one that changes only secrets is not told at all.
import { NONE, sameJson } from '../../core/data/json.js';
import type { BaseEvent } from '../../core/model/event.js';
import { type HostingEvent, isAboutPhysicalDice } from '../../core/model/hosting-events.js';
import type { BaseCommand, Sight, SystemTypes } from '../../core/system/system.js';
import { findEvent } from '../model/commands.js';
import { type HistoryNode, seek } from '../model/history-node.js';
import { undoneTest } from '../model/standing.js';
import { discloseEach } from './events.js';
import { actorFinder, narrowerBy, sightOf } from './sight.js';

type Replayed = Extract<HostingEvent, { type: 'replayed' }>;

/** An amend's events by the step that they replace. Each part starts with its `replayed` event. */
export function replayedParts<E extends BaseEvent>(events: readonly E[]): [E & Replayed, ...E[]][] {
  const parts: [E & Replayed, ...E[]][] = [];
  for (const event of events) {
    if (event.type === 'replayed') parts.push([event as E & Replayed]);
    else parts.at(-1)?.push(event);
  }
  return parts;
}

const amendedBy = <T extends SystemTypes>({ events }: HistoryNode<T>) => findEvent(events, 'amended')!;

/** The earlier amends that an amend played again. */
const amendsUnder = <T extends SystemTypes>(amend: HistoryNode<T>): HistoryNode<T>[] =>
  amendedBy(amend)
    .undone.map((step) => seek(amend, step))
    .filter(({ command }) => command.type === 'amend');

/** The events of one playing of a command. */
interface Playing {
  readonly secret: boolean;
  readonly events: readonly BaseEvent[];
}

/** A step of a seat's log, with the events that it has in place of its first ones. */
type Change = readonly [step: number, events: readonly BaseEvent[]];

/** The steps that an amend makes other than the seat first saw them. It shows no more than the seat may learn `now`, and might then. */
function changesBy<T extends SystemTypes>(amend: HistoryNode<T>, now: HistoryNode<T>, seat: string, sight: Sight) {
  const parts = new Map(replayedParts(amend.events).map(([{ step, secret }, ...events]) => [step, { secret, events }]));
  const targets = new Set([amend, ...amendsUnder(amend)].map((each) => amendedBy(each).step));
  const findNow = actorFinder(now);
  const changes: Change[] = [];
  let isRollChanged = false;
  for (const step of amendedBy(amend).undone.toReversed()) {
    const old = seek(amend, step);
    if (old.command.type === 'amend') continue;
    const [findThen, narrowed, part] = [actorFinder(old), narrowerBy(old, seat)(sight), parts.get(step)];
    const seenAt = (node: HistoryNode<T>, { secret, events }: Playing = { secret: false, events: NONE }) =>
      discloseEach(node, events, narrowed, secret, (id) => findNow(id) ?? findThen(id));
    const events = part ? old.events.filter((event) => !isAboutPhysicalDice(event)) : old.events;
    const first = { secret: (old.command as BaseCommand).secret === true, events };
    const isOwnReplaced = old.seat === seat && (!part || targets.has(step));
    // Whether an unseen attack is told depends on the step at which its target must answer.
    let isChanged = isOwnReplaced || [old, now].some((node) => !sameJson(seenAt(node, first), seenAt(node, part)));
    // A step that only asked for physical dice goes with the roll that ended its command.
    if (events.at(-1)?.type === 'rollRequested' && events.every(isAboutPhysicalDice)) {
      isChanged &&= isRollChanged || targets.has(step);
    } else if (old.command.type === 'roll') isRollChanged = isChanged;
    if (isChanged) changes.push([step, seenAt(now, part)]);
  }
  return changes.reverse();
}

/** What an amend is to one seat. */
interface SeenAmend<T extends SystemTypes> {
  /** The steps of its log that no longer hold as it first saw them. */
  readonly steps: readonly number[];
  /** The earlier amends in its log whose place this one takes. */
  readonly replaces: readonly HistoryNode<T>[];
}

const known = new WeakMap<object, Map<string, unknown>>();

/** What an amend is to a seat, or `null` if it leaves that seat's log as it was. */
function seenAmend<T extends SystemTypes>(amend: HistoryNode<T>, seat: string): SeenAmend<T> | null {
  const bySeat = known.get(amend) ?? known.set(amend, new Map()).get(amend)!;
  if (!bySeat.has(seat)) bySeat.set(seat, findSeenAmend(amend, seat));
  return bySeat.get(seat) as SeenAmend<T> | null;
}

function findSeenAmend<T extends SystemTypes>(amend: HistoryNode<T>, seat: string): SeenAmend<T> | null {
  const told = amendsUnder(amend).filter((each) => seenAmend(each, seat));
  const replaced = new Set(told.flatMap((each) => seenAmend(each, seat)!.replaces));
  const standing = told.filter((each) => !replaced.has(each));
  // It may have reached further back only because of an amend that the seat was not told of.
  let start = amendedBy(amend).step;
  for (const each of told.toReversed()) if (each.step >= start) start = Math.min(start, amendedBy(each).step);
  const kept = new Set(standing.flatMap((each) => (each.step < start ? seenAmend(each, seat)!.steps : NONE)));

  const sight = sightOf(amend, seat);
  const changesOf = (each: HistoryNode<T>) => changesBy(each, amend, seat, sight).filter(([step]) => !kept.has(step));
  const changes = changesOf(amend);
  if (sameJson(changes, standing.flatMap(changesOf))) return null;
  return { steps: changes.map(([step]) => step), replaces: told.filter(({ step }) => step >= start) };
}

/** An amend's events as a seat gets them, with the GM's step numbers. */
export function discloseAmend<T extends SystemTypes>(amend: HistoryNode<T>, seat: string, sight: Sight): BaseEvent[] {
  const seen = seenAmend(amend, seat);
  if (!seen) return [];
  const { step, illegal } = amendedBy(amend);
  const changed = new Set(seen.steps);
  const amended = { type: 'amended', step, illegal: illegal.filter((each) => changed.has(each)) };
  const replayed = changesBy(amend, amend, seat, sight).flatMap(([step, events]) =>
    changed.has(step) && events.length > 0 ? [{ type: 'replayed', step }, ...events] : [],
  );
  return [amended, ...replayed];
}

/** Like `undoneTest`, as far as a seat, or with `null` the GM, was told. */
export function undoneTestFor<T extends SystemTypes>(latest: HistoryNode<T>, seat: string | null) {
  if (seat === null) return undoneTest(latest);
  return undoneTest(latest, (amend) => {
    const seen = seenAmend(amend, seat);
    return seen ? [...seen.steps, ...seen.replaces.map(({ step }) => step)] : NONE;
  });
}
