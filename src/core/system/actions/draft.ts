import type { Sides } from '../../chance/faces.js';
import type { BaseActor, BaseState } from '../../model/actor.js';
import type { AmountCandidate, Candidate, Cell, FixedName } from './action.js';

/** What the draft of any field may say. */
export interface BaseDraft {
  /** The command may leave it out. */
  readonly optional?: boolean;
  /** Leaving it out is a choice of its own, which a player must make. */
  readonly expected?: boolean;
  /** The codes of refusals that may be due to this field, though they do not name it. */
  readonly blamedFor?: readonly string[];
  /** No rule refuses any of its values, as with a label, so none is tried. */
  readonly trusted?: boolean;
  /** The rules judge its value as a whole, so none is tried, and the action says that it may yet be refused. */
  readonly unchecked?: boolean;
}

/** Actors to try. */
export interface ActorFieldDraft extends BaseDraft {
  readonly kind: 'actor';
  /** All who might be accepted, the likeliest first. */
  readonly pool: readonly BaseActor[];
  /** Which of them `choices` lists, if not all. It is the same for drafts that are shared and whose actors are allies. */
  isListed?(actor: BaseActor): boolean;
  /** Actors with the same key are accepted or refused alike, so only one of them is tried. */
  alikeBy?(this: void, actor: BaseActor): unknown;
  /** The action's own actor is never accepted, so it is not tried. */
  readonly othersOnly?: boolean;
  /** The value is a list of at most this many. */
  readonly max?: number;
  /** `choices` also lists one command with as many as it takes. */
  readonly listsMost?: boolean;
  /**
   * Drafts with the same `pool` array and the same key here accept the same actors, each draft's own actor aside, so
   * each is tried once for all of them.
   */
  readonly sharedAs?: string;
}

/** Traits, items or the like to try. */
export interface OptionFieldDraft extends BaseDraft {
  readonly kind: 'option';
  /** What they are. */
  readonly of: string;
  /** All that might be accepted. */
  readonly pool: readonly Candidate[];
  /** The value is a list of at most this many. */
  readonly max?: number;
}

/** Cells. They are too many to try, so take them from the function that the rule itself uses. */
export interface CellFieldDraft extends BaseDraft {
  readonly kind: 'cell';
  /** The candidates or, with `anyWithin`, the cells that are none. It is not called for a refused action. */
  readonly cells: () => readonly Cell[];
  /** Any other cell is accepted, up to this distance from 0. */
  readonly anyWithin?: number;
  /** A cell to try the command with, if the first of `cells` will not do or is costly to find. */
  readonly example?: Cell;
}

/** A field of an action as a system drafts it, before the rules are asked. A number's `max` is lowered to what they accept. */
export type FieldDraft =
  | ActorFieldDraft
  | OptionFieldDraft
  | CellFieldDraft
  | (BaseDraft &
      (
        | { readonly kind: 'number'; readonly min: number; readonly max: number }
        | {
            readonly kind: 'amounts';
            readonly of: string;
            readonly candidates: readonly AmountCandidate[];
            readonly total: number | null;
          }
        | { readonly kind: 'flag' }
        | { readonly kind: 'text'; readonly max: number; readonly example?: string }
        | { readonly kind: 'faces'; readonly count: number; readonly sides: Sides }
        | { readonly kind: 'data'; readonly example: unknown }
      ));

/**
 * An action as a system drafts it. It says what to try, and the rules say what is legal: each candidate is run up to
 * its first roll. A refusal that is due to a candidate must name it, in its `path` or in a parameter.
 */
export interface ActionDraft<C = Record<string, unknown>> {
  /** Settled fields, other than the `type` and the `actor`. */
  readonly fixed?: Partial<C>;
  /** Settled fields that name a skill, an item or the like. */
  readonly names?: { readonly [K in keyof C]?: FixedName };
  /** The open fields. If one's candidates depend on another's value, draft an action for each value. */
  readonly fields?: { readonly [K in keyof C]?: FieldDraft | false };
  /** The codes of refusals that are due only to the example of an `unchecked` or `cell` field. */
  readonly ignores?: readonly string[];
  /** What it uses up. */
  readonly cost?: { readonly [resource: string]: number } | undefined;
  /** How many ordinary dry runs one of its own is worth, for the bound on work. */
  readonly effort?: number;
  /** It is meant for foes. */
  readonly isHostile?: boolean;
  /** Whether `choices` lists its commands. */
  readonly listed?: boolean;
}

/** What drafts are made from. */
export interface DraftContext<S extends BaseState> {
  /** The whole state. Draft nothing from what the seat may not know. */
  readonly state: S;
  /** The actors that the seat sees. */
  readonly actors: S['actors'];
  /** Whether they are the GM's. A seat's need none of what only the GM may give. */
  readonly forGm: boolean;
  /** Whether only the drafts that are `listed` will be used. */
  readonly listedOnly: boolean;
  /** Makes a value once for all the drafts of one call, such as a pool that many actors share. */
  readonly once: <A>(key: string, make: () => A) => A;
}

/** The drafts of one type of command: each actor's, and those that name no `actor`, which are the GM's. */
export type CommandDrafts<S extends BaseState, C> =
  | { readonly actor: ActorDrafts<S, C>; readonly gm?: GmDrafts<S, C> }
  | { readonly actor?: undefined; readonly gm: GmDrafts<S, C> };

/** @inline */
type ActorDrafts<S extends BaseState, C> = (
  actor: S['actors'][number],
  context: DraftContext<S>,
) => readonly ActionDraft<C>[];

/** @inline */
type GmDrafts<S extends BaseState, C> = (context: DraftContext<S>) => readonly ActionDraft<C>[];

/** The drafts of every type of command. One that is missing does not compile. */
export type DraftsByType<S extends BaseState, C extends { readonly type: string }> = {
  readonly [T in C['type']]: CommandDrafts<S, Extract<C, { readonly type: T }>>;
};

/** How a system describes its commands, for `actions`. */
export interface ActionCatalogue<S extends BaseState, C> {
  /** By type of command. Declare it as a {@link DraftsByType}. */
  readonly drafts: object;
  /** Where an actor stands, which anyone who sees it may know. */
  cellOf?(actor: S['actors'][number]): Cell | null;
  /** Of several commands that mean the same, the one that an action describes, such as with a default written out. */
  canonical?(state: S, command: C): C;
}

/** An optional flag. */
export const FLAG: FieldDraft = Object.freeze({ kind: 'flag', optional: true });

/** An optional flag that the GM can always set. */
export const GM_FLAG: FieldDraft = { kind: 'flag', optional: true, trusted: true };

/** An optional number. */
export const optionalNumber = (min: number, max: number): FieldDraft => ({ kind: 'number', min, max, optional: true });

/** Fixed values to pick one of, such as the attributes. */
export const optionsOf = (of: string, values: readonly string[]): OptionFieldDraft => ({
  kind: 'option',
  of,
  pool: values.map((value) => ({ value })),
});

/** A thing with an id as a candidate. */
export const candidateOf = ({ id, name }: { readonly id: string; readonly name?: string | null }): Candidate =>
  typeof name === 'string' ? { value: id, name } : { value: id };

/** Things in groups that have the same key, in the order of their first members. */
export function groupsOf<A>(things: readonly A[], keyOf: (thing: A) => unknown): A[][] {
  const groups = new Map<unknown, A[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    if (!groups.get(key)?.push(thing)) groups.set(key, [thing]);
  }
  return [...groups.values()];
}
