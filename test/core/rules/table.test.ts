import { describe, expect, it } from 'vitest';
import { deepFreeze } from '../../../src/core/data/json.js';
import { Table } from '../../../src/core/rules/table.js';

const copier = { copyState: (state) => ({ ...state }), copyActor: (actor) => ({ ...actor }) };
const before = deepFreeze({ actors: ['a', 'b'].map((id) => ({ id, hp: 1 })) });

function actorsAfter(rule) {
  const table = new Table(copier, before, undefined, []);
  rule(table);
  return table.state.actors;
}

describe('a table', () => {
  it('shares the whole list of actors if they were only read', () => {
    expect(actorsAfter((table) => table.read('a'))).toBe(before.actors);
  });

  it.each([
    ['set', (b) => (b.hp = 0), { id: 'b', hp: 0 }],
    ['added', (b) => (b.mp = 2), { id: 'b', hp: 1, mp: 2 }],
    ['deleted', (b) => delete b.hp, { id: 'b' }],
  ])('copies only the actor with a field that was %s', (_, change, expected) => {
    const [a, b] = actorsAfter((table) => (table.read('a'), change(table.actor('b'))));
    expect(a).toBe(before.actors[0]);
    expect(b).toEqual(expected);
  });

  it('keeps who came and who left', () => {
    const ids = (rule) => actorsAfter(rule).map(({ id }) => id);
    expect(ids((table) => table.remove(table.actor('a')))).toEqual(['b']);
    expect(ids((table) => (table.remove(table.actor('a')), table.add({ id: 'c', hp: 1 })))).toEqual(['b', 'c']);
  });
});
