import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attempt } from '../../../src/core/data/failure.js';
import { deepFreeze } from '../../../src/core/data/json.js';
import { applyPatch, diff, patchCodec, shareUnchanged } from '../../../src/game/files/patch.js';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

// Few keys and values, so that two documents have much in common.
const key = fc.constantFrom('a', 'b', 'id', 'constructor', 'length', '0');
const { object } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, true, 0, 1, 2, 'x'), tie('list'), tie('object')),
  list: fc.array(tie('value'), { maxLength: 5 }),
  object: fc.dictionary(key, tie('value'), { maxKeys: 4 }),
}));
const document = object.map((made) => deepFreeze(throughJson(made)));

describe('a patch', () => {
  it('turns any document into any other, through JSON, and changes neither', () => {
    const turns = fc.property(document, document, (before, after) => {
      const patch = throughJson(diff(before, after));
      expect(patchCodec.is(patch)).toBe(true);
      expect(applyPatch(before, patch)).toEqual(after);
    });
    fc.assert(turns, { numRuns: 2000 });
  });

  it('is empty between equal documents', () => {
    fc.assert(fc.property(document, (value) => diff(value, throughJson(value)).length === 0));
    expect(diff({ a: 1, b: undefined }, { a: 1, c: undefined })).toEqual([]);
  });

  it('does not grow with a list in which entries come, go and change', () => {
    const actors = Array.from({ length: 1000 }, (_, id) => ({ id: `${id}`, hp: 5 }));
    const after = [...actors.slice(1).with(500, { id: '501', hp: 4 }), { id: 'new', hp: 1 }];
    expect(diff({ actors }, { actors: after })).toEqual([
      [['actors'], 0, 1, []],
      [['actors', 500, 'hp'], 4],
      [['actors'], 999, 0, [{ id: 'new', hp: 1 }]],
    ]);
    const attacks = actors.map(({ id }) => ({ by: id }));
    expect(diff({ attacks }, { attacks: [...attacks.slice(1), { by: 'x' }] })).toHaveLength(2);
  });

  it('is the same whether or not the documents share their parts', () => {
    const entries = fc.array(document, { maxLength: 6 });
    const lists = entries.chain((list) => fc.tuple(fc.constant(list), fc.shuffledSubarray(list), entries));
    const same = fc.property(lists, ([list, kept, added]) => {
      const after = { list: [...kept, ...added] };
      expect(diff({ list }, after)).toEqual(diff({ list }, throughJson(after)));
      expect(applyPatch({ list }, diff({ list }, after))).toEqual(after);
    });
    fc.assert(same, { numRuns: 500 });
  });

  it('does not look into what both documents share', () => {
    const shared = new Proxy({}, { ownKeys: () => expect.unreachable() });
    expect(diff({ shared, n: 1 }, { shared, n: 2 })).toEqual([[['n'], 2]]);
  });

  it('stays within its own limit, however much changed', () => {
    const [before, after] = [1, 2].map((value) => ({ faces: Array(30_000).fill(value) }));
    expect(diff(before, after)).toEqual([[['faces'], after.faces]]);
  });

  it('lets an equal document share what did not change', () => {
    const before = { kept: { list: [1] }, changed: [1] };
    expect(shareUnchanged(before, { kept: { list: [1] }, changed: [2] }).kept).toBe(before.kept);
  });

  it.each([
    [[]],
    [[[]]],
    [['a', 1]],
    [[['__proto__', 'x'], 1]],
    [[['list', -1], 1]],
    [[['list', 0.5], 1]],
    [[['list'], 0, 1]],
    [[['list'], 0, 1, 'x']],
    [[['list'], -1, 1, []]],
  ])('is malformed with the change %j', (change) => {
    expect(patchCodec.explain([change])).toMatchObject([{ code: 'badPatch', path: [0] }]);
  });

  it.each([
    [[['constructor', 'prototype', 'x'], 1]],
    [[['none', 'x'], 1]],
    [[['n', 'x'], 1]],
    [[['text', 0], 1]],
    [[['list', 'length'], 0]],
    [[['list', '0'], 0]],
    [[['list', 2], 0]],
    [[['list', 0]]],
    [[['fields', 0], 1]],
    [[['toString']]],
    [[['list'], 1, 2, []]],
    [[['text'], 0, 0, []]],
  ])('does not fit with the change %j', (change) => {
    const target = deepFreeze({ n: 1, text: 'ab', list: [1, 2], fields: { 0: 1 } });
    expect(attempt(() => applyPatch(target, [change])).left).toMatchObject({ code: 'badPatch', path: ['patch', 0] });
  });
});
