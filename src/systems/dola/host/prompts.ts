import { findActor } from '../../../core/model/actor.js';
import type { Prompt } from '../../../core/model/prompt.js';
import { whoseTurn } from '../character/readiness.js';
import type { Actor, State } from '../model/state.js';

export const actorsOnTurn = (state: State): Actor[] => whoseTurn(state).map((id) => findActor(state.actors, id)!);

/** Those who may act. One that falls on its own turn is still waited for, since only `endTurn` ends it. */
export function prompts(state: State): Prompt[] {
  const actors = actorsOnTurn(state);
  const standing = actors.filter(({ defeated }) => !defeated);
  return (standing.length > 0 ? standing : actors).map(({ id }) => ({ kind: 'turn', actor: id }));
}
