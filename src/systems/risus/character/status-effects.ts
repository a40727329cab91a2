import { refuseCore } from '../../../core/data/messages.js';
import type { Actor, Status } from '../model/actor.js';
import type { State } from '../model/state.js';
import type { Cure, Effect, StatusDefinition } from '../model/status-definition.js';

/** The definition of a status, as it stands now. */
export const definitionOf = ({ statuses }: State, id: string): StatusDefinition =>
  statuses.find((status) => status.id === id) ?? refuseCore('unknownStatus', { status: id }, ['status']);

/** Whether a status is defined, or none is named. */
export function isDefined({ statuses }: State, id: string | null | undefined): boolean {
  if (id === null || id === undefined) return true;
  for (const status of statuses) if (status.id === id) return true;
  return false;
}

/** The first of an actor's statuses that has this effect. */
export function statusWith(state: State, actor: Actor, type: Effect['type']): Status | undefined {
  for (const status of actor.statuses) {
    for (const effect of definitionOf(state, status.id).effects) if (effect.type === type) return status;
  }
  return undefined;
}

/** Whether a cure ends a status. What the surroundings cause, no cure ends. */
export const isCuredBy = (state: State, status: Status, cure: Cure): boolean =>
  !status.environmental && (definitionOf(state, status.id).curedBy?.includes(cure) ?? false);

/** An actor's statuses that a cure ends. */
export const curable = (state: State, actor: Actor, cure: Cure): readonly Status[] =>
  actor.statuses.length === 0 ? actor.statuses : actor.statuses.filter((status) => isCuredBy(state, status, cure));
