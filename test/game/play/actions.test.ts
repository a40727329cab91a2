import { actions, candidatesOf, choices, fillAction, GM, submit, unwrap } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus, risusPhrases } from 'trpg-rules/risus';
import { createNarrator, languages } from 'trpg-rules/text';
import { describe, expect, test } from 'vitest';
import { brawl } from '../../../examples/third-system/brawl.js';
import { play } from '../../support/play.js';

const trait = (name, dice, more?) => ({ name, dice, ...more });
const hero = { id: 'hero', name: 'Hero', side: 'party', owner: 'p', traits: [trait('sword', 4), trait('wit', 2)] };
const foe = (id, more?) => ({ id, name: id, side: 'foes', traits: [trait('claw', 3)], ...more });

const find = (all, type, fixed = {}) =>
  all.actions.find(
    (action) =>
      action.fixed.type === type && Object.entries(fixed).every(([key, value]) => action.fixed[key] === value),
  );
const fieldOf = (action, name) => action.fields.find((field) => field.name === name);

function fight(system, actors, rules?, setup?) {
  const table = play(system, actors, rules, setup);
  table.submit({ type: 'startCombat' });
  return table;
}

describe('in Risus', () => {
  const table = fight(risus, [hero, foe('orc'), foe('imp'), foe('spy', { hidden: true })]);
  const all = actions(table.game, 'p');
  const attack = find(all, 'attack');

  test('an attack takes any trait, and any number of those in sight', () => {
    expect(attack).toMatchObject({ fixed: { actor: 'hero' }, cost: { action: 1 }, isHostile: true, refusal: null });
    expect(fieldOf(attack, 'targets')).toMatchObject({ many: true, max: 2, optional: false });
    expect(candidatesOf(all, attack, fieldOf(attack, 'targets'))).toEqual(['orc', 'imp']);
    expect(fieldOf(attack, 'trait')).toMatchObject({
      expected: true,
      candidates: [{ value: 'sword' }, { value: 'wit' }],
    });
  });

  test("a seat gets nothing of a hidden actor, of a foe's traits, or of the GM's commands and fields", () => {
    expect(JSON.stringify(all)).not.toMatch(/spy|claw|endTurn|contest|secret|difficulty/);
    expect(JSON.stringify(actions(table.game, GM))).toMatch(/spy.*claw.*endTurn/);
    expect(actions(table.game, 'nobody').actions.filter(({ refusal }) => !refusal)).toEqual([]);
  });

  test('what cannot be done has the refusal that submit gives', () => {
    const theirs = find(actions(table.game, GM), 'attack', { actor: 'orc' });
    expect(theirs.refusal).toEqual(table.failure({ type: 'attack', actor: 'orc', targets: ['hero'] }));
    expect(fillAction(all, theirs).left).toEqual(theirs.refusal);
  });

  test('how far a trait can be pumped is found by asking the rules', () => {
    const pumped = actions(fight(risus, [hero, foe('orc')], { pump: true }).game, 'p').actions;
    const attacks = pumped.filter(({ fixed }) => fixed.type === 'attack');
    expect(attacks.map((action) => fieldOf(action, 'pump')?.max)).toEqual([4, 2, undefined]);
  });

  test('a trait that cannot attack leaves the roll without one', () => {
    const cursed = { ...hero, traits: [trait('hex', 3, { inflicts: 'undefined yet' })] };
    const action = find(actions(fight(risus, [cursed, foe('orc')]).game, 'p'), 'attack');
    expect([action.refusal, fieldOf(action, 'trait')]).toMatchObject([
      null,
      { candidates: [], excluded: [{ value: 'hex' }] },
    ]);
  });

  test('filling in checks each value', () => {
    const fill = (values) => fillAction(all, attack, values);
    expect(unwrap(fill({ targets: ['imp'], trait: null }))).toEqual({
      type: 'attack',
      actor: 'hero',
      targets: ['imp'],
    });
    const wrong = [
      { targets: ['imp'] },
      { trait: 'wit', targets: ['spy'] },
      { trait: 'wit', targets: ['imp', 'imp'] },
      { pump: 1 },
      5,
    ];
    expect(wrong.map((values) => fill(values).left.code)).toEqual([
      'missing',
      'notOneOf',
      'repeated',
      'unknownField',
      'notAnObject',
    ]);
    expect(fillAction(all, undefined).left.code).toBe('notActions');
  });

  test('a call can be narrowed, and refuses what is no seat or no option', () => {
    const actorsIn = (actor) => new Set(actions(table.game, GM, { actor }).actions.map(({ fixed }) => fixed.actor));
    expect([actorsIn('orc'), actorsIn(null)]).toEqual([new Set(['orc', undefined]), new Set([undefined])]);
    expect(actions(table.game, 'p', { actor: 'spy' })).toEqual(actions(table.game, 'p', { actor: 'nobody' }));
    expect(() => actions(table.game, undefined)).toThrow(TypeError);
    expect(() => actions(table.game, GM, { actors: [] })).toThrow(TypeError);
  });

  test('changing what it gave changes no later call', () => {
    const before = JSON.stringify(actions(table.game, GM));
    const scribble = (value) => {
      if (typeof value !== 'object' || value === null) return;
      Object.values(value).forEach(scribble);
      Reflect.set(value, Array.isArray(value) ? value.length : 'scribble', 1);
    };
    scribble(actions(table.game, GM));
    expect(JSON.stringify(actions(table.game, GM))).toBe(before);
  });

  test('physical dice are an action, which reads bare faces', () => {
    const waiting = fight(risus, [hero, foe('orc')], undefined, { physicalDice: ['p'] });
    waiting.submit({ type: 'attack', actor: 'hero', trait: 'wit', targets: ['orc'] });
    const open = actions(waiting.game, 'p');
    expect(open.actions.filter(({ refusal }) => !refusal)).toMatchObject([
      { fields: [{ kind: 'faces', count: 2, sides: 6 }] },
    ]);
    const { parse } = unwrap(createNarrator(risusPhrases.en));
    expect(unwrap(parse('6, 3', open))).toEqual({ type: 'roll', faces: [6, 3] });
    expect([parse('6', open).left.code, parse('rolled 6 7', open).left.code]).toEqual(['tooFewFaces', 'notAFace']);
  });
});

describe('in Dola', () => {
  const skills = [
    { id: 'bolt', name: 'Bolt', mp: 2, spell: { damage: '1d6', save: 'dex', range: 3, maxTargets: 2 } },
    { id: 'nova', mp: 9, spell: { damage: '1d6', save: 'dex' } },
    { id: 'ball', spell: { damage: '1d6', save: 'dex', range: 1, radius: 1 } },
  ];
  const mage = {
    id: 'mage',
    name: 'Mage',
    side: 'party',
    owner: 'p',
    position: [0, 0],
    mp: 4,
    movement: 1,
    attributes: { dex: 90 },
    skills,
  };
  const at = (id, x, y = 0, more?) => ({ id, name: id, side: 'foes', npc: true, position: [x, y], ...more });
  const actors = [mage, at('a', 1), at('b', 2), at('c', 3), at('far', 9), at('spy', 0, 5, { hidden: true })];
  const terrain = [{ kind: 'wall', cells: [[-1, 0]] }];
  const all = actions(fight(dola, actors, undefined, { terrain }).game, 'p');

  test('a spell takes any two in range, and says what it costs', () => {
    const bolt = find(all, 'useSkill', { skill: 'bolt' });
    expect(bolt).toMatchObject({
      names: { skill: { name: 'Bolt' } },
      cost: { action: 1, mp: 2 },
      fields: [{ many: true, max: 2 }],
    });
    expect(candidatesOf(all, bolt, bolt.fields[0])).toEqual(['a', 'b', 'c']);
    expect(find(all, 'useSkill', { skill: 'nova' }).refusal.code).toBe('notEnoughMp');
  });

  test('an area is aimed at any cell in range but a wall', () => {
    const cells = all.cellLists[fieldOf(find(all, 'useSkill', { skill: 'ball' }), 'at').list];
    expect(cells).toHaveLength(8);
    expect(cells).not.toContainEqual([-1, 0]);
  });

  test('each giver has its own neighbours', () => {
    const items = [{ id: 'rope' }];
    const calm = actions(
      play(dola, [at('x', 0, 0, { side: 'party' }), at('a', 1, 0, { items }), at('b', 2, 0, { items })]).game,
      GM,
    );
    const takers = (actor) =>
      candidatesOf(calm, find(calm, 'give', { actor }), find(calm, 'give', { actor }).fields[0]);
    expect([takers('a'), takers('b')]).toEqual([['x', 'b'], ['a']]);
  });

  test('outside combat a move goes to any cell on which nobody is seen', () => {
    const { game } = play(dola, actors);
    const calm = actions(game, 'p');
    const to = (cell) => fillAction(calm, find(calm, 'move'), { to: cell });
    for (const cell of [
      [40, -7],
      [0, 5],
    ])
      expect(submit(game, unwrap(to(cell)), { seat: 'p' })._tag).toBe('Right');
    expect(to([1, 0]).left.code).toBe('cellNotOpen');
  });
});

describe.each([
  { system: risus, sheet: { traits: [trait('mend', 3, { tags: ['heal'] })], items: [{ name: 'salve', heals: 1 }] } },
  { system: dola, sheet: { npc: true, items: [{ id: 'salve', use: { heal: '1d4' } }] } },
])('among many actors of $system.id', ({ system, sheet }) => {
  const crowd = (count) =>
    fight(
      system,
      Array.from({ length: count }, (_, i) => ({
        id: `a${1000 + i}`,
        name: `N${i}`,
        side: i % 2 ? 'foes' : 'party',
        ...sheet,
      })),
    ).game;

  test("the GM's actions grow with their number, and not with its square", () => {
    const [few, many] = [40, 160].map((count) => actions(crowd(count), GM));
    expect(many.omitted).toEqual([]);
    expect(JSON.stringify(many).length).toBeLessThan(4.1 * JSON.stringify(few).length);
  });

  test.each([
    ['Risus', risus, (name) => ({ name, heals: 2 }), { traits: [{ name: 'Wit', dice: 3 }] }],
    ['Dola', dola, (id) => ({ id, slot: 'hand', attack: { damage: '1d6' } }), {}],
  ])('200 actors of %s with five items each are all listed', (_, system, item, more) => {
    const items = ['a', 'b']
      .map(item)
      .concat(['c', 'd', 'e'].map((key) => (system === risus ? { name: key } : { id: key })));
    const actors = Array.from({ length: 200 }, (_, i) => ({
      id: `a${i}`,
      name: 'N',
      side: i % 2 ? 'foes' : 'party',
      items,
      ...more,
    }));
    expect(actions(play(system, actors).game, GM).omitted).toEqual([]);
  });

  test("whom a potion can heal depends on its holder's side", () => {
    const holder = (id, side) => ({
      id,
      name: id,
      side,
      traits: [{ name: 'Wit', dice: 3 }],
      items: [{ name: 'Potion', heals: 1 }],
    });
    const all = actions(
      play(risus, [holder('a', 'party'), holder('b', 'party'), holder('x', 'foes'), holder('y', 'foes')]).game,
      GM,
    );
    const targetsOf = (actor) => {
      const action = all.actions.find(
        ({ fixed, fields }) => fixed.type === 'useItem' && fixed.actor === actor && fields.length > 0,
      );
      return candidatesOf(all, action, action.fields[0]);
    };
    expect(['a', 'x'].map(targetsOf)).toEqual([
      ['x', 'y'],
      ['a', 'b'],
    ]);
  });

  test('at the limit, a call names those whom it left out, and each can be asked for', () => {
    const game = crowd(1000);
    const all = actions(game, GM);
    const listed = new Set(all.actions.flatMap(({ fixed }) => fixed.actor ?? []));
    expect(listed.size + all.omitted.length).toBe(1000);
    expect(all.actions.some(({ fixed, refusal }) => fixed.type === 'attack' && !refusal)).toBe(true);
    const actor = all.omitted.at(-1);
    expect(actions(game, GM, { actor })).toMatchObject({ omitted: [] });
    expect(choices(game).length).toBeLessThanOrEqual(50_000);

    const { parse } = unwrap(createNarrator(risusPhrases.en));
    expect(parse(`${actor} attacks N0`, all).left).toMatchObject({ code: 'actorOmitted', params: { actor } });
  }, 30_000);
});

test("Dola's choices list a requested check, with the attribute that was asked for", () => {
  const table = play(dola, [{ id: 'a', name: 'Ann', side: 'party', owner: 'p' }]);
  const checks = () => choices(table.game, 'p').filter(({ type }) => type === 'check');
  expect(checks()).toEqual([]);
  table.submit({ type: 'requestCheck', who: ['a'], attribute: 'wis', difficulty: 12 });
  expect(checks()).toEqual([{ type: 'check', actor: 'a', attribute: 'wis' }]);
});

test('a system with only choices has an action for each, which reads by its label', () => {
  const brawler = (id, side, more?) => ({ id, name: id.toUpperCase(), side, might: 3, grit: 3, ...more });
  const { game } = fight(brawl, [brawler('ann', 'party', { owner: 'p' }), brawler('bo', 'foes')]);
  const all = actions(game, 'p');
  expect(all.actions.filter(({ refusal }) => !refusal).map((action) => unwrap(fillAction(all, action)))).toEqual(
    choices(game, 'p'),
  );
  const commands = { attack: (c, t) => `Punch ${t.actor(c.target)}`, wait: () => 'Wait' };
  const narrator = unwrap(createNarrator({ language: languages.en, events: {}, commands, failures: {} })).naming(all);
  expect(unwrap(narrator.parse('punch bo!', all))).toEqual({ type: 'attack', actor: 'ann', target: 'bo' });
});
