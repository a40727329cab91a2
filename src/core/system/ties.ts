// How a bot chooses among things that it values equally. None of these orders depends on that of a list.
import { isObject } from '../data/json.js';

/** Says which of two actors a bot takes first, if it values them equally: the first for a negative number. */
export type TieOrder = (a: { readonly id: string }, b: { readonly id: string }) => number;

/** By UTF-16 units, which is the same in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** The order of ties in play. A simulation draws another for each trial. */
export const byId: TieOrder = (a, b) => compareText(a.id, b.id);

/** Sorts in place. On a few actors this is several times faster than `sort`. */
export function sortFew<A extends { readonly id: string }>(actors: A[], ties: TieOrder): A[] {
  for (let i = 1; i < actors.length; i++) {
    const actor = actors[i]!;
    let at = i;
    for (; at > 0 && ties(actor, actors[at - 1]!) < 0; at--) actors[at] = actors[at - 1]!;
    actors[at] = actor;
  }
  return actors;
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
