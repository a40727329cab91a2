import type { Prompt } from '../../../core/model/prompt.js';
import { requestPrompts } from '../../../core/rules/check-requests.js';
import { actorsOnTurn } from '../combat/turn.js';
import type { State } from '../model/state.js';

/** Those who may act, and then requested checks. One that is defeated on its own turn is still waited for, since only `endTurn` ends it. */
export function prompts(state: State): Prompt[] {
  const actors = actorsOnTurn(state);
  const standing = actors.filter(({ defeated }) => !defeated);
  const turns = (standing.length > 0 ? standing : actors).map(({ id }) => ({ kind: 'turn', actor: id }));
  return state.actors.some(({ checkRequests }) => checkRequests.length > 0)
    ? [...turns, ...requestPrompts(state.actors)]
    : turns;
}
