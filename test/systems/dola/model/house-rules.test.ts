import { readFileSync } from 'node:fs';
import { defaultRules, dola } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { hero, scene } from '../fixtures.js';

const section = (page, title) =>
  readFileSync(`docs/${page}.md`, 'utf8')
    .split('\n## ')
    .find((text) => text.startsWith(title));

describe('the manual', () => {
  it('has one row for each house rule, with the default that a game gets', () => {
    const rows = [...section('house-rules', 'DolaTRPG').matchAll(/^\| `(\w+)` +\| `(.+?)`/gm)];
    const listed = rows.map(([, rule, value]) => [rule, JSON.parse(value.replaceAll("'", '"'))]);
    expect(listed).toEqual(Object.entries(scene([hero()]).state().rules));
    expect(listed).toEqual(Object.entries(defaultRules));
    const { $schema, ...options } = dola.codecs.rules.jsonSchema().properties;
    expect(Object.keys(options)).toEqual(['preset', ...Object.keys(defaultRules)]);
  });

  it('lists every command', () => {
    const cells = (section('commands', 'DolaTRPG') + section('commands', "The GM's, in both"))
      .match(/^\| `[^|]+/gm)
      .join('');
    expect(cells.match(/\w+/g).sort()).toEqual(dola.codecs.command.name.split(' | ').sort());
  });
});
