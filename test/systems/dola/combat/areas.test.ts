import { eventsFor, gmView, saveFor, unwrap, viewFor } from 'trpg-rules';
import { chanceOfDefeat, odds } from 'trpg-rules/analysis';
import { cellsInArea, dola } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { play } from '../../../support/play.js';
import { ally, drawn, fight, hero, imp, mail, orc, scene, sword } from '../fixtures.js';

const blast = { id: 'blast', mp: 1, radius: 1, range: 5, spell: { damage: '1d6' } };
const mage = (more?) => hero({ owner: 'ann', position: [0, 0], skills: [blast], ...more });
const castAt = (...at) => ({ type: 'useSkill', actor: 'hero', skill: 'blast', at });
const hp = (t) => t.state().actors.map((actor) => actor.hp);

describe('an area', () => {
  it('does not reveal someone hidden in it by refusing an undo', () => {
    const skills = [{ id: 'blast', radius: 1, status: { id: 'lit' } }];
    const t = scene([mage({ skills }), orc({ hidden: true, position: [3, 0] })]);
    t.submit(castAt(3, 0), { seat: 'ann' });
    expect(t.statuses('orc')).toEqual(['lit']);
    expect(t.submit({ type: 'undo' }, { seat: 'ann' })[0].type).toBe('undone');
  });

  it('hurts someone hidden who is out of the fight, and leaves them out', () => {
    const t = scene([mage(), orc({ position: [0, 4] }), imp({ hidden: true, position: [3, 0] })]);
    t.do({ type: 'startCombat', who: ['hero', 'orc'] }, 19, 2);
    t.submit(castAt(3, 0), { dice: () => 4 });
    expect([t.has('imp').hp, t.order()]).toEqual([16, ['hero', 'orc']]);
  });

  it('of healing brings nobody into the fight', () => {
    const skills = [{ id: 'blast', mp: 1, radius: 1, heal: '3' }];
    const t = scene([mage({ skills }), orc({ position: [0, 4] }), ally({ currentHp: 5, position: [3, 0] })]);
    t.do({ type: 'startCombat', who: ['hero', 'orc'] }, 19, 2);
    t.do(castAt(3, 0));
    expect([t.has('ally').hp, t.order()]).toEqual([8, ['hero', 'orc']]);
  });

  it('takes any number of named targets without a map', () => {
    const t = fight([hero({ skills: [{ id: 'sweep', radius: 1, attack: { damage: '2' } }] }), orc(), imp()]);
    t.do({ type: 'useSkill', actor: 'hero', skill: 'sweep', targets: ['orc', 'imp'] }, 15);
    expect(hp(t)).toEqual([20, 18, 18]);
  });

  it('counts no hit for its user on the user', () => {
    const features = [{ id: 'keen', gain: { on: 'hit', count: 9 } }];
    const t = fight([mage({ features }), orc({ position: [1, 0] })]);
    t.do(castAt(1, 0), 2);
    expect([hp(t), t.actor('hero').features[0].count]).toEqual([[18, 18], 1]);
  });

  it('reaches everyone within the radius, allies, the hidden and its user too', () => {
    const t = fight([
      mage(),
      ally({ position: [1, 1] }),
      orc({ position: [2, 0], hidden: true }),
      imp({ position: [3, 0] }),
    ]);
    t.do(castAt(1, 0), 4);
    expect(hp(t)).toEqual([16, 16, 16, 20]);
  });

  it('does not reach behind a wall', () => {
    const t = fight(
      [mage({ skills: [{ ...blast, radius: 2 }] }), orc({ position: [5, 0] }), imp({ position: [3, 2] })],
      undefined,
      drawn('....#'),
    );
    t.do(castAt(3, 0), 4);
    expect(hp(t)).toEqual([20, 20, 16]);
  });

  it('can be drawn from a view', () => {
    const { details } = viewFor(scene([mage()], undefined, drawn('.#', '#.')).game, 'ann');
    expect(cellsInArea(details, [0, 0], 1).join(' ')).toBe('-1,-1 0,-1 1,-1 -1,0 0,0 -1,1');
  });

  it('is drawn in whole cells, whatever the radius', () => {
    const state = scene([mage()]).state();
    expect(cellsInArea(state, [0, 0], 1.5)).toEqual(cellsInArea(state, [0, 0], 1));
    expect(cellsInArea(state, [2, 3], 0.5)).toEqual([[2, 3]]);
  });

  it('is aimed at a cell within range and sight', () => {
    const t = fight(
      [mage({ skills: [blast, { id: 'dart', spell: {} }] }), orc({ position: [0, 3] })],
      undefined,
      drawn('..#'),
    );
    const { at, ...bare } = castAt();
    const refusals = [
      castAt(0, 6),
      castAt(2, 0),
      castAt(4, 0),
      bare,
      { ...bare, targets: ['orc'] },
      { ...castAt(0, 1), skill: 'dart' },
    ];
    expect(refusals.map((command) => t.refusal(command))).toEqual([
      'cellOutOfRange',
      'cellIsWall',
      'cellOutOfSight',
      'needsCell',
      'needsCell',
      'notAnArea',
    ]);
  });

  it('is named actor by actor for a user without a position', () => {
    const t = fight([mage({ position: undefined }), orc(), imp()]);
    t.do({ type: 'useSkill', actor: 'hero', skill: 'blast', targets: ['orc', 'imp'] }, 4);
    expect(hp(t)).toEqual([20, 16, 16]);
  });

  it("may be an item's use, and an aid is centred on its user", () => {
    const t = scene([
      mage({ currentHp: 1, items: [{ id: 'mist', use: { heal: '3', radius: 1 } }] }),
      ally({ currentHp: 0, position: [1, 1] }),
    ]);
    t.do({ type: 'useItem', actor: 'hero', item: 'mist' });
    expect(hp(t)).toEqual([4, 3]);
  });

  it.each([false, true])('tells a seat nothing of someone hidden in it, with a foe in sight: %s', (foeInSight) => {
    const features = [
      { id: 'leech', gain: { on: 'defeatFoe', count: 9 } },
      { id: 'drain', triggers: [{ on: 'hit', to: 'self', restoreMp: '1' }] },
    ];
    const [alone, watched] = [[], [orc({ hidden: true, hp: 1, position: [3, 0] })]].map((hidden) => {
      const t = scene([mage({ features }), ...hidden, ...(foeInSight ? [imp({ position: [9, 9] })] : [])]);
      t.submit(castAt(3, 0), { seat: 'ann', dice: () => 4 });
      expect(t.actor('orc')?.defeated).not.toBe(false);
      return [eventsFor(t.game, 'ann'), viewFor(t.game, 'ann')];
    });
    expect(watched).toEqual(alone);
  });

  it('brings someone who was out of the fight into it', () => {
    const t = scene([mage(), orc({ position: [9, 9] }), imp({ position: [3, 0] })]);
    t.do({ type: 'startCombat', who: ['hero', 'orc'] }, 19, 2);
    t.do(castAt(3, 0), 4, 10);
    expect(t.order()).toEqual(['hero', 'imp', 'orc']);
  });
});

describe('a formula', () => {
  const swing = { type: 'attack', actor: 'hero', targets: ['orc'] };
  const armed = (damage, str, more?) =>
    fight([hero({ attributes: { str }, equipment: [{ ...sword, attack: { damage }, ...more }] }), orc({ hp: 500 })]);

  it("uses its user's attributes as they stand, and itemises them", () => {
    const t = armed('1d8+(@str-10)/2+1', 15, { bonuses: { str: 1 } });
    t.do(swing, 15, 5);
    expect(t.event('damageRolled')).toMatchObject({
      total: 9,
      modifiers: [
        { source: 'notation', value: 1 },
        { source: 'attribute', name: 'str', value: 3 },
      ],
    });
  });

  it('takes any value where that is safe, and otherwise 1 to 100', () => {
    const totals = [
      ['@str', 150],
      ['@str+3', 0],
      ['10/@str', 0],
      ['(@str/50)d1', 400],
    ].map(([damage, str]) => {
      const t = armed(damage, str);
      t.submit({ ...swing, bonus: 50 });
      return t.event('damageRolled').total;
    });
    expect(totals).toEqual([150, 3, 10, 2]);
  });
});

it("a skill may name a status that the GM defines, and only the GM's view lists those", () => {
  const t = scene([hero({ skills: [{ id: 'chant', status: 'blessed' }] })]);
  const chant = { type: 'useSkill', actor: 'hero', skill: 'chant' };
  const status = { id: 'blessed', turns: 2 };
  expect(t.refusal(chant)).toBe('unknownStatus');
  t.do({ type: 'defineStatus', status });
  t.do(chant);
  expect(t.actor('hero').statuses).toMatchObject([status]);
  expect([gmView(t.game).details.definitions, viewFor(t.game, 'ann').details.definitions]).toEqual([[status], []]);
});

it("a seat's save has the definitions that its own sheets name, and not a foe's", () => {
  const naming = (id) => ({ skills: [{ id: 'chant', status: id }], definitions: [{ id }] });
  const t = scene([hero({ owner: 'ann', ...naming('ours') }), orc(naming('theirs'))]);
  expect(JSON.stringify(saveFor(t.game, 'ann'))).toMatch(/ours/);
  expect(JSON.stringify(saveFor(t.game, 'ann'))).not.toMatch(/theirs/);
});

describe("the GM's damage", () => {
  it('shows its roll though its first target is hidden', () => {
    const t = scene([hero({ owner: 'ann' }), imp({ hidden: true })]);
    t.do({ type: 'damage', targets: ['imp', 'hero'], amount: '1d6' }, 4);
    expect(eventsFor(t.game, 'ann')[0]).toMatchObject({ type: 'hazardRolled', targets: ['hero'], faces: [4] });
  });

  it('wears armour on a fumbled save', () => {
    const t = scene([hero({ equipment: [mail] })]);
    t.do({ type: 'damage', targets: ['hero'], amount: 2, save: 'dex', difficulty: 20 }, 1);
    expect(t.has('hero')).toMatchObject({ hp: 24, mail: 1 });
  });

  const trap = { type: 'damage', targets: ['hero', 'orc'], amount: '2d6', damageType: 'fire' };
  const resistant = [{ id: 'scales', effects: [{ type: 'damageTaken', percent: 50, on: ['fire'] }] }];

  it('is rolled once, meets resistances, and starts no combat', () => {
    const t = scene([hero(), orc({ features: resistant })]);
    t.do(trap, 4, 4);
    expect([hp(t), t.state().inCombat]).toEqual([[12, 16], false]);
  });

  it('is halved by a save, which an NPC rolls too, and whose tie favours the party', () => {
    const t = scene([hero(), orc()]);
    t.do({ ...trap, save: 'dex', difficulty: 20 }, 10, 10, 4, 4);
    expect(hp(t)).toEqual([16, 12]);
  });

  it('has exact odds for each target, and asks no player for its dice', () => {
    const t = play(dola, [hero({ owner: 'ann' }), orc({ hp: 12 })], {}, { physicalDice: ['ann'] });
    expect(chanceOfDefeat(unwrap(odds(t.game, trap, { target: 'orc' })), 'orc')).toBeCloseTo(1 / 36, 12);
    expect(t.submit(trap)[0].type).toBe('hazardRolled');
  });

  it('refuses half a save, and an attribute of nobody', () => {
    const t = scene([hero(), orc()]);
    expect(t.refusal({ ...trap, save: 'dex' })).toBe('saveNeedsDifficulty');
    expect(t.failure({ ...trap, amount: '@str' }).path).toEqual(['amount']);
  });

  it('on the hidden alone tells a seat nothing', () => {
    const t = scene([hero(), orc({ hidden: true })]);
    t.do({ ...trap, targets: ['orc'], amount: 3 });
    expect([hp(t), eventsFor(t.game, 'ann')]).toEqual([[20, 17], []]);
  });
});
