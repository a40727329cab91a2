import { unwrap } from 'trpg-rules';
import { budgetOf, createCharacter, createScene, dola, sheetOf, startTurn } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { bolt, fight, hero, mail, orc, potion, scene, sword } from '../fixtures.js';

const many = (count, make) => Array.from({ length: count }, (_, i) => make(`x${i}`));
const regenerating = (amount, count = 1) => ({ id: 'f', effects: Array(count).fill({ type: 'regeneration', amount }) });

describe('a sheet', () => {
  it('keeps a cell that it shares with someone who was hidden', () => {
    const t = scene([hero({ position: [0, 0] }), orc({ hidden: true, position: [0, 0] })]);
    expect(sheetOf(t.state(), 'hero')).not.toHaveProperty('sharesCell');
    t.do({ type: 'reveal', target: 'orc' });
    const sheets = ['hero', 'orc'].map((id) => sheetOf(t.state(), id));
    expect(scene(sheets).state().actors).toEqual(t.state().actors);

    const next = scene([sheets[0]]);
    next.do({ type: 'join', sheet: sheets[1] });
    next.do({ type: 'adjust', target: 'orc', position: [5, 5] });
    next.do({ type: 'editSheet', target: 'orc', sheet: sheets[1] });
    expect(next.state().actors).toEqual(t.state().actors);
    expect(createScene([sheets[0], orc({ position: [0, 0] })]).left.code).toBe('cellOccupied');
  });

  it('keeps a withdrawal from the coming combat, but not from one that is going on', () => {
    const t = scene([hero(), hero({ id: 'scout' }), orc()]);
    t.do({ type: 'withdraw', target: 'scout' });
    expect(scene([sheetOf(t.state(), 'scout')]).state().actors[0].away).toBe(true);
    expect(sheetOf(t.state(), 'hero')).not.toHaveProperty('away');
    t.do({ type: 'startCombat' }, 20, 1);
    expect(t.state().actors[1].away).toBe(true);
    expect(sheetOf(t.state(), 'scout')).not.toHaveProperty('away');
  });

  it('brings the definition of a status that is on it, so that it still stacks by id', () => {
    const t = scene([hero()]);
    const curse = { type: 'applyStatus', target: 'hero', status: 'curse' };
    for (const id of ['curse', 'plot']) t.do({ type: 'defineStatus', status: { id, stacks: true } });
    t.do(curse);
    const next = scene([sheetOf(t.state(), 'hero')]);
    next.do(curse);
    expect([next.actor('hero').statuses[0].level, next.state().definitions.length]).toEqual([2, 1]);
  });

  it('says what is left, and is refused if that is more than all', () => {
    const t = scene([
      hero({ hp: 16, currentHp: 8, currentMp: 0, equipment: [{ ...mail, currentHp: 1, currentDurability: 1 }] }),
    ]);
    expect(t.has('hero')).toEqual({ hp: 9, mp: 0, mail: 1 });
    expect(createScene([hero({ currentHp: 21 })]).left).toMatchObject({
      code: 'moreThanFull',
      path: ['actors', 0, 'currentHp'],
    });
    expect(t.failure({ type: 'grantItem', target: 'hero', item: { ...mail, currentDurability: 3 } }).path).toEqual([
      'item',
      'currentDurability',
    ]);
  });

  it('takes the statuses that it names to the next game, whose own definitions stay', () => {
    const t = scene([hero({ skills: [{ id: 'chant', status: 'a' }] })]);
    const a = { id: 'a', triggers: [{ on: 'hit', to: 'other', status: 'b' }] };
    for (const status of [a, { id: 'b', turns: 1 }, { id: 'secret' }]) t.do({ type: 'defineStatus', status });
    const next = scene([orc({ definitions: [{ id: 'b', turns: 9 }] })]);
    next.do({ type: 'join', sheet: sheetOf(t.state(), 'hero') });
    expect(next.state().definitions).toEqual([{ id: 'b', turns: 9 }, a]);
    expect(sheetOf(t.state(), 'nobody')).toBeUndefined();
  });

  it('keeps meta, which a seat gets only with the numbers', () => {
    const state = scene([hero({ meta: { token: 'T' }, items: [{ ...potion, meta: [] }] })]).state();
    expect(sheetOf(state, 'hero')).toMatchObject({ meta: { token: 'T' }, items: [{ meta: [] }] });
    const tells = (knows) =>
      JSON.stringify(dola.view(state, { sees: ({ hidden }) => !hidden, knows: () => knows })).includes('token');
    expect([tells(true), tells(false)]).toEqual([true, false]);
  });

  it('keeps the slot that an item has from its id', () => {
    const state = scene([hero({ equipment: [{ id: 'armor', durability: null, effects: [] }, mail] })]).state();
    expect(scene([sheetOf(state, 'hero')]).state()).toEqual(state);
  });

  it('has budgets, which it may be over', () => {
    const budgets = unwrap(budgetOf(hero({ attributes: { str: 15 }, skills: [bolt], equipment: [sword] })));
    expect(budgets.attributes).toEqual({ max: 14, spent: 17, left: -3 });
    expect(Object.values(budgets).map(({ left }) => left)).toEqual([-3, 1, 10, 20, 0, 7]);
  });
});

describe('new input', () => {
  it.each(['10/(1d2-1)', '20000d6', '1d6 slashing', '1d6+@luck', '10/(@str-10)'])(
    'with the formula %s is refused everywhere',
    (amount) => {
      const feature = regenerating(amount);
      const sheet = hero({ features: [feature] });
      const t = scene([hero()]);
      const paths = [
        createScene([sheet]).left,
        createScene([], { unarmedDamage: amount }).left,
        createCharacter(sheet).left,
        t.failure({ type: 'join', sheet: { ...sheet, id: 'new' } }),
        t.failure({ type: 'editSheet', target: 'hero', sheet }),
        t.failure({ type: 'grantFeature', target: 'hero', feature }),
        t.failure({ type: 'grantItem', target: 'hero', item: feature }),
        t.failure({ type: 'defineStatus', status: feature }),
        t.failure({ type: 'applyStatus', target: 'hero', status: feature }),
        t.failure({ type: 'learn', actor: 'hero', mentor: 'sage', skill: { id: 's', heal: amount } }),
      ].map(({ path }) => path.at(-1));
      expect(new Set(paths)).toEqual(new Set(['amount', 'unarmedDamage', 'heal']));
    },
  );

  it('is refused if an actor would have too much in all', () => {
    const tome = (id) => ({ id, weight: 0, skills: many(150, (id) => ({ id })) });
    expect(createScene([hero({ items: many(2, tome) })]).left.params).toEqual({ what: 'skills', max: 200 });
    const t = scene([hero({ items: [tome('a')] }), orc({ items: [tome('b')] })]);
    expect(t.refusal({ type: 'grantItem', target: 'hero', item: tome('c') })).toBe('actorTooLarge');
    expect(t.refusal({ type: 'give', actor: 'orc', target: 'hero', item: 'b' })).toBe('actorTooLarge');
    expect(t.refusal({ type: 'editSheet', target: 'hero', sheet: hero({ skills: tome('d').skills }) })).toBe(
      'actorTooLarge',
    );
  });

  it('cannot stack a level past what a sheet holds', () => {
    const status = { id: 'rage', stacks: true };
    const t = scene([hero({ statuses: [{ ...status, level: 1_000_000 }] })]);
    t.do({ type: 'applyStatus', target: 'hero', status, level: 5 });
    expect(t.actor('hero').statuses[0].level).toBe(1_000_000);
  });

  it('that would set off too much at once is refused', () => {
    const triggers = Array(20).fill({ on: 'turnStart', to: 'foes', radius: 1, damage: '0' });
    const t = scene([
      hero({ attributes: { dex: 99 }, features: [{ id: 'f', triggers }] }),
      ...many(600, (id) => orc({ id, group: 'g' })),
    ]);
    expect(t.refusal({ type: 'startCombat' })).toBe('tooManyEffectsAtOnce');
  });
});

describe('what revision 1 stored', () => {
  const { migration } = dola;
  /** A state as revision 1 had it. */
  const old = (state, amount) => {
    const added = [
      'away',
      'checkRequests',
      'meta',
      'radius',
      'triggers',
      'turnEnded',
      'terrain',
      'maxStartingHp',
      'maxStartingMp',
    ];
    return JSON.parse(
      JSON.stringify(state, (key, value) => (added.includes(key) ? undefined : key === 'amount' ? amount : value)),
    );
  };
  const state = scene([
    hero({ currentHp: 1, features: [regenerating('1d8')], skills: [bolt], equipment: [sword], drops: [potion] }),
    orc(),
  ]).state();

  it('is upgraded, without the comments of its formulas', () => {
    expect(migration.state(old(state, '1d8 slowly + 2d6'), 1)).toEqual(state);
    expect(migration.state(state, 1)).toBe(state);
    expect(migration.sheet({ features: [regenerating('1d8 slowly')] }, 1)).toEqual({ features: [regenerating('1d8')] });
    expect(migration.rules({}, 1)).toEqual({ healEquipment: true });
  });

  it('goes on although a formula can fail, which then counts as 0', () => {
    const healed = [1, 2].map(
      (face) => unwrap(startTurn(old(state, '10/(1d2-1)'), { actor: 'hero' }, { faces: [face] }))[0].scene.actors[0].hp,
    );
    expect(healed).toEqual([1, 11]);
  });

  it('may be junk', () => {
    expect(
      startTurn({ actors: [null, 3, { items: 'x', sheet: [] }], rules: 1 }, { actor: 'hero' }, { faces: [] })._tag,
    ).toBe('Left');
  });

  it('says in its commands what they meant', () => {
    const upgraded = (command, before = state) => migration.command(command, 1, before);
    expect(upgraded({ type: 'attack', actor: 'hero', targets: ['orc'] }).unarmed).toBe(true);
    expect(upgraded({ type: 'rest' }).who).toEqual(['hero', 'orc']);
    const together = scene([hero({ group: 'g', owner: 'ann' }), hero({ id: 'mate', group: 'g' }), orc()]);
    together.do({ type: 'startCombat' }, 19, 2);
    expect(upgraded({ type: 'endTurn', actor: 'hero' }, together.state())).toEqual({ type: 'endTurn' });
    expect(upgraded({ type: 'endTurn', actor: 'hero' }, fight([hero(), orc()]).state()).actor).toBe('hero');
  });
});
