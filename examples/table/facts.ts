import type { ActorSummary, View } from 'trpg-rules';
import { type SystemId, SYSTEMS } from './systems/index.js';
import type { Details, Voice } from './systems/system.js';

/** What a view tells of one actor, in one shape for both systems. */
export interface Facts extends ActorSummary, Details {
  /** One or two characters for its token. */
  readonly mark: string;
}

/** Each name's first character and, where that is shared, its number or its last character as well. */
function marksOf(actors: readonly ActorSummary[]): string[] {
  const segmenter = new Intl.Segmenter();
  const spelt = actors.map(({ name }) => Array.from(segmenter.segment(name.trim()), ({ segment }) => segment));
  const uses = new Map<string, number>();
  for (const [first = ''] of spelt) uses.set(first, (uses.get(first) ?? 0) + 1);
  return spelt.map(([first = '', ...rest], i) =>
    uses.get(first)! > 1 ? `${first}${actors[i]!.number ?? rest.at(-1) ?? ''}` : first,
  );
}

/** The actors in a view, by id, under the names that the narrator gives them. */
export function factsOf(view: View, voice: Voice): ReadonlyMap<string, Facts> {
  const system = SYSTEMS[view.system as SystemId];
  const marks = marksOf(view.actors);
  return new Map(
    view.actors.map((actor, i) => [
      actor.id,
      { ...actor, name: voice.say.name('actor', actor.id), mark: marks[i]!, ...system.detailsOf(view, i, voice) },
    ]),
  );
}
