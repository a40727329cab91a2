import { copyJson } from '../../core/data/json.js';
import { OTHER_ACTORS } from '../../core/model/actor.js';
import type { AnyEventKind, BaseEvent } from '../../core/model/event.js';
import { hostingEvents, type SeenHostingEvent } from '../../core/model/hosting-events.js';
import { isBlocking } from '../../core/model/prompt.js';
import type { BaseCommand, RuleSystem, Sight, SystemTypes } from '../../core/system/system.js';
import { findEvent, goesBack, type SeenEvent } from '../model/commands.js';
import { type HistoryNode, seek } from '../model/history-node.js';
import { actorFinder, type FindActor, narrowerBy, seesSide, sightOf } from './sight.js';

const kindsBySystem = new WeakMap<object, ReadonlyMap<string, AnyEventKind>>();

/** What seats may learn of one type of event. */
export function disclosureOf(system: Pick<RuleSystem, 'events'>, type: string): AnyEventKind | undefined {
  let kinds = kindsBySystem.get(system);
  if (!kinds) {
    kinds = new Map([...system.events, ...hostingEvents].map((kind) => [kind.tag, kind]));
    kindsBySystem.set(system, kinds);
  }
  return kinds.get(type);
}

/** An event, read by the names of its fields. */
type Fields = BaseEvent & Readonly<Record<string, unknown>>;

/** A step's events as a seat gets them, each built anew from the fields that `sight` allows. The GM gets a copy. */
export function disclose<T extends SystemTypes>(
  node: HistoryNode<T>,
  seat: string | null,
  sight?: Sight,
): readonly SeenEvent<T>[] {
  if (seat === null) return copyJson(node.events);
  sight ??= sightOf(node, seat);
  if (node.command.type === 'amend') return discloseAmend(node, seat, sight);
  if (goesBack(node.command) && !changesWhatWasSeen(node, seat)) return [];
  return discloseEach(node, node.events, sight, (node.command as BaseCommand).secret === true, actorFinder(node));
}

/** Whether a step is in a seat's log. */
const isSeenBy = <T extends SystemTypes>(node: HistoryNode<T>, seat: string, sight?: Sight) =>
  node.seat === seat || disclose(node, seat, sight).length > 0;

/** Whether an undo or a rewind concerns a seat. To tell it of one that does not would give a secret command away. */
function changesWhatWasSeen<T extends SystemTypes>(node: HistoryNode<T>, seat: string): boolean {
  const undone = findEvent(node.events, 'undone');
  if (undone) return isSeenBy(seek(node, undone.step), seat);
  // An earlier rewind that is gone back over brings back the steps that it had taken back.
  for (let earlier = node, to = node.step - 1; earlier.step > to && earlier.previous; earlier = earlier.previous) {
    const rewound = findEvent(earlier.events, 'rewound');
    if (rewound) to = Math.min(to, rewound.to);
    else if (earlier !== node && isSeenBy(earlier, seat)) return true;
  }
  return false;
}

const isOtherActor = (key: string) => (OTHER_ACTORS as readonly string[]).includes(key);

function discloseEach<T extends SystemTypes>(
  { config, state }: HistoryNode<T>,
  events: readonly BaseEvent[],
  sight: Sight,
  isSecret: boolean,
  find: FindActor,
): BaseEvent[] {
  const sees = (id: string) => {
    const actor = find(id);
    return actor !== undefined && sight.sees(actor);
  };
  const isUnseenSide = (side: unknown) => typeof side === 'string' && !seesSide(state.actors, sight, side);
  const seen: BaseEvent[] = [];
  let answering: ReadonlySet<string> | undefined;

  for (const event of events as readonly Fields[]) {
    const kind = disclosureOf(config.system, event.type);
    if (!kind || kind.audience === 'gm' || isUnseenSide(event.side)) continue;
    const id = event.actor;
    if ((isSecret && kind.isRoll) || (id !== undefined && !sees(id))) {
      if (!kind.isRoll || !Array.isArray(event.targets)) continue;
      // Those who must answer an attack are told of it, though not who made it or how well.
      answering ??= new Set(config.system.prompts(state).flatMap((prompt) => (isBlocking(prompt) ? prompt.actor : [])));
      for (const actor of event.targets as string[]) {
        if (answering.has(actor) && sees(actor)) seen.push({ type: 'targeted', actor });
      }
      continue;
    }
    const knows = id !== undefined && sight.knows(find(id)!);
    if (kind.audience === 'numbers' && !knows) continue;

    const allowed: Record<string, unknown> = {};
    for (const key of knows ? Object.keys(event) : kind.open) {
      const value = event[key];
      if (key === 'winner' && isUnseenSide(value)) allowed[key] = null;
      else if (!isOtherActor(key) || value === null) allowed[key] = copyJson(value);
      else if (Array.isArray(value)) allowed[key] = (value as string[]).filter(sees);
      else if (sees(value as string)) allowed[key] = value;
    }
    seen.push(allowed as Fields);
  }
  return seen;
}

/** A step that was played again shows no more than the seat may learn now, and might at that step. */
function discloseAmend<T extends SystemTypes>(node: HistoryNode<T>, seat: string, sight: Sight): BaseEvent[] {
  const events = node.events;
  const asOfNow = narrowerBy(node, seat);
  const wasSeen = (step: number) => {
    const earlier = seek(node, step);
    return isSeenBy(earlier, seat, asOfNow(sightOf(earlier, seat)));
  };
  const findNow = actorFinder(node);
  const replayed = replayedParts(events).flatMap(([{ step, secret }, ...part]) => {
    const earlier = seek(node, step);
    const findThen = actorFinder(earlier);
    const find = (id: string) => findNow(id) ?? findThen(id);
    const shown = discloseEach(node, part, narrowerBy(earlier, seat)(sight), secret === true, find);
    return shown.length > 0 ? [{ type: 'replayed', step }, ...shown] : [];
  });
  const { step, illegal, undone } = findEvent(events, 'amended')!;
  const changesLog =
    replayed.length > 0 || undone.some((old) => seek(node, old).command.type === 'amend' || wasSeen(old));
  const amended = { type: 'amended', step, illegal: illegal.filter(wasSeen) };
  return changesLog ? [amended, ...replayed] : [];
}

type Replayed = Extract<SeenHostingEvent, { type: 'replayed' }>;

/** An amend's events by the step that they replace. Each part starts with its `replayed` event. */
export function replayedParts<E extends BaseEvent>(events: readonly E[]): [E & Replayed, ...E[]][] {
  const parts: [E & Replayed, ...E[]][] = [];
  for (const event of events) {
    if (event.type === 'replayed') parts.push([event as E & Replayed]);
    else parts.at(-1)?.push(event);
  }
  return parts;
}
