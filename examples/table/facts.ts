import type { ActorSummary, View } from 'trpg-rules';
import { type SystemId, SYSTEMS } from './systems/index.js';
import type { Details, Voice } from './systems/system.js';

/** What a view tells of one actor, in one shape for both systems. */
export interface Facts extends ActorSummary, Details {
  /** One or two characters for its token. */
  readonly mark: string;
}

/** Each name's first character and, where that is shared, its last as well. */
function marksOf(names: readonly string[]): string[] {
  const segmenter = new Intl.Segmenter();
  const spelt = names.map((name) => Array.from(segmenter.segment(name.trim()), ({ segment }) => segment));
  const uses = new Map<string, number>();
  for (const [first = ''] of spelt) uses.set(first, (uses.get(first) ?? 0) + 1);
  return spelt.map(([first = '', ...rest]) => (uses.get(first)! > 1 ? first + (rest.at(-1) ?? '') : first));
}

/** The actors in a view, by id, under the names that the narrator gives them. */
export function factsOf(view: View, voice: Voice): ReadonlyMap<string, Facts> {
  const system = SYSTEMS[view.system as SystemId];
  const names = view.actors.map(({ id }) => voice.say.name('actor', id));
  const marks = marksOf(names);
  return new Map(
    view.actors.map((actor, i) => [
      actor.id,
      { ...actor, name: names[i]!, mark: marks[i]!, ...system.detailsOf(view, i, voice) },
    ]),
  );
}
