import { copyJson } from '../../core/data/json.js';
import { OTHER_ACTORS } from '../../core/model/actor.js';
import type { BaseEvent } from '../../core/model/event.js';
import { isBlocking } from '../../core/model/prompt.js';
import type { Sight, SystemTypes } from '../../core/system/system.js';
import type { HistoryNode } from '../model/history-node.js';
import { type FindActor, seesSide } from './sight.js';

/** An event, read by the names of its fields. */
type Fields = BaseEvent & Readonly<Record<string, unknown>>;

const isOtherActor = (key: string) => (OTHER_ACTORS as readonly string[]).includes(key);

/** Those of some events that `sight` allows at a step, each built anew from the fields that it allows. */
export function discloseEach<T extends SystemTypes>(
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
    const kind = config.disclosures.get(event.type);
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
