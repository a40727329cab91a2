/**
 * A text that is the same for equal values, and short for those near `base`.
 * States share all that a command did not change, so this costs a fraction of `JSON.stringify`.
 */
export function difference(value: unknown, base: unknown): string {
  if (value === base) return '';
  if (!isContainer(value) || !isContainer(base)) return whole(value);
  let text = '';
  if (Array.isArray(value)) {
    if (!Array.isArray(base) || value.length !== base.length) return whole(value);
    for (let i = 0; i < value.length; i++) if (value[i] !== base[i]) text += entry(i, difference(value[i], base[i]));
    return text;
  }
  let keys = 0;
  for (const key in value) {
    const old = base[key];
    if (old === undefined) return whole(value);
    if (value[key] !== old) text += entry(`${key.length}:${key}`, difference(value[key], old));
    keys++;
  }
  return keys === Object.keys(base).length ? text : whole(value);
}

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const whole = (value: unknown) => `=${typeof value === 'number' ? value : JSON.stringify(value)}`;

const entry = (label: string | number, change: string) => (change === '' ? '' : `${label}(${change})`);
