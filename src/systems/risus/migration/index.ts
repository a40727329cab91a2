import { isObject, type Json, NONE, sameJson } from '../../../core/data/json.js';
import type { Migration, StoredObject } from '../../../core/system/migration.js';
import { each, type Upgrade } from '../../../core/system/upgrade.js';
import { withHeldDiceTrimmed } from '../character/damage.js';
import type { RisusCommand } from '../commands/index.js';
import { actorCodec } from '../model/actor.js';
import { builtInStatuses, type StatusDefinition } from '../model/content/status-definition.js';
import type { RisusEvent } from '../model/events.js';
import { type Rules, rulesCodec } from '../model/house-rules.js';
import type { State } from '../model/state.js';
import { applyEvents } from './stored-events/index.js';

/** One of the book's statuses as revision 1 had it. */
function inRevision1(status: StatusDefinition): StatusDefinition {
  if (status.id === 'acid' || status.id === 'burning')
    return { ...status, curedBy: status.curedBy!.filter((cure) => cure !== 'rest') };
  if (status.id !== 'paralysis' && status.id !== 'malfunction') return status;
  return { ...status, effects: status.effects.map((effect) => ({ ...effect, unless: ['mental', 'will'] })) };
}

/** Upgrades the book's definitions, and leaves those that a GM changed. */
function definitionUpgrade(rules: Rules): Upgrade {
  const book = builtInStatuses(rules);
  return (stored) => {
    const current = isObject(stored) ? book.find(({ id }) => id === stored.id) : undefined;
    const isOutdated = current && !sameJson(current, stored) && sameJson(inRevision1(current), stored);
    return isOutdated ? (current as object as StoredObject) : stored;
  };
}

function upgradeActor(stored: Json): Json {
  if (!isObject(stored)) return stored;
  const actor: StoredObject = { checkRequests: NONE, ...stored };
  // Revision 1 let healing give back the die that poison held, and went on holding it.
  const mayHoldDice = Array.isArray(stored.statuses) && stored.statuses.length > 0;
  return mayHoldDice && actorCodec.is(actor)
    ? { ...actor, statuses: withHeldDiceTrimmed(actor) as object as Json }
    : actor;
}

export function migrateState(stored: StoredObject, revision: number): StoredObject {
  const { rules, statuses = null, actors = null } = stored;
  if (revision >= 2 || !rulesCodec.is(rules)) return stored;
  return { ...stored, statuses: each(definitionUpgrade(rules))(statuses), actors: each(upgradeActor)(actors) };
}

/** Brings what revision 1 stored up to date. Each function is safe on any JSON object. */
export const migration: Migration<State, RisusCommand, RisusEvent> = {
  applyEvents,
  state: migrateState,

  command(stored, revision, before) {
    if (revision >= 2) return stored;
    const restsEveryone = stored.type === 'rest' && stored.who === undefined && before.actors.length > 0;
    if (restsEveryone) return { ...stored, who: before.actors.map(({ id }) => id) };
    if (stored.type !== 'defineStatus' || stored.status === undefined) return stored;
    return { ...stored, status: definitionUpgrade(before.rules)(stored.status) };
  },
};
