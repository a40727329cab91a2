import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unwrap } from '../../../../src/index.js';
import { formatCard, parseCard, risus } from '../../../../src/systems/risus/index.js';
import { CARDS } from './cards.js';

const numRuns = Number(process.env.RUNS ?? 100);

/** Pieces that mean something to the parser, a forum or a chat. */
const piece = fc.oneof(
  fc.constantFrom(...'【】[]()（）｛｝{}「」⟦⟧《》:：︰、,，;。.!?+-－×x*/|\\_~`>#・※—= \t\n　0123６的和無'),
  fc.constantFrom(
    ...'劍士 治癒 召喚 長劍 解毒 攻擊 道具 寵物： 名字： 特徵： ──相關： 召喚物： 背景： 效果： 回覆 第3章 三個 加一 標籤 共3'.split(
      ' ',
    ),
  ),
  fc.constantFrom(
    '[b]',
    '[/url]',
    '**',
    '~~',
    '<script>',
    '@everyone',
    'd6',
    '(3)',
    '【弓3】',
    '\r\n',
    '\\u{41}',
    'e\u0301',
    '\u0f93',
  ),
  fc.constantFrom(
    'none',
    ' and ',
    'Name: ',
    'Tools: ',
    'Cook',
    'constructor',
    'attack',
    'heal',
    'GM',
    'http://a.b',
    '\ud800',
  ),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
);
const words = fc.oneof(
  fc.constantFrom('劍術', '小黑', 'Old Rope', '用來砍人。', '攻擊+1'),
  fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join('')),
);

const some = (item, selector) => fc.uniqueArray(item, { minLength: 1, maxLength: 3, selector });
const any = (item, selector) => fc.uniqueArray(item, { maxLength: 3, selector });
const shape = (required, optional) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const byName = ({ name }) => name;
const id = fc.oneof(fc.constantFrom('attack', 'heal', 'spell', 'poison'), words);
const yes = fc.constant(true);

const traits = any(
  shape(
    { name: words, dice: fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 100 })) },
    { current: fc.nat(1), use: words, tags: some(id), inflicts: id, doublePump: yes },
  ),
  byName,
);
const bonuses = some(fc.tuple(id, fc.integer({ min: -1e6, max: 1e6 })), ([key]) => key).map(Object.fromEntries);
const quantity = fc.integer({ min: 1, max: 1e6 });
const prose = ['gender', 'race', 'profession', 'age', 'description', 'background', 'hook', 'tale'];

const sheets = shape(
  {
    name: words,
    traits,
    items: any(
      shape(
        { name: words },
        {
          use: words,
          quantity,
          bonuses,
          inflicts: id,
          cures: some(id),
          reusable: yes,
          stowed: yes,
          heals: fc.integer({ min: 1, max: 100 }),
        },
      ),
    ),
    pets: any(shape({ name: words, traits }, { description: words })),
    summons: any(shape({ name: words, traits }, { kind: fc.constant('item'), use: words, on: some(id) }), byName),
  },
  { ...Object.fromEntries(prose.map((field) => [field, words])), luckyShots: fc.nat(1e6) },
).map((card) => ({
  ...card,
  id: 'a',
  side: 'party',
  pets: card.pets.map((pet, i) => ({ ...pet, id: `a-pet${i + 1}` })),
}));

it('reads back any sheet that it wrote, with nothing guessed', () => {
  fc.assert(
    fc.property(sheets, (sheet) => {
      expect(unwrap(parseCard(unwrap(formatCard(sheet)), { id: 'a' }))).toEqual({ sheet, notes: [] });
    }),
    { numRuns },
  );
});

it('writes no tag, mention, emphasis or control character that a player typed', () => {
  fc.assert(
    fc.property(sheets, (sheet) => {
      expect(unwrap(formatCard(sheet)).replace(/\\./g, ' ')).not.toMatch(/[<@[\]*_`|]|~~|[^\P{Cc}\n]/u);
    }),
    { numRuns },
  );
});

it.each(CARDS)('keeps what it read of $file through writing and reading', ({ text }) => {
  const { sheet } = unwrap(parseCard(text));
  expect(unwrap(parseCard(unwrap(formatCard(sheet))))).toEqual({ sheet, notes: [] });
});

const damaged = fc
  .tuple(fc.constantFrom(...CARDS), fc.array(fc.tuple(fc.nat(), fc.nat(4), piece), { maxLength: 12 }))
  .map(([{ text }, edits]) =>
    edits.reduce(
      (card, [at, cut, put]) => card.slice(0, at % text.length) + put + card.slice((at % text.length) + cut),
      text,
    ),
  );
const noise = fc.array(piece, { maxLength: 80, size: 'max' }).map((pieces) => pieces.join(''));

it('gives a well-formed sheet for any text that is not blank', () => {
  fc.assert(
    fc.property(fc.oneof(damaged, noise), (text) => {
      fc.pre(text.trim() !== '');
      const { sheet, notes } = unwrap(parseCard(text));
      expect(risus.codecs.sheet.is(sheet)).toBe(true);
      expect(JSON.parse(JSON.stringify({ sheet, notes }))).toStrictEqual({ sheet, notes });
    }),
    { numRuns: 10 * numRuns },
  );
});

it('finds no trait in the description or the background of a card that lists its own', () => {
  const unlabelled = noise.map((text) => text.replace(/[:：︰\r\n]/g, ''));
  fc.assert(
    fc.property(unlabelled, unlabelled, (one, other) => {
      const { sheet } = unwrap(parseCard(`描述：${one}\n特徵：【甲3】\n背景：${other}`));
      expect(sheet.traits).toEqual([{ name: '甲', dice: 3 }]);
    }),
    { numRuns },
  );
});

it('puts a word that is typed anywhere but in a BBCode tag on the sheet or in a note', () => {
  const cards = CARDS.filter(({ text }) => !/\[\w+=/.test(text));
  fc.assert(
    fc.property(fc.constantFrom(...cards), fc.nat(), fc.constantFrom('鱻', ' 鱻 ', '\n鱻\n'), ({ text }, at, word) => {
      const i = at % text.length;
      const read = unwrap(parseCard([...text].toSpliced(i, 0, word).join('')));
      fc.pre(!read.notes.some(({ code }) => code === 'secondCard'));
      expect(JSON.stringify(read)).toContain('鱻');
    }),
    { numRuns: 3 * numRuns },
  );
});
