import { findActor, isStanding } from '../../../core/model/actor.js';
import type { Prompt } from '../../../core/model/prompt.js';
import { requestPrompts } from '../../../core/rules/check-requests.js';
import { canAct, canRoll, hasAction } from '../character/readiness.js';
import type { State } from '../model/state.js';

/** Whether an open prompt blocks other actors. A hidden actor's does not, or their empty menus would reveal it. */
export function hasBlockingPrompt({ actors, attacks, allocations }: State): boolean {
  const isInSight = ({ actor }: { actor: string }) => !findActor(actors, actor)!.hidden;
  return attacks.some(isInSight) || allocations.some(isInSight);
}

function respondPrompts(state: State): Prompt[] {
  if (state.attacks.length === 0) return [];
  const byId = new Map(state.actors.map((actor) => [actor.id, actor]));
  // A hidden companion is not counted, since its master's allies are told the answers too.
  const covered = new Set(
    state.actors.map((one) => one.master !== null && !one.hidden && hasAction(state, one) && one.master),
  );
  return state.attacks.map(({ actor, by, isCounter }) => {
    const answers = canRoll(state, byId.get(actor)!) ? ['defend', 'dodge'] : ['none'];
    if (answers.length > 1 && !isCounter && isStanding(byId.get(by)!)) answers.push('counter');
    if (covered.has(actor)) answers.push('cover');
    return { kind: 'respond', actor, by, answers };
  });
}

/** Open attacks and allocations or, when none blocks the others, also those who can still act this turn. Then requested checks. */
export function prompts(state: State): Prompt[] {
  const acting =
    state.inCombat && !hasBlockingPrompt(state) ? state.actors.filter((actor) => canAct(state, actor)) : [];
  return [
    ...respondPrompts(state),
    ...state.allocations.map(({ actor }) => ({ kind: 'allocate', actor })),
    ...acting.map(({ id }) => ({ kind: 'turn', actor: id })),
    ...requestPrompts(state.actors),
  ];
}
