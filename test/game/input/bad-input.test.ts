import {
  checkReplay,
  createGame,
  fromReplay,
  gameAt,
  LIMITS,
  loadGame,
  saveGame,
  submit,
  summarize,
  toReplay,
  unwrap,
} from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { ann, bo, brawl, check, dolaTable, edited, fight, punch, risusTable } from '../fixtures.js';

const brief = ({ left }) => [left.code, left.path?.join('.')];
const create = (setup, system = brawl) => createGame(system, { seed: 's', actors: [ann], ...setup });
const withProto = (object) => ({ ...object, ...JSON.parse('{"__proto__":{"polluted":true}}') });

describe('a setup', () => {
  it.each([
    [{ seed: undefined }, 'missing', 'seed'],
    [{ seed: 7 }, 'notASeed', 'seed'],
    [{ seed: '' }, 'notASeed', 'seed'],
    [{ opentable: true }, 'unknownField', 'opentable'],
    [{ rules: { gaurd: 3 } }, 'unknownField', 'rules.gaurd'],
    [{ physicalDice: 'p1' }, 'notAList', 'physicalDice'],
    [{ actors: [{ ...ann, might: NaN }] }, 'notAnInteger', 'actors.0.might'],
    [{ actors: [{ ...ann, might: 1e308 }] }, 'notAnInteger', 'actors.0.might'],
    [{ actors: [withProto(ann)] }, 'unknownField', 'actors.0.__proto__'],
    [{ actors: [ann, bo, ann] }, 'repeated', 'actors.2.id'],
    [{ actors: [{ ...ann, name: 'x'.repeat(LIMITS.name + 1) }] }, 'notAText', 'actors.0.name'],
  ])('is refused, %#', (setup, code, path) => {
    expect(brief(create(setup))).toEqual([code, path]);
  });

  it('has all of its problems reported at once, each with its field and cause', () => {
    const { left } = create({ seed: null, actors: [{ ...ann, grit: 0, side: undefined }] });
    expect(left.problems.map(({ path }) => path.join('.'))).toEqual(['seed', 'actors.0.side', 'actors.0.grit']);
    expect(left.message).toContain('actors[0].grit: expected a whole number from 1 to 100, not 0');
  });

  it('may not have __proto__ among names that users choose, but may have constructor', () => {
    const sheet = (bonuses) => ({ id: 'constructor', name: 'a', side: 's', items: [{ name: 'i', bonuses }] });
    const refused = create({ actors: [sheet(withProto({}))] }, risus);
    expect(brief(refused)).toEqual(['reservedKey', 'actors.0.items.0.bonuses.__proto__']);
    expect(create({ actors: [sheet({ constructor: 1 })] }, risus)._tag).toBe('Right');
  });

  it('is copied', () => {
    const sheet = { ...ann };
    const game = unwrap(create({ actors: [sheet] }));
    const before = toReplay(game);
    sheet.might = 9;
    expect(toReplay(game)).toBe(before);
  });
});

describe('a command', () => {
  it.each([
    [null, undefined, 'notAnObject', undefined],
    [{ type: 'dance' }, undefined, 'notOneOf', 'type'],
    [{ type: 'attack', actor: 'ann' }, undefined, 'missing', 'target'],
    [{ ...punch(), power: 9 }, undefined, 'unknownField', 'power'],
    [withProto(punch()), undefined, 'unknownField', '__proto__'],
    [{ type: 'rewind', to: NaN }, undefined, 'notAnInteger', 'to'],
    [{ type: 'rewind', to: 1e308 }, undefined, 'notAnInteger', 'to'],
    [check(), { seet: 'p1' }, 'unknownField', 'seet'],
    [check(), 'p1', 'notAnObject', undefined],
    [check(), { step: '1' }, 'notAnInteger', 'step'],
    [check(), { dice: 4 }, 'notAFunction', 'dice'],
  ])('is refused, %#', (command, options, code, path) => {
    expect(brief(submit(fight().game, command, options))).toEqual([code, path]);
  });

  it('that names nobody says which field does', () => {
    const t = fight();
    for (const options of [undefined, { seat: 'p1' }]) {
      expect(t.failure(punch('ann', 'ghost'), options)).toMatchObject({ code: 'unknownActor', path: ['target'] });
    }
    expect(t.failure(check('ghost')).message).toBe('actor: there is no actor "ghost"');
    const attack = { type: 'attack', actor: 'hero', targets: ['orc', 'ghost'] };
    expect(dolaTable({}, {}).failure({ ...attack, targets: ['ghost'] }).path).toEqual(['targets', 0]);
    expect(dolaTable().failure(attack, { seat: 'p1' }).path).toEqual(['targets', 1]);
  });
});

describe('a save', () => {
  const midAttack = risusTable();
  midAttack.do({ type: 'startCombat' });
  midAttack.submit({ type: 'attack', actor: 'hero', trait: 'sword', targets: ['troll'] });
  const text = saveGame(midAttack.game);
  const max = 2 ** 32 - 1;

  it.each([
    [(s) => (s.format = 3), 'newerFormat', 'format'],
    [(s) => delete s.format, 'unknownFormat', 'format'],
    [(s) => (s.system = 'dola'), 'otherSystem', 'system'],
    [(s) => (s.generator = 'arc4'), 'notOneOf', 'generator'],
    [(s) => (s.extra = 1), 'unknownField', 'extra'],
    [(s) => (s.snapshot = withProto(s.snapshot)), 'unknownField', 'snapshot.__proto__'],
    [(s) => (s.snapshot.state.round = 1e308), 'notAnInteger', 'snapshot.state.round'],
    [(s) => (s.snapshot.rng = [0, 0, 0, 0]), 'notAGenerator', 'snapshot.rng'],
    [(s) => (s.snapshot.rng = [max, max, max, 2091638]), 'notAGenerator', 'snapshot.rng'],
    [(s) => (s.snapshot.state.actors[1].id = 'hero'), 'repeated', 'snapshot.state.actors.1.id'],
    [(s) => (s.snapshot.state.attacks[0].by = 'ghost'), 'unknownActor', 'snapshot.state.attacks.0.by'],
  ])('is refused after %s', (edit, code, path) => {
    const spoilt = edited(text, ([save]) => edit(save));
    expect([brief(loadGame(risus, spoilt)), brief(fromReplay(risus, spoilt))]).toEqual([
      [code, path],
      [code, path],
    ]);
  });

  it('is refused by another system, and so is a replay', () => {
    expect(loadGame(dola, text).left.message).toBe('system: the file is of the system "risus", not "dola"');
    expect(fromReplay(dola, toReplay(midAttack.game)).left).toMatchObject({ code: 'otherSystem', line: 1 });
  });

  it('with repeated ids is refused even if the system would allow them', () => {
    const lax = { ...brawl, codecs: { ...brawl.codecs, state: { ...brawl.codecs.state, is: () => true } } };
    const twins = edited(saveGame(fight().game), ([save]) => (save.snapshot.state.actors[1].id = 'ann'));
    expect(brief(loadGame(lax, twins))).toEqual(['repeated', 'snapshot.state.actors.1.id']);
  });

  it('is refused if it is no text, or cut off', () => {
    const results = [
      loadGame(risus, JSON.parse(text)),
      fromReplay(risus, Buffer.from(text)),
      loadGame(risus, text.slice(0, 99)),
    ];
    expect(results.map(({ left }) => left.code)).toEqual(['notAText', 'notAText', 'notJson']);
  });
});

describe('the limits', () => {
  const crowd = (length) => Array.from({ length }, (_, i) => ({ id: `a${i}`, name: 'a', side: `side${i % 2}` }));

  it.each([risus, dola])('let $id hold 1,000 actors, through a save too, and no more', (system) => {
    const game = unwrap(create({ actors: crowd(LIMITS.actors) }, system));
    expect(unwrap(loadGame(system, saveGame(game))).step).toBe(0);
    expect(submit(game, { type: 'join', sheet: { id: 'x', name: 'x', side: 's' } }).left.code).toBe('tooManyActors');
    expect(brief(create({ actors: crowd(LIMITS.actors + 1) }, system))).toEqual(['notAList', 'actors']);
  });

  it('refuse a huge list without reading it', () => {
    expect(brief(create({ actors: new Array(4e9) }))).toEqual(['notAList', 'actors']);
    expect(fight().refusal(check(), { faces: new Array(LIMITS.faces + 1) })).toBe('notAList');
  });

  it('refuse deep nesting and cycles at the first level that no shape has', () => {
    const cycle = { ...ann };
    cycle.might = cycle;
    expect(brief(create({ actors: [cycle] }))).toEqual(['notAnInteger', 'actors.0.might']);
    const deep = saveGame(fight().game).replace('"waiting":null', `"waiting":${'['.repeat(1e5)}${']'.repeat(1e5)}`);
    expect(brief(loadGame(brawl, deep))).toEqual(['notAnObject', 'snapshot.waiting']);
  });

  it('refuse a file that is too large, before parsing it', () => {
    const padded = `${saveGame(fight().game).trim().slice(0, -1)}${' '.repeat(LIMITS.line)}}`;
    expect(loadGame(brawl, padded).left).toMatchObject({ code: 'notAText', params: { max: LIMITS.save } });
    expect(fromReplay(brawl, padded).left).toMatchObject({ code: 'notAText', line: 1 });
    const appended = fromReplay(brawl, saveGame(fight().game) + padded, { dropTornLine: true });
    expect(appended.left).toMatchObject({ code: 'notAText', line: 2 });
  });

  it('keep a failure small, whatever the input', () => {
    const junk = Object.fromEntries(Array.from({ length: 5000 }, (_, i) => [`${i}`.padEnd(1000, 'k'), 1]));
    expect(create({ actors: Array(100).fill(junk) }).left.code).toBe('inputTooLarge');
    const { left } = create({ actors: Array(100).fill(Object.fromEntries(Object.entries(junk).slice(0, 10))) });
    expect([left.problems.length, left.message.length < 20_000]).toEqual([50, true]);
  });
});

describe('what is no game or no system', () => {
  it.each([undefined, null, 'risus', {}, { step: 0 }])('is refused: %j', (junk) => {
    const needSystem = [createGame(junk, {}), loadGame(junk, ''), fromReplay(junk, ''), checkReplay(junk, '')];
    expect(needSystem.map(({ left }) => left.code)).toEqual(Array(4).fill('notASystem'));
    expect([submit(junk, check()).left.code, gameAt(junk, 0).left.code]).toEqual(['notAGame', 'notAGame']);
    expect(() => summarize(junk)).toThrow(TypeError);
  });
});
