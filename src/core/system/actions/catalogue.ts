import type { BaseActor, BaseState } from '../../model/actor.js';
import type { Prompt } from '../../model/prompt.js';
import type { ActionDraft, CommandDrafts, DraftContext } from './draft.js';

/** The work after which one call takes no further actor, in dry runs among few actors. */
const MAX_WORK = 30_000;

/** Whether a builder has done enough for one call. Among more actors a dry run costs more, and so do the GM's own actions. */
export const isOverBudget = ({ work }: { readonly work: number }, seen: readonly BaseActor[]): boolean =>
  work * Math.max(1, seen.length / 135) > MAX_WORK;

/** Puts those whom the game is waiting for first, since the last actors may be left out. */
export function awaitedFirst(actors: readonly BaseActor[], prompts: () => readonly Prompt[]): readonly BaseActor[] {
  if (actors.length <= FEW_ACTORS) return actors;
  const awaited = new Set(prompts().map(({ actor }) => actor));
  return [...actors.filter(({ id }) => awaited.has(id)), ...actors.filter(({ id }) => !awaited.has(id))];
}

const FEW_ACTORS = 12;

/** Whose drafts to make. */
export interface DraftScope<S extends BaseState> {
  /** The actors that the seat sees. */
  readonly seen: S['actors'];
  /** The actors whose actions are wanted. */
  readonly playing: readonly BaseActor[];
  /** Whether those that name no actor are wanted too. */
  readonly withGm: boolean;
  readonly forGm: boolean;
  readonly listedOnly: boolean;
  /** Whether enough work has been done, so that no further actor is taken. */
  readonly isSpent: () => boolean;
}

/** Hands each of a system's drafts to `take`: every actor's in turn, then the GM's. Gives the actors that it left out. */
export function eachDraft<S extends BaseState>(
  drafts: object,
  state: S,
  { seen, playing, withGm, forGm, listedOnly, isSpent }: DraftScope<S>,
  take: (type: string, actor: BaseActor | undefined, draft: ActionDraft) => void,
): readonly BaseActor[] {
  const made = new Map<string, unknown>();
  const once = <A>(key: string, make: () => A) => (made.has(key) ? made : made.set(key, make())).get(key) as A;
  const context: DraftContext<S> = { state, actors: seen, forGm, listedOnly, once };
  const byType = Object.entries(drafts as Record<string, CommandDrafts<S, Record<string, unknown>>>);
  const takeAll = (type: string, actor: BaseActor | undefined, some: readonly ActionDraft[] = []) => {
    for (const draft of some) if (!listedOnly || draft.listed) take(type, actor, draft);
  };
  let taken = 0;
  for (; taken < playing.length && (taken === 0 || !isSpent()); taken++) {
    for (const [type, of] of byType) takeAll(type, playing[taken], of.actor?.(playing[taken]!, context));
  }
  if (withGm) for (const [type, of] of byType) takeAll(type, undefined, of.gm?.(context));
  return playing.slice(taken);
}
