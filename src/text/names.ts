import { isObject, lookUp } from '../core/data/json.js';
import type { Action, Actions } from '../core/system/actions/action.js';
import type { BaseCommand } from '../core/system/system.js';
import { withoutEmphasis } from './output/emphasis.js';

/** The kinds of thing, other than actors, that events name by id. */
export type NameKind = 'item' | 'skill' | 'status' | 'feature';

/** Whether a kind of thing is named by id. */
export const isNameKind = (kind: string): kind is NameKind => ['item', 'skill', 'status', 'feature'].includes(kind);

/** Where names are found: a state, a view, a summary, a setup, a list of sheets, actions, or a command that brings a new thing. */
export type NameSource = { readonly actors: readonly object[] } | readonly object[] | BaseCommand;

/** What an object with an `id` and a `name` is, by the field that holds it. */
const KINDS: Readonly<Record<string, NameKind | 'actor'>> = {
  actors: 'actor',
  pets: 'actor',
  sheet: 'actor',
  item: 'item',
  items: 'item',
  equipment: 'item',
  drops: 'item',
  skill: 'skill',
  skills: 'skill',
  status: 'status',
  statuses: 'status',
  definitions: 'status',
  feature: 'feature',
  features: 'feature',
};

/** Deeper than any state or view, and too shallow to overflow the stack. */
const MAX_DEPTH = 16;

/** The number at the end of an id such as `goblin-2`. */
const numberIn = (id: string) => /\d+$/.exec(id)?.[0] ?? '1';

const keysOf = (id: string, name: string) => [` ${name}`, `${numberIn(id)} ${name}`];

const isActions = (source: unknown): source is Actions =>
  isObject(source) && [source.actors, source.actions, source.actorLists].every(Array.isArray);

/** The items, skills and statuses that an action names, laid out as on its actor's sheet. */
function thingsIn({ fixed, names, fields }: Action): object {
  const offered = fields.flatMap((field) =>
    field.kind === 'option' ? [...field.candidates, ...field.excluded].map((one) => ({ ...one, of: field.of })) : [],
  );
  const things = [...Object.values(names), ...offered].filter(({ of, name }) => name !== undefined && isNameKind(of));
  return {
    id: fixed.actor ?? fixed.target,
    things: things.map(({ of, value, name }) => ({ [of]: { id: value, name } })),
  };
}

/** The names behind ids, gathered from states, views, setups and commands. Later ones replace earlier ones. */
export class Names {
  private readonly actors: Map<
    string,
    { readonly name: string; readonly hidden: boolean; readonly number: number | undefined }
  >;
  /** By kind and id, then by owner: two actors may each have their own `sword`. */
  private readonly things: Map<string, Map<string | undefined, string>>;
  /** How many visible actors have each name, and each name with each number. */
  private counts: Map<string, number> | undefined;

  constructor(sources: readonly unknown[] = [], known?: Names) {
    this.actors = new Map(known?.actors);
    this.things = new Map([...(known?.things ?? [])].map(([key, owners]) => [key, new Map(owners)]));
    const visited = new Set<object>();
    for (const source of sources) {
      const named = isActions(source) ? [source.actors, source.actions.map(thingsIn)] : source;
      this.gather(named, Array.isArray(named) ? 'actors' : '', undefined, 0, visited);
    }
  }

  /** An actor's name, and the number that distinguishes it from others of that name. Hidden ones do not count, or the number would show that they exist. */
  actor(id: string): readonly [name: string, number?: string] {
    const actor = this.actors.get(id);
    if (!actor) return [id];
    if (actor.number !== undefined) return [actor.name, String(actor.number)];
    const [sameName, sameNumber] = keysOf(id, actor.name).map((key) => this.count(key) > (actor.hidden ? 0 : 1));
    return sameName ? [actor.name, sameNumber ? id : numberIn(id)] : [actor.name];
  }

  /** Whether an actor's name is known. */
  has(id: string): boolean {
    return this.actors.has(id);
  }

  /** The name that the owner has for a thing or, failing that, the one that all agree on. */
  thing(kind: NameKind, id: string, owner?: string): string | undefined {
    const owners = this.things.get(`${kind} ${id}`);
    if (!owners || (owner !== undefined && owners.has(owner))) return owners?.get(owner);
    const [name, rival] = new Set(owners.values());
    return rival === undefined ? name : undefined;
  }

  /** What distinguishes a thing from its owner's others of that name, if there are any. */
  thingNumber(kind: NameKind, id: string, owner: string | undefined): string | undefined {
    const name = this.things.get(`${kind} ${id}`)?.get(owner);
    if (name === undefined) return undefined;
    const numbers = [...this.things]
      .filter(([key, owners]) => owners.get(owner) === name && key.startsWith(`${kind} `) && key !== `${kind} ${id}`)
      .map(([key]) => numberIn(key));
    return numbers.length === 0 ? undefined : numbers.includes(numberIn(id)) ? id : numberIn(id);
  }

  private count(key: string): number {
    if (!this.counts) {
      this.counts = new Map();
      for (const [id, { name, hidden }] of this.actors) {
        for (const key of hidden ? [] : keysOf(id, name)) this.counts.set(key, this.count(key) + 1);
      }
    }
    return this.counts.get(key) ?? 0;
  }

  private gather(value: unknown, field: string, owner: string | undefined, depth: number, visited: Set<object>): void {
    if (typeof value !== 'object' || value === null || depth > MAX_DEPTH || visited.has(value)) return;
    visited.add(value);
    if (Array.isArray(value)) {
      for (const entry of value) this.gather(entry, field, owner, depth + 1, visited);
    } else {
      const fields = value as Readonly<Record<string, unknown>>;
      const holder = this.note(lookUp(KINDS, field), fields, owner);
      // A host's `meta` may hold anything, and names nothing.
      for (const key in fields) if (key !== 'meta') this.gather(fields[key], key, holder, depth + 1, visited);
    }
    visited.delete(value);
  }

  /** Keeps an object's name, if it has one. Gives the actor that owns what is inside it. */
  private note(kind: NameKind | 'actor' | undefined, fields: Readonly<Record<string, unknown>>, owner?: string) {
    if (kind === undefined || typeof fields.id !== 'string') return owner;
    const id = withoutEmphasis(fields.id);
    const name = typeof fields.name === 'string' ? withoutEmphasis(fields.name) : undefined;
    if (kind === 'actor') {
      const old = this.actors.get(id);
      const hidden = typeof fields.hidden === 'boolean' ? fields.hidden : (old?.hidden ?? false);
      // A state has no numbers, so one from an earlier view stays while the name does.
      const kept = name === undefined || name === old?.name ? old?.number : undefined;
      const number = typeof fields.number === 'number' ? fields.number : kept;
      if ((name ?? old) !== undefined) this.actors.set(id, { name: name ?? old!.name, hidden, number });
      return id;
    }
    const key = `${kind} ${id}`;
    if (name !== undefined) this.things.set(key, (this.things.get(key) ?? new Map<string, string>()).set(owner, name));
    return owner;
  }
}
