import { OTHER_ACTORS } from '../../core/model/actor.js';
import type { AnyEventKind } from '../../core/model/event.js';
import { hostingEvents } from '../../core/model/hosting-events.js';
import type { BaseCommand, RuleSystem, SystemTypes } from '../../core/system/system.js';
import type { SeenEvent } from '../model/commands.js';
import type { HistoryNode } from '../model/history-node.js';
import { actorNamed, sightOf } from './sight.js';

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

const isOtherActor = (key: string) => (OTHER_ACTORS as readonly string[]).includes(key);

/** A step's events as a seat gets them, each built anew from the fields that the seat is allowed. */
export function disclose<T extends SystemTypes>(node: HistoryNode<T>, seat: string | null): readonly SeenEvent<T>[] {
  if (seat === null) return node.events;
  const sight = sightOf(node, seat);
  const sees = (id: string) => {
    const actor = actorNamed(node, id);
    return actor !== undefined && sight.sees(actor);
  };
  const isSecret = (node.command as BaseCommand).secret === true;
  const seen: Record<string, unknown>[] = [];

  for (const event of node.events) {
    const kind = disclosureOf(node.config.system, event.type);
    if (!kind || kind.audience === 'gm' || (isSecret && kind.isRoll)) continue;
    const id = 'actor' in event ? event.actor : undefined;
    if (id !== undefined && !sees(id)) continue;
    const knows = id !== undefined && sight.knows(actorNamed(node, id)!);
    if (kind.audience === 'numbers' && !knows) continue;

    const told: Record<string, unknown> = {};
    for (const key of knows ? Object.keys(event) : kind.open) {
      const value = (event as Readonly<Record<string, unknown>>)[key];
      if (!isOtherActor(key) || value === null) told[key] = value;
      else if (Array.isArray(value)) told[key] = (value as string[]).filter(sees);
      else if (sees(value as string)) told[key] = value;
    }
    seen.push(told);
  }
  return seen as unknown as SeenEvent<T>[];
}
