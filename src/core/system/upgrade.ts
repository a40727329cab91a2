import { copyJson, isObject, type Json } from '../data/json.js';
import type { StoredObject } from './migration.js';

/** Upgrades one stored value. What does not have the expected shape, or needs no change, is returned as it is. */
export type Upgrade = (value: Json) => Json;

/** Upgrades some fields of an object, and adds the `defaults` that it lacks. */
export const object =
  (fields: Readonly<Record<string, Upgrade>>, defaults: StoredObject = {}): Upgrade =>
  (value) => {
    if (!isObject(value)) return value;
    const stored: StoredObject = value;
    const added = Object.entries(defaults).filter(([key]) => stored[key] === undefined);
    const changed = Object.entries(fields)
      .filter(([key]) => stored[key] !== undefined)
      .map(([key, upgrade]) => [key, upgrade(stored[key]!)] as const)
      .filter(([key, field]) => field !== stored[key]);
    return added.length + changed.length === 0
      ? value
      : { ...stored, ...copyJson(Object.fromEntries(added)), ...Object.fromEntries(changed) };
  };

/** Upgrades each entry of a list. */
export const each =
  (upgrade: Upgrade): Upgrade =>
  (value) => {
    if (!Array.isArray(value)) return value;
    const entries = value as readonly Json[];
    const upgraded = entries.map(upgrade);
    return upgraded.some((entry, i) => entry !== entries[i]) ? upgraded : entries;
  };
