import type { ActorSummary, Resource, View } from 'trpg-rules';
import type { Attributes, DolaView } from 'trpg-rules/dola';
import type { RisusView } from 'trpg-rules/risus';
import { isDola, isRisus } from './systems.js';

/** What a view tells of one actor, in one shape for both systems. */
export interface Facts extends Omit<ActorSummary, 'resources'> {
  /** One or two characters for its token. */
  readonly mark: string;
  /** Whether the view has its numbers. Without them, the rest is empty. */
  readonly known: boolean;
  readonly owner: string | null;
  readonly hidden: boolean;
  readonly revealed: boolean;
  readonly meters: readonly Resource[];
  readonly attributes?: Attributes;
  readonly gear: readonly string[];
}

type Particulars = Omit<Facts, keyof ActorSummary | 'mark'>;

const UNKNOWN: Particulars = { known: false, owner: null, hidden: false, revealed: false, meters: [], gear: [] };

const counted = (name: string, quantity = 1) => (quantity > 1 ? `${name} ×${quantity}` : name);

function ofRisus({ numbers, owner, hidden, revealed }: RisusView['actors'][number], meters: readonly Resource[]) {
  if (!numbers) return UNKNOWN;
  const items = (numbers.sheet.items ?? []).map(({ name, quantity }) => counted(name, quantity));
  const conjured = numbers.conjured.map(({ name, bonus }) => `${name} +${bonus}`);
  return { known: true, owner, hidden, revealed, meters, gear: [...items, ...conjured] };
}

function ofDola({ known }: DolaView['actors'][number], resources: readonly Resource[]): Particulars {
  if (!known) return UNKNOWN;
  const { owner, hidden, revealed, stats, items } = known;
  const meters = resources.filter(({ name, max }) => (name === 'hp' || name === 'mp') && max > 0);
  const gear = items.map(({ name, quantity, durability, maxDurability }) =>
    durability === null ? counted(name, quantity) : `${name} ${durability}/${maxDurability}`,
  );
  return { known: true, owner, hidden, revealed, meters, attributes: stats.attributes, gear };
}

/** Each name's first character and, where that is shared, its last as well. */
function marksOf(names: readonly string[]): string[] {
  const segmenter = new Intl.Segmenter();
  const spelt = names.map((name) => Array.from(segmenter.segment(name.trim()), ({ segment }) => segment));
  const uses = new Map<string, number>();
  for (const [first = ''] of spelt) uses.set(first, (uses.get(first) ?? 0) + 1);
  return spelt.map(([first = '', ...rest]) => (uses.get(first)! > 1 ? first + (rest.at(-1) ?? '') : first));
}

/** The actors in a view, by id. A view's details list them in the order of its summary. */
export function factsOf(view: View): ReadonlyMap<string, Facts> {
  const marks = marksOf(view.actors.map(({ name }) => name));
  const particulars = (i: number, resources: readonly Resource[]) => {
    if (isRisus(view)) return ofRisus(view.details.actors[i]!, resources);
    return isDola(view) ? ofDola(view.details.actors[i]!, resources) : UNKNOWN;
  };
  return new Map(
    view.actors.map(({ resources, ...actor }, i) => [
      actor.id,
      { ...actor, mark: marks[i]!, ...particulars(i, resources) },
    ]),
  );
}
