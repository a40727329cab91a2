/** Every object that can be reached from a value, with its path: by any own key, by getters, and through collections. */
export function* reachable(value, path = '', seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return;
  seen.add(value);
  const getters = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(value) ?? {}))
    .filter(([key, { get }]) => get && key !== '__proto__')
    .map(([key]) => key);
  const parts = [...Reflect.ownKeys(value), ...getters].map((key) => [String(key), value[key]]);
  if (value instanceof Map || value instanceof Set) parts.push(...[...value].map((entry, i) => [i, entry]));
  yield { path, object: value };
  for (const [key, part] of parts) yield* reachable(part, `${path}.${key}`, seen);
}

/** Changes all that can be changed in a value. */
export function tamper(value) {
  for (const { object } of [...reachable(value)]) {
    if (object instanceof Map || object instanceof Set) object.clear();
    if (ArrayBuffer.isView(object)) object.fill(7);
    else {
      for (const key of Reflect.ownKeys(object)) if (key !== 'length') Reflect.set(object, key, 'tampered');
      Reflect.set(object, Array.isArray(object) ? object.length : 'tampered', 'tampered');
    }
  }
}
