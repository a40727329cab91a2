import type { Failure, Path } from '../../../../core/data/failure.js';
import { coreFailure } from '../../../../core/data/messages.js';
import type { Actor } from '../../model/actor.js';
import type { Feature } from '../../model/content/feature.js';
import type { Power } from '../../model/content/power.js';
import type { HeldStatus, StatusDefinition, StatusReference } from '../../model/content/status.js';
import type { State } from '../../model/state.js';

/** The powers of an actor's skills and items. */
export const powersOf = ({ sheet, items, drops }: Actor): Power[] => [
  ...sheet.skills.map(({ power }) => power),
  ...[...items, ...drops]
    .flatMap(({ attack, use, skills }) => [attack, use, ...skills.map(({ power }) => power)])
    .filter((power) => power !== null),
];

/** The definitions that these actors' powers and triggers name by id, those with the `ids`, and all that these name in turn. */
export function definitionsNamedBy(
  { definitions }: State,
  actors: readonly Actor[],
  ids: readonly string[] = [],
): StatusDefinition[] {
  if (definitions.length === 0) return [];
  const byId = new Map(definitions.map((status) => [status.id, status]));
  const found = new Set<StatusDefinition>();
  function follow(status: StatusReference | HeldStatus | Feature | null | undefined): void {
    if (typeof status !== 'string') return status?.triggers?.forEach((trigger) => follow(trigger.status));
    const definition = byId.get(status);
    if (!definition || found.has(definition)) return;
    found.add(definition);
    follow(definition);
  }
  ids.forEach(follow);
  for (const actor of actors) {
    for (const { status } of powersOf(actor)) follow(status);
    for (const held of [...actor.statuses, ...actor.features]) follow(held);
  }
  return definitions.filter((status) => found.has(status));
}

/** Each trigger in new input that names a status which is not defined. It could not be refused once it is set off. */
export function triggerProblems(input: unknown, definitions: readonly StatusDefinition[], path: Path): Failure[] {
  if (typeof input !== 'object' || input === null) return [];
  return Object.entries(input).flatMap(([key, value]: [string, unknown]) => {
    const at = [...path, Array.isArray(input) ? Number(key) : key];
    if (typeof value !== 'string') return key === 'meta' ? [] : triggerProblems(value, definitions, at);
    const isUnknown = key === 'status' && path.at(-2) === 'triggers' && !definitions.some(({ id }) => id === value);
    return isUnknown ? [coreFailure('unknownStatus', { status: value }, at)] : [];
  });
}
