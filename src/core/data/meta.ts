import { Codec } from './codec.js';
import { describeValue } from './failure.js';
import { isObject, type Json } from './json.js';
import { LIMITS } from './limits.js';
import { coreFailure } from './messages.js';
import { named } from './shapes.js';

const MAX_DEPTH = 8;

/** Whether a value is JSON within the limits. It stops at the first limit that is passed, so a cycle ends too. */
function isMeta(root: unknown): boolean {
  let parts = 0;
  const isJson = (value: unknown, depth: number): boolean => {
    if (++parts > LIMITS.meta) return false;
    if (typeof value === 'string') return value.length <= LIMITS.meta;
    if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return true;
    if (depth === MAX_DEPTH) return false;
    // Unlike `every`, `findIndex` visits the holes of a sparse list.
    if (Array.isArray(value)) return value.findIndex((item) => !isJson(item, depth + 1)) < 0;
    if (!isObject(value)) return false;
    const isField = (key: string) => key !== '__proto__' && (value[key] === undefined || isJson(value[key], depth + 1));
    return Object.keys(value).every(isField);
  };
  return isJson(root, 0) && JSON.stringify(root).length <= LIMITS.meta;
}

/** The codec of a host's own data on a sheet or an item, which the rules keep and never read. */
export const meta = named(
  'Meta',
  `Any JSON of the host's own, in at most ${LIMITS.meta} characters and ${MAX_DEPTH} levels.`,
  new Codec<Json>(
    'Json',
    isMeta,
    (value) => [coreFailure('notMeta', { got: describeValue(value), max: LIMITS.meta, depth: MAX_DEPTH })],
    () => ({}),
  ),
);
