import { type BaseActor, findActor } from '../../core/model/actor.js';
import type { AnyEventKind, BaseEvent } from '../../core/model/event.js';
import { hostingEvents } from '../../core/model/hosting-events.js';
import type { BaseCommand, RuleSystem } from '../../core/system/system.js';

/** What seats may learn of each type of event. */
export type Disclosures = ReadonlyMap<string, AnyEventKind>;

const known = new WeakMap<object, Disclosures>();

/** The disclosures of a system's events and of the game's own. */
export function disclosuresOf(system: Pick<RuleSystem, 'events'>): Disclosures {
  let kinds = known.get(system);
  if (!kinds)
    known.set(system, (kinds = new Map([...system.events, ...hostingEvents].map((kind) => [kind.tag, kind]))));
  return kinds;
}

/** What a seat is told of a step that starts with one of these depends on the steps that it corrects. */
const CORRECTIONS: ReadonlySet<string> = new Set(['undone', 'rewound', 'amended']);

/** A quick test of whether every seat gets one of a step's events. Where it says no, some or all of them still may. */
export function isPlainlyPublic(
  kinds: Disclosures,
  command: BaseCommand,
  events: readonly BaseEvent[],
  actors: readonly BaseActor[],
): boolean {
  for (let i = 0; i < events.length; i++) {
    const { type, actor, side } = events[i] as BaseEvent & { readonly side?: unknown };
    const kind = kinds.get(type);
    if (kind?.audience !== 'all' || (kind.isRoll && command.secret === true)) continue;
    if (actor === undefined && CORRECTIONS.has(type)) return false;
    if (typeof side === 'string' && !actors.some((other) => other.side === side && !other.hidden)) continue;
    if (actor === undefined || findActor(actors, actor)?.hidden === false) return true;
  }
  return false;
}
