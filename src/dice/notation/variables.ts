import { describeValue } from '../../core/data/failure.js';
import { refuseAt } from '../messages.js';
import { normalize } from './scanner.js';
import type { Values, Variable } from './syntax.js';

/** How many names a refusal lists. */
const MAX_LISTED = 20;

/** The key that a name stands for: the name as typed, or else the only key that differs from it in case or width. */
export function keyFor({ name, position }: Variable, record: object | undefined): string {
  if (typeof record === 'object' && record !== null && Object.hasOwn(record, name)) return name;
  const keys = typeof record === 'object' ? Object.keys(record ?? {}) : [];
  const wanted = normalize(name);
  const alike = keys.filter((key) => key.length === name.length && normalize(key) === wanted);
  return alike.length === 1
    ? alike[0]!
    : refuseAt(position, 'unknownValue', { name, options: keys.slice(0, MAX_LISTED) });
}

/** The value of each name that a notation uses, by the name as typed. */
export function valuesFor(variables: readonly Variable[], given: Values | undefined): Values {
  const values: Record<string, number> = {};
  for (const variable of variables) {
    const { name, position } = variable;
    if (Object.hasOwn(values, name)) continue;
    const key = keyFor(variable, given);
    const value = given![key]!;
    if (!Number.isSafeInteger(value)) refuseAt(position, 'notAValue', { name, got: describeValue(value) });
    values[name] = value + 0;
  }
  return values;
}
