import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import * as t from 'io-ts';
import { codecsOf, createGame, saveGame, stateOf, submit, toReplay, unwrap } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { brawls } from '../../../examples/third-system/conformance.js';
import { partsOf, withPart } from '../../../src/testing/parts.js';
import { dolaOptions, risusOptions } from '../../conformance/options.js';
import { ann, brawl, parseLines } from '../fixtures.js';

/** Good data of every kind, from made-up games. */
function samplesOf(system, { setups, commands }) {
  const found = {
    sheet: [],
    rules: [],
    setup: [],
    command: [],
    event: [],
    save: [],
    header: [],
    line: [],
    checkpoint: [],
  };
  for (const [n, { actors, rules }] of fc.sample(setups, { numRuns: 6, unbiased: true }).entries()) {
    const setup = { seed: 's', actors, rules, physicalDice: ['p1'] };
    let game = unwrap(createGame(system, setup));
    for (let i = 0; i < 60; i++) {
      const [made] = fc.sample(commands(stateOf(game)), { numRuns: 1, seed: 100 * n + i });
      const own = [{ type: 'undo' }, { type: 'hide', target: 'b' }, { type: 'cancelRoll' }];
      const command = i % 5 === 4 ? own[i % 3] : made;
      game = submit(game, command).right?.game ?? game;
      found.command.push(command);
      if (i % 15 === 0) found.save.push(JSON.parse(saveGame(game)));
    }
    const [header, ...lines] = parseLines(toReplay(game));
    const more = { sheet: actors, rules: [rules], setup: [setup], header: [header], checkpoint: [lines.pop()] };
    for (const [kind, values] of Object.entries({ ...more, line: lines })) found[kind].push(...values);
    found.event.push(...lines.flatMap(({ events }) => events));
  }
  return JSON.parse(JSON.stringify(found));
}

const JUNK = [null, true, -1, 0, 0.5, 7, 1e7, 1e308, '', 'x', 'x'.repeat(201), [], [0, 0, 0, 0], {}, { stray: 1 }];

/** What JSON Schema can say. The codecs also refuse what needs two fields or a parser, such as a repeated id. */
const OF_SHAPE = /^(missing|unknownField|reservedKey|notA(nInteger|Text|List|nObject|Seed|Generator)|notOneOf)$/;
const isOfShape = ({ code, path }) => OF_SHAPE.test(code) && path?.at(-1) !== 'current';

const SHIPPED = ['sheet', 'rules', 'setup', 'command', 'event', 'save'];

describe.each([
  [risus, risusOptions, SHIPPED],
  [dola, dolaOptions, SHIPPED],
  // The lines of a replay are made of the same parts, and are slow to compile in a large system.
  [brawl, brawls, ['header', 'line', 'checkpoint']],
])('the JSON Schemas of $id', (system, options, kinds) => {
  const samples = samplesOf(system, options);

  it.each(kinds)('agree with the %s codec, by Ajv', (kind) => {
    const codec = codecsOf(system)[kind];
    const schema = JSON.parse(JSON.stringify(codec.jsonSchema()));
    const validate = new Ajv2020({ strict: true, code: { optimize: false } }).compile(schema);
    expect(samples[kind].filter((good) => !codec.is(good) || !validate(good))).toEqual([]);

    let refused = 0;
    const spoilt = fc.tuple(fc.constantFrom(...samples[kind]), fc.nat(), fc.constantFrom(undefined, ...JUNK));
    const agree = fc.property(spoilt, ([good, n, junk]) => {
      const parts = partsOf(good);
      const value = JSON.parse(JSON.stringify(withPart(good, parts[n % parts.length]?.path ?? ['stray'], junk)));
      if (codec.is(value)) return validate(value);
      return !codec.explain(value).some(isOfShape) || (refused++, !validate(value));
    });
    fc.assert(agree, { numRuns: 250, unbiased: true });
    expect(refused).toBeGreaterThan(60);
  });
});

describe('a codec', () => {
  const { sheet } = codecsOf(brawl);

  it('is a Standard Schema', () => {
    const { version, vendor, validate } = sheet['~standard'];
    expect([version, vendor, validate(ann)]).toEqual([1, 'trpg-rules', { value: ann }]);
    expect(validate({ ...ann, grit: 0, wit: 1 }).issues).toMatchObject([
      { path: ['grit'], message: expect.stringContaining('from 1 to 100') },
      { path: ['wit'] },
    ]);
    expect(validate(null).issues).toHaveLength(1);
  });

  it("is an io-ts codec, which fits into a host's own", () => {
    const message = t.type({ room: t.string, sheet });
    expect(message.decode({ room: 'r', sheet: ann }).right.sheet).toEqual(ann);
    const [error] = message.decode({ room: 'r', sheet: { ...ann, grit: 0 } }).left;
    expect([error.context.map(({ key }) => key), error.value]).toEqual([['', 'sheet', 'grit'], 0]);
  });

  it("has every member of io-ts's Type", () => {
    const plain = new t.Type('plain', sheet.is, sheet.validate, t.identity);
    for (const member in plain) expect([member in sheet, typeof sheet[member]]).toEqual([true, typeof plain[member]]);
    const { decode, encode } = sheet;
    expect([sheet instanceof t.Type, encode === t.identity, sheet.asDecoder() === sheet]).toEqual([true, true, true]);
    expect([decode(ann).right, sheet.pipe(t.UnknownRecord).decode(ann).right]).toEqual([ann, ann]);
  });
});
