// How a bot chooses among things that it values equally. None of these orders depends on that of a list.
import { isObject } from '../data/json.js';

/** Says which of two actors a bot takes first, if it values them equally: the first for a negative number. */
export type TieOrder = (a: { readonly id: string }, b: { readonly id: string }) => number;

/** By UTF-16 units, which is the same in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** The order of ties in play. A simulation draws another for each trial. */
export const byId: TieOrder = (a, b) => compareText(a.id, b.id);

/** The latest answer of {@link tieOrderOf} for each order. A fight asks the same for every command. */
const orders = new WeakMap<TieOrder, { readonly ids: readonly string[]; readonly order: readonly number[] }>();

function haveIds(actors: readonly { readonly id: string }[], ids: readonly string[]): boolean {
  if (actors.length !== ids.length) return false;
  for (let i = 0; i < ids.length; i++) if (actors[i]!.id !== ids[i]) return false;
  return true;
}

/** The indices of a state's actors, in the order of ties. */
export function tieOrderOf(actors: readonly { readonly id: string }[], ties: TieOrder): readonly number[] {
  const latest = orders.get(ties);
  if (latest && haveIds(actors, latest.ids)) return latest.order;
  const order = actors.map((_, i) => i).sort((a, b) => ties(actors[a]!, actors[b]!));
  orders.set(ties, { ids: actors.map(({ id }) => id), order });
  return order;
}

/** The `most` things of lowest rank, lowest first. Equal ones keep their order. On a crowd it is several times faster than `sort`. */
export function lowestBy<A>(things: readonly A[], most: number, rankOf: (thing: A) => number): A[] {
  const lowest: A[] = [];
  const ranks: number[] = [];
  for (const thing of things) {
    const rank = rankOf(thing);
    if (ranks.length === most && rank >= ranks[most - 1]!) continue;
    let at = Math.min(ranks.length, most - 1);
    for (; at > 0 && rank < ranks[at - 1]!; at--) {
      ranks[at] = ranks[at - 1]!;
      lowest[at] = lowest[at - 1]!;
    }
    ranks[at] = rank;
    lowest[at] = thing;
  }
  return lowest;
}

const LABELS: readonly string[] = ['id', 'name', 'description', 'meta'];

function withoutLabels(_key: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  const fields = Object.entries(value).filter(([key]) => !LABELS.includes(key));
  return Object.fromEntries(fields.sort(([a], [b]) => compareText(a, b)));
}

const contents = new WeakMap<object, string>();

function contentOf(part: object): string {
  let content = contents.get(part);
  if (content === undefined) contents.set(part, (content = JSON.stringify(part, withoutLabels)));
  return content;
}

/** Orders parts of a sheet, such as items, by what they do and not by what they are called. They must never change. */
export const byContent = (a: object, b: object): number => compareText(contentOf(a), contentOf(b));
