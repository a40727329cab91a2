import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const files = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => join('src', file));

const importsOf = (file) =>
  Array.from(readFileSync(file, 'utf8').matchAll(/from '(\.[^']*)\.js'/g), ([, path]) =>
    join(dirname(file), `${path}.ts`),
  );

it('no file imports itself by way of others, even for types', () => {
  const done = new Set();
  const circles = [];
  const visit = (file, above) => {
    if (above.includes(file)) return circles.push([...above.slice(above.indexOf(file)), file].join(' → '));
    if (done.has(file)) return;
    for (const next of importsOf(file)) visit(next, [...above, file]);
    done.add(file);
  };
  for (const file of files) visit(file, []);
  expect(done.size).toBeGreaterThan(100);
  expect(circles).toEqual([]);
});
