import type { Json } from '../../../core/data/json.js';
import type { Migration, StoredObject } from '../../../core/system/migration.js';
import type { DolaCommand } from '../commands/index.js';
import type { DolaEvent } from '../model/events.js';
import type { State } from '../model/state.js';
import { upgradeCommand, upgradeEvent, upgradeRules, upgradeSheet, upgradeState } from './revision-1.js';
import { applyEvents } from './stored-events/index.js';

const fromRevision1 =
  <Args extends unknown[]>(upgrade: (stored: StoredObject, ...args: Args) => Json) =>
  (stored: StoredObject, revision: number, ...args: Args) =>
    revision < 2 ? (upgrade(stored, ...args) as StoredObject) : stored;

export const migrateState = fromRevision1(upgradeState);

/** Brings what older revisions stored up to date. */
export const migration: Migration<State, DolaCommand, DolaEvent> = {
  sheet: fromRevision1(upgradeSheet),
  rules: fromRevision1(upgradeRules),
  state: migrateState,
  command: fromRevision1(upgradeCommand),
  event: fromRevision1(upgradeEvent),
  applyEvents,
};
