import type { BaseActor, BaseState } from '../../model/actor.js';
import type { ActionDraft, CommandDrafts, DraftContext } from './draft.js';

/** Whose drafts to make. */
export interface DraftScope<S extends BaseState> {
  /** The actors that the seat sees. */
  readonly seen: S['actors'];
  /** The actors whose actions are wanted. */
  readonly playing: readonly BaseActor[];
  /** Whether those that name no actor are wanted too. */
  readonly withGm: boolean;
  readonly listedOnly: boolean;
}

/** Hands each of a system's drafts to `take`: every actor's in turn, then the GM's. */
export function eachDraft<S extends BaseState>(
  drafts: object,
  state: S,
  { seen, playing, withGm, listedOnly }: DraftScope<S>,
  take: (type: string, actor: string | undefined, draft: ActionDraft) => void,
): void {
  const made = new Map<string, unknown>();
  const once = <A>(key: string, make: () => A) => (made.has(key) ? made : made.set(key, make())).get(key) as A;
  const context: DraftContext<S> = { state, actors: seen, listedOnly, once };
  const byType = Object.entries(drafts as Record<string, CommandDrafts<S, Record<string, unknown>>>);
  const takeAll = (type: string, actor: string | undefined, some: readonly ActionDraft[] = []) => {
    for (const draft of some) if (!listedOnly || draft.listed) take(type, actor, draft);
  };
  for (const actor of playing) for (const [type, of] of byType) takeAll(type, actor.id, of.actor?.(actor, context));
  if (withGm) for (const [type, of] of byType) takeAll(type, undefined, of.gm?.(context));
}
