import { createGame, fromReplay, stateOf, submit, toReplay } from 'trpg-rules';
import { rollFaces } from 'trpg-rules/dice';
import { dola, dolaPhrases } from 'trpg-rules/dola';
import { risus, risusPhrases } from 'trpg-rules/risus';
import { languages } from 'trpg-rules/text';
import { describe, expect, test } from 'vitest';
import { failuresOf } from '../../src/core/data/failure.js';
import { play } from '../support/play.js';
import { narrator } from './play.js';

/** Every catalogue in the source, found by its name, so that a new one cannot go untranslated. */
const modules = import.meta.glob(
  ['../../src/**/messages.ts', '../../src/core/chance/faces.ts', '!**/{cli,testing}/**'],
  {
    eager: true,
  },
);
const catalogues = Object.entries(modules).flatMap(([file, exported]) =>
  Object.entries(exported)
    .filter(([name]) => name.endsWith('Messages'))
    .map(([name, messages]) => ({ name, messages, system: /systems\/(\w+)/.exec(file)?.[1] })),
);
const phrasesOf = (system) => ({ risus: risusPhrases, dola: dolaPhrases })[system] ?? languages;

/** A distinct value for each parameter that the English message reads. */
function paramsOf(code, message) {
  const params = {};
  const isList = (key) => key === 'options' || key === 'candidates' || code === 'unknownField';
  const fresh = (key) => (isList(key) ? ['uno', 'dos'] : 701 + Object.keys(params).length);
  message(new Proxy(params, { get: (_, key) => (params[key] ??= fresh(key)) }));
  return params;
}

describe.each(catalogues)('$name', ({ messages, system }) => {
  test.each(['en', 'zh-TW'])('each failure is a sentence in %s that holds all its parameters', (language) => {
    const n = narrator(phrasesOf(system)[language]);
    for (const [code, message] of Object.entries(messages)) {
      const params = paramsOf(code, message);
      const text = n.failure(failuresOf(messages)(code, params), { technical: true });
      expect(text, code).toMatch(language === 'en' ? /^[^a-z][^\p{Script=Han}]+[.?]$/u : /\p{Script=Han}.*[。？]$/u);
      expect(text, code).not.toMatch(/undefined|no phrase|無法描述/);
      for (const value of Object.values(params).flat()) expect(text, code).toContain(value);
    }
  });
});

/** Parameters that hold an account's id, an id that has no name, a list of fields or a text of the host's program. */
const NOT_FOR_PLAYERS = {
  notYours: 'seat',
  unknownActor: 'actor',
  unknownStatus: 'status',
  idTaken: 'id',
  idChanged: 'id',
  unknownField: 'known',
  notOneOf: 'options',
  hostDiceFailed: 'cause',
  notProvided: 'member',
  unknownSkill: 'skill',
  unknownFeature: 'feature',
  notDropped: 'item',
};
const API_NAME = /\b[a-z]+[A-Z]\w*|\w\(\)|[{}]|\[0\]|\bfield\b|欄位 |trpg-rules|\b(simulate|depth)\b/;

describe.each(catalogues)('for players, $name', ({ messages, system }) => {
  test.each(['en', 'zh-TW'])('no failure in %s has a path, an account, a raw id or a name of the API', (language) => {
    const n = narrator(phrasesOf(system)[language]);
    for (const [code, message] of Object.entries(messages)) {
      const params = paramsOf(code, message);
      const text = n.failure(failuresOf(messages)(code, params, ['traits', 0, 'use']));
      expect(text, code).not.toMatch(API_NAME);
      expect(text, code).not.toMatch(/undefined|no phrase|無法描述/);
      if (code in NOT_FOR_PLAYERS) expect(text, code).not.toContain([params[NOT_FOR_PLAYERS[code]]].flat()[0]);
    }
  });
});

test("a player is told the word for a field that is missing, or that is the GM's", () => {
  const table = play(risus, [hero]);
  const told = (command) => narrator(risusPhrases.en).failure(table.failure(command, { seat: 'p' }));
  expect(told({ type: 'attack', actor: 'hero' })).toBe('Something that is required is missing (target).');
  expect(told({ type: 'check', actor: 'hero', difficulty: 5 })).toMatch(/^Only the GM may set the difficulty;/);
});

test.each(['risus', 'dola'])('no code means two things in %s', (id) => {
  const used = catalogues.filter(({ system = id }) => system === id);
  const codes = used.flatMap(({ messages }) => Object.keys(messages));
  expect(used.length).toBeGreaterThanOrEqual(7);
  expect(codes.filter((code, i) => codes.indexOf(code) < i)).toEqual([]);
});

const both = (phrases, failure, ...sources) =>
  ['en', 'zh-TW'].map((language) =>
    narrator(phrases[language])
      .naming(...sources)
      .failure(failure, { technical: true }),
  );

const hero = { id: 'hero', name: 'ann', side: 'party', owner: 'p', traits: [{ name: 'Wit', dice: 2 }] };
const spy = { id: 'spy', name: 'The Duke', side: 'foes', hidden: true };

test('a failure of notation needs no system, and counts characters from 1', () => {
  expect(both(languages, rollFaces('1d6/0', [1]).left)).toEqual([
    'This can divide by zero (character 4).',
    '不能除以零（第4個字）。',
  ]);
});

test('each of several problems has its line, with its path', () => {
  const { left } = createGame(risus, { seed: 's', actors: [{ id: 'a', side: 'party', hidden: 3 }] });
  expect(both(risusPhrases, left).map((text) => text.split('\n').sort())).toEqual([
    [
      'Expected one of true, false, not 3 (field "actors[0].hidden").',
      'This field is required (field "actors[0].name").',
    ],
    ['必須是 true、false 其中之一，而不是 3（欄位 actors[0].hidden）。', '缺少必填的欄位（欄位 actors[0].name）。'],
  ]);
});

test('a fault in a file names its line once', () => {
  const [heading, ...rest] = toReplay(play(risus, [hero]).game).split('\n');
  const { left } = fromReplay(risus, [heading, 'oops', ...rest].join('\n'));
  expect(both(risusPhrases, left)).toEqual(['This is not JSON (line 2).', '內容不是JSON（第2行）。']);
});

test('ids are shown as names, and a name keeps its case', () => {
  const table = play(risus, [hero]);
  const failure = table.failure({ type: 'removeStatus', target: 'hero', status: 'poison' });
  expect(both(risusPhrases, failure, [hero])).toEqual([
    'ann does not have the status "Poison".',
    'ann身上沒有「中毒」狀態。',
  ]);
});

test('a seat that guesses the id of a hidden actor does not learn its name', () => {
  const { game } = play(risus, [hero, spy]);
  const { left } = submit(game, { type: 'attack', actor: 'hero', targets: ['spy'] }, { seat: 'p' });
  expect(both(risusPhrases, left, stateOf(game)).join()).not.toContain('Duke');
});

test("Dola names an actor's own items, and never another's that was asked for in vain", () => {
  const item = (id, name) => ({ items: [{ id, name }] });
  const table = play(dola, [
    { id: 'a', name: 'Ann', side: 'party', ...item('rope', 'Silk Rope') },
    { id: 'b', name: 'Bo', side: 'foes', ...item('ring', 'Ring of Doom') },
  ]);
  const told = (item) => both(dolaPhrases, table.failure({ type: 'useItem', actor: 'a', item }), stateOf(table.game));
  expect(told('rope')).toEqual([
    '"Silk Rope" has no use (field "item").',
    '「Silk Rope」不是可以使用的道具（欄位 item）。',
  ]);
  expect(told('ring').join()).not.toContain('Doom');
});

test('a code without a phrase keeps its English message', () => {
  const failure = { code: 'constructor', message: 'a.b: it broke', params: {}, path: ['a', 'b'] };
  expect(both(languages, failure)).toEqual(['It broke (field "a.b").', 'it broke（欄位 a.b）。']);
});
