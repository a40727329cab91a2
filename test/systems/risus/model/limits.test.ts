import { LIMITS, unwrap } from 'trpg-rules';
import { seed } from 'trpg-rules/dice';
import * as rules from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { ally, call, END, fight, hero, imp, mage, orc, scene, trait, wolf } from '../fixtures.js';

const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const rng = seed('test');
const verdict = (rule, state, order) => rules[rule](state, order, rng).left?.code ?? 'ok';

/** The verdicts with one place left under a limit, and with none. */
const around = (limit, verdictAt) => [verdictAt(limit - 1), verdictAt(limit)];
const withFirst = (state, change) => ({ ...state, actors: state.actors.with(0, { ...state.actors[0], ...change }) });
const blow = { actor: 'orc', targets: ['hero'] };
const underAttack = (actors) => unwrap(rules.attack(scene(actors).state(), blow, rng))[0].scene;

describe('so that a state always fits a save, there is a limit to', () => {
  it('open attacks', () => {
    const state = underAttack([hero(), orc()]);
    const at = (count) => verdict('attack', { ...state, attacks: many(count, () => state.attacks[0]) }, blow);
    expect(around(20 * LIMITS.actors, at)).toEqual(['ok', 'promptOpen']);
  });

  it('helpers', () => {
    const state = underAttack([hero({ pets: [wolf] }), ally(), orc()]);
    const helps = (count) => many(count, () => ({ by: 'ally', with: 'dodge', value: 1 }));
    const help = (actor, from) => verdict('help', from, { actor, target: 'hero', with: 'dodge' });
    const ofAllies = (count) => help('ally', { ...state, attacks: [{ ...state.attacks[0], helps: helps(count) }] });
    const ofCompanions = (count) => help('wolf', withFirst(state, { helps: helps(count) }));
    for (const at of [ofAllies, ofCompanions]) expect(around(LIMITS.entries, at)).toEqual(['ok', 'tooManyEntries']);
  });

  it('items, and the size of a pile', () => {
    const give = { type: 'give', actor: 'hero', target: 'ally', item: 'coin' };
    const table = (items) => scene([hero({ items: [{ name: 'coin' }] }), ally({ items })]);
    const { type, ...order } = give;
    const at = (count) => verdict(type, table(many(count, () => ({ name: 'rock' }))).state(), order);
    expect(around(LIMITS.entries, at)).toEqual(['ok', 'tooManyEntries']);
    const rich = table([{ name: 'coin', quantity: LIMITS.number }]);
    rich.do(give);
    expect(rich.actor('ally').items).toEqual([{ name: 'coin', quantity: LIMITS.number }, { name: 'coin' }]);
  });

  it('summoned items', () => {
    const conjured = (count) => many(count, () => ({ name: 'blade', bonus: 1, on: [], paidWith: 'call', readyAt: 0 }));
    const order = { actor: 'mage', trait: 'call', summon: 'blade' };
    const at = (count) => verdict('summon', withFirst(scene([mage()]).state(), { conjured: conjured(count) }), order);
    expect(around(LIMITS.entries, at)).toEqual(['ok', 'tooManyEntries']);
  });

  it('actors, among which a summon that waits for its dice has its place', () => {
    const at = (count) => {
      const t = scene([mage(), ...many(count - 2, (i) => orc({ id: `orc${i}` }))]);
      t.do(call('beast'), 4, 1, 1, 1);
      return verdict('join', t.state(), { sheet: imp() });
    };
    expect(around(LIMITS.actors, at)).toEqual(['ok', 'tooManyActors']);
  });

  it("the length of a summon's id", () => {
    const actor = 'm'.repeat(LIMITS.name);
    const t = scene([mage({ id: actor })]);
    t.do({ ...call('golem'), actor, id: undefined }, 4, 4, 4, 4);
    expect(t.event('summoned').actor.length).toBeLessThanOrEqual(LIMITS.name);
  });
});

describe('new input has a limit to', () => {
  const { RISUS_LIMITS } = rules;
  const named = (count, more?) => many(count, (i) => ({ name: `n${i}`, ...more }));
  const words = (count) => many(count, (i) => `w${i}`);
  const defining = (count) => many(count, (i) => ({ id: `s${i}`, effects: [] }));
  const past = (limit, verdictAt) => expect([verdictAt(limit), verdictAt(limit + 1)]).toEqual(['ok', 'tooManyEntries']);

  it.each([
    ['traits', 'sheetEntries', (n) => ({ traits: named(n, { dice: 1 }) })],
    ['pets', 'sheetEntries', (n) => ({ pets: many(n, (i) => ({ id: `p${i}`, name: 'pet' })) })],
    ['summons', 'sheetEntries', (n) => ({ summons: named(n, { kind: 'item' }) })],
    ["a summon's traits", 'sheetEntries', (n) => ({ summons: [{ name: 'imp', traits: named(n, { dice: 1 }) }] })],
    ['tags', 'labels', (n) => ({ pets: [{ ...wolf, traits: named(1, { dice: 1, tags: words(n) }) }] })],
    ['statuses', 'statuses', (n) => ({ definitions: defining(n), statuses: defining(n).map(({ id }) => ({ id })) })],
    ['effects', 'effects', (n) => ({ definitions: [{ id: 's', effects: many(n, () => ({ type: 'noAction' })) }] })],
  ])("a sheet's %s, wherever it comes in", (_, limit, more) => {
    const state = scene([hero()]).state();
    past(RISUS_LIMITS[limit], (n) => rules.createScene([hero(more(n))]).left?.code ?? 'ok');
    past(RISUS_LIMITS[limit], (n) => verdict('join', state, { sheet: ally(more(n)) }));
    past(RISUS_LIMITS[limit], (n) => verdict('editSheet', state, { target: 'hero', sheet: hero(more(n)) }));
    expect(rules.createCharacter(hero(more(RISUS_LIMITS[limit] + 1))).left.code).toBe('tooManyEntries');
  });

  it("a command's parts and labels", () => {
    const state = scene([hero()]).state();
    past(RISUS_LIMITS.parts, (n) =>
      verdict('act', state, { actor: 'hero', parts: many(n, () => ({ type: 'check', difficulty: 0 })) }),
    );
    past(RISUS_LIMITS.labels, (n) =>
      verdict('addModifier', state, { target: 'hero', name: 'x', value: 1, on: words(n) }),
    );
  });

  it("a game's definitions", () => {
    const withOwn = (n) => scene([hero({ definitions: defining(n - 12) })]).state();
    past(RISUS_LIMITS.definitions, (n) => verdict('defineStatus', withOwn(n), { status: { id: 'last', effects: [] } }));
  });

  it('the checks that begin one turn', () => {
    const definitions = defining(5).map((status) => ({ ...status, curedBy: ['check'] }));
    const t = scene([hero({ definitions, statuses: definitions.map(({ id }) => ({ id, age: 1 })) }), orc()]);
    t.submit({ type: 'startCombat' });
    expect(t.statuses('hero')).toEqual(['s3', 's4']);
  });

  it('levels, so that every total is an exact integer', () => {
    const effects = many(RISUS_LIMITS.effects, () => ({ type: 'modifier', value: LIMITS.number }));
    const definitions = defining(RISUS_LIMITS.statuses).map(({ id }) => ({ id, effects, stacks: true }));
    const t = scene([
      hero({ definitions, statuses: definitions.map(({ id }) => ({ id, level: RISUS_LIMITS.level })) }),
    ]);
    expect(t.afflict('hero', 's0')[0].level).toBe(RISUS_LIMITS.level);
    expect(t.do({ type: 'check', actor: 'hero' }, 1, 2).every(rules.risus.codecs.event.is)).toBe(true);
    expect(t.refusal({ type: 'applyStatus', target: 'hero', status: 'poison' })).toBe('tooManyEntries');
  });
});

it('one status is one entry of a roll and one loss a turn, and statuses add at most 30 dice', () => {
  const t = fight([hero({ traits: [trait('sword', 9)] }), orc()]);
  const effects = [
    { type: 'modifier', value: -1 },
    { type: 'dice', value: 20 },
    { type: 'corrode', dice: 1 },
  ];
  t.do({ type: 'defineStatus', status: { id: 'frenzy', effects: [...effects, ...effects] } });
  t.afflict('hero', 'frenzy');
  const [{ modifiers, diceModifiers }] = t.submit({ type: 'check', actor: 'hero' });
  expect([...modifiers, ...diceModifiers].map(({ value }) => value)).toEqual([-2, 30]);
  expect(t.do(END).filter(({ type }) => type === 'diceLost')).toMatchObject([{ amount: 2 }]);
});
