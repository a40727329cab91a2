import { deepFreeze } from '../data/json.js';
import { flag, integer, name, nullable, type Struct } from '../data/shapes.js';

/** The side of the players. */
export const PARTY = 'party';

/** What every sheet must say. */
export const sheetFields = deepFreeze({
  /** Names the actor in commands and events. No two actors of a game share one. */
  id: name,
  /** What players call it. */
  name,
  /** The side that it fights on. The players' is `party`. */
  side: name,
});

const secrecyFields = {
  /** No seat but its owner's learns that it is there. */
  hidden: flag,
  /** Every seat that sees it knows its numbers too. */
  revealed: flag,
};

/** What every sheet may say: the seat that plays it, and what other seats are shown. */
export const seatingFields = deepFreeze({
  /** The seat that plays it and its companions. Without one, only the GM does. */
  owner: name,
  ...secrecyFields,
});

/** What every sheet has. */
export interface BaseSheet extends Struct<typeof sheetFields, typeof seatingFields> {}

/** What every actor in play has, beside its statuses. */
export const actorFields = deepFreeze({
  ...sheetFields,
  /** The seat that plays it, or `null` if only the GM does. */
  owner: nullable(name),
  ...secrecyFields,
  /** It can neither act nor roll. */
  defeated: flag,
});

/** Anyone in play: a character, a monster or a companion. */
export interface BaseActor extends Struct<typeof actorFields> {
  /** The statuses that are on it. */
  readonly statuses: readonly { readonly id: string }[];
  /** Out of this combat without being defeated, in systems that allow it. */
  readonly away?: boolean;
  /** For a companion, the id of its master. */
  readonly master?: string | null;
}

/** What every state has, beside its actors. `round` and `winner` keep their values after a combat. */
export const stateFields = deepFreeze({
  /** Whether a combat is going on. */
  inCombat: flag,
  /** The round of this combat or of the last; 0 before the first. */
  round: integer(0, Number.MAX_SAFE_INTEGER),
  /** The side that won the last combat, if one did. */
  winner: nullable(name),
});

/** The state of a game, in any system. */
export interface BaseState extends Struct<typeof stateFields> {
  /** The house rules, with every default filled in. */
  readonly rules: object;
  /** In sheet order. */
  readonly actors: readonly BaseActor[];
}

/** The index of the actor with this id, or −1. */
export function indexOfActor(actors: readonly BaseActor[], id: string): number {
  for (let i = 0; i < actors.length; i++) if (actors[i]!.id === id) return i;
  return -1;
}

/** The actor with this id, to read. */
export function findActor<A extends BaseActor>(actors: readonly A[], id: string): A | undefined {
  const index = indexOfActor(actors, id);
  return index < 0 ? undefined : actors[index];
}

/** Whether an actor is still in the fight. */
export const isStanding = (actor: BaseActor): boolean => !actor.defeated && actor.away !== true;

/** Whether two or more sides have someone standing. */
export function isContested(actors: readonly BaseActor[]): boolean {
  let first: string | undefined;
  for (const actor of actors) if (isStanding(actor) && (first ??= actor.side) !== actor.side) return true;
  return false;
}

/** The fields by which commands and events name actors other than their `actor`. Secrecy relies on these names. */
export const OTHER_ACTORS = ['target', 'targets', 'by', 'opponent'] as const;

/** The ids of the actors that a command names. */
export function actorsNamedBy(command: object): string[] {
  const fields = command as Readonly<Record<string, string | readonly string[] | undefined>>;
  const ids: string[] = typeof fields.actor === 'string' ? [fields.actor] : [];
  for (const key of OTHER_ACTORS) {
    const named = fields[key];
    if (typeof named === 'string') ids.push(named);
    else if (named) ids.push(...named);
  }
  return ids;
}

/** Who rests unless the GM says otherwise: the party, or everyone in a game without one. */
export function partyOrEveryone<A extends BaseActor>(actors: readonly A[]): readonly A[] {
  const party = actors.filter(({ side }) => side === PARTY);
  return party.length > 0 ? party : actors;
}
