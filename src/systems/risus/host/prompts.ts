import { findActor } from '../../../core/model/actor.js';
import type { Prompt } from '../../../core/model/prompt.js';
import { requestPrompts } from '../../../core/rules/check-requests.js';
import { canAct } from '../character/readiness.js';
import type { State } from '../model/state.js';

/** Whether a prompt holds up the table. A hidden actor's does not, or the others' empty menus would give it away. */
export function isHeldUp({ actors, attacks, allocations }: State): boolean {
  const isInSight = ({ actor }: { actor: string }) => !findActor(actors, actor)!.hidden;
  return attacks.some(isInSight) || allocations.some(isInSight);
}

/** Open attacks and allocations or, when none holds up the table, also those who can still act this turn. Then requested checks. */
export function prompts(state: State): Prompt[] {
  const acting = state.inCombat && !isHeldUp(state) ? state.actors.filter((actor) => canAct(state, actor)) : [];
  return [
    ...state.attacks.map(({ actor }) => ({ kind: 'respond', actor })),
    ...state.allocations.map(({ actor }) => ({ kind: 'allocate', actor })),
    ...acting.map(({ id }) => ({ kind: 'turn', actor: id })),
    ...requestPrompts(state.actors),
  ];
}
