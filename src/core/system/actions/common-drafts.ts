import { LIMITS } from '../../data/limits.js';
import type { BaseActor, BaseState } from '../../model/actor.js';
import type { ActorWithRequests } from '../../rules/check-requests.js';
import type { ActorWithStatuses } from '../../rules/status.js';
import { type ActorFieldDraft, candidateOf, type DraftContext, type FieldDraft } from './draft.js';

type Context = DraftContext<BaseState>;

/** Any number that a command takes, which no rule refuses. */
export const ANY_NUMBER = { kind: 'number', min: -LIMITS.number, max: LIMITS.number, trusted: true } as const;

/** The same, which may be left out. */
export const OPTIONAL_NUMBER: FieldDraft = { ...ANY_NUMBER, optional: true };

/** How many turns something lasts. */
export const TURNS: FieldDraft = { ...ANY_NUMBER, min: 1, optional: true };

/** How many of a pile. Of one alone, saying so changes nothing. */
export const quantityUpTo = (max: number): FieldDraft => ({
  kind: 'number',
  min: 1,
  max,
  optional: true,
  trusted: max === 1,
});

/** What a roll is for. */
export const LABEL: FieldDraft = { kind: 'text', max: LIMITS.name, optional: true, trusted: true };

/** JSON that the GM writes, with a well-formed value to try the command with. */
export const data = (example: unknown, optional = false): FieldDraft => ({ kind: 'data', example, optional });

/** One of the actors that the seat sees. */
export const anyone = ({ actors }: Context, sharedAs?: string): ActorFieldDraft => ({
  kind: 'actor',
  pool: actors,
  ...(sharedAs !== undefined && { sharedAs }),
});

/** One of them other than the action's own actor. */
export const anyOther = (context: Context, sharedAs: string): ActorFieldDraft => ({
  ...anyone(context, sharedAs),
  othersOnly: true,
});

/** Any number of them. */
export const several = (context: Context): ActorFieldDraft => ({ ...anyone(context), max: LIMITS.actors });

/** Those on an actor's side, itself too. */
export const alliesOf = <S extends BaseState>({ side }: BaseActor, { actors, once }: DraftContext<S>): S['actors'] =>
  once(`allies ${side}`, () => actors.filter((other) => other.side === side));

/** The one array of these actors, so that drafts which found the same ones can share them. */
export const sharedPool = <A extends BaseActor>({ once }: Context, actors: readonly A[]): readonly A[] =>
  once(`pool ${JSON.stringify(actors.map(({ id }) => id))}`, () => actors);

/** The cost of a turn's action, which is counted only in combat. */
export const actionCost = ({ state }: Context): { readonly action?: number } => (state.inCombat ? { action: 1 } : {});

/** The drafts of `withdraw` and `rejoin`. */
export const awayOrBack = {
  gm: (context: Context) => [{ fields: { target: { ...anyone(context), alikeBy: ({ away }: BaseActor) => away } } }],
};

/** Any actor, for a command that is refused only if one of that actor's lists is full. */
export const anyoneWithRoom = <A extends BaseActor>(
  context: Context,
  listOf: (actor: A) => readonly unknown[],
): ActorFieldDraft => ({
  ...anyone(context),
  alikeBy: (actor: A) => listOf(actor).length < LIMITS.entries || actor,
});

/** A sheet with nothing on it, under an id that is free. */
function blankSheet({ state }: Context) {
  const ids = new Set(state.actors.map(({ id }) => id));
  let id = 0;
  while (ids.has(String(id))) id++;
  return { id: String(id), name: 'name', side: 'side' };
}

/** The drafts of the GM's commands that both systems have. */
export const commonDrafts = {
  endCombat: { gm: () => [{}] },
  leave: { gm: (context: Context) => [{ fields: { target: { ...anyone(context), trusted: true } } }] },
  join: { gm: (context: Context) => [{ fields: { sheet: data(blankSheet(context)) } }] },
  editSheet: {
    gm: (context: Context) => {
      const { id, name, side } = context.actors[0] ?? blankSheet(context);
      const target = { ...anyone(context), unchecked: true };
      return [{ fields: { target, sheet: data({ id, name, side }) } }];
    },
  },
  removeStatus: {
    gm: ({ actors }: Context) =>
      actors.map(({ id, statuses }) => ({
        fixed: { target: id },
        fields: { status: { kind: 'option', of: 'status', pool: statuses.map(candidateOf) } as const },
      })),
  },
  addModifier: {
    gm: (context: Context) => {
      const [name, scope] = [{ kind: 'text', max: LIMITS.name } as const, data(['label'], true)];
      const target = anyoneWithRoom(context, ({ modifiers }: ActorWithStatuses) => modifiers);
      return [{ fields: { target, value: ANY_NUMBER, name, turns: TURNS, on: scope, unless: scope } }];
    },
  },
};

/** The fields of the GM's call for a check. */
export const requestFields = (context: Context) => {
  const alikeBy = (actor: ActorWithRequests) => (actor.checkRequests.length < LIMITS.entries ? actor.defeated : actor);
  return { who: { ...several(context), alikeBy }, difficulty: ANY_NUMBER, label: LABEL };
};

/** The drafts of taking such a call back. */
export const cancelCheck = { gm: (context: Context) => [{ fields: { who: { ...several(context), trusted: true } } }] };
