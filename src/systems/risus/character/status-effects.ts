import type { Failure, Path } from '../../../core/data/failure.js';
import { sameJson } from '../../../core/data/json.js';
import { coreFailure, refuseCore } from '../../../core/data/messages.js';
import { adoptDefinitions } from '../../../core/rules/status.js';
import type { Actor, Status } from '../model/actor.js';
import { builtInStatuses, type Cure, type Effect, type StatusDefinition } from '../model/content/status-definition.js';
import { RISUS_LIMITS } from '../model/limits.js';
import type { Sheet } from '../model/sheet.js';
import type { Item } from '../model/content/item.js';
import type { State } from '../model/state.js';

/** The definition of a status, as it stands now. */
export const definitionOf = ({ statuses }: Pick<State, 'statuses'>, id: string): StatusDefinition =>
  statuses.find((status) => status.id === id) ?? refuseCore('unknownStatus', { status: id }, ['status']);

/** Whether a status is defined, or none is named. */
export const isStatusDefined = ({ statuses }: Pick<State, 'statuses'>, id: string | null | undefined): boolean =>
  id === null || id === undefined || statuses.some((status) => status.id === id);

/** A failure if the status named at `path` is not defined. */
export const undefinedStatus = (state: Pick<State, 'statuses'>, id: string | undefined, path: Path): Failure[] =>
  isStatusDefined(state, id) ? [] : [coreFailure('unknownStatus', { status: id! }, path)];

/** A failure for each status that an item at `path` inflicts or cures, and that is not defined. */
export const undefinedStatusesOf = (
  state: Pick<State, 'statuses'>,
  { inflicts, cures = [] }: Item,
  path: Path,
): Failure[] => [
  ...undefinedStatus(state, inflicts, [...path, 'inflicts']),
  ...cures.flatMap((id, i) => undefinedStatus(state, id, [...path, 'cures', i])),
];

/** The GM's own definitions: of new statuses, and of the book's where they were changed. */
export function ownDefinitions({ rules, statuses }: Pick<State, 'rules' | 'statuses'>): StatusDefinition[] {
  const book = builtInStatuses(rules);
  return statuses.filter((status) => !book.some((original) => sameJson(original, status)));
}

/** A game's definitions with those that a sheet brings. Where the GM has one of their own, it stays. */
export function withDefinitionsOf(
  sheet: Pick<Sheet, 'definitions'>,
  state: Pick<State, 'rules' | 'statuses'>,
): readonly StatusDefinition[] {
  if (!sheet.definitions) return state.statuses;
  return adoptDefinitions(state.statuses, sheet.definitions, ownDefinitions(state), RISUS_LIMITS.definitions);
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
export const statusesCuredBy = (state: State, actor: Actor, cure: Cure): readonly Status[] =>
  actor.statuses.length === 0 ? actor.statuses : actor.statuses.filter((status) => isCuredBy(state, status, cure));
