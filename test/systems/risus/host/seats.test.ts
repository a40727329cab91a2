import { choices, prompts, unwrap, viewFor } from 'trpg-rules';
import { odds } from 'trpg-rules/analysis';
import { risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import {
  ally,
  attacked,
  call,
  check,
  END,
  fight,
  hero,
  imp,
  item,
  mage,
  orc,
  parry,
  scene,
  swing,
  trait,
  wolf,
} from '../fixtures.js';

const sight = { sees: (actor) => !actor.hidden, knows: (actor) => actor.side === 'party' };
const seat = { seat: 'p' };

describe('a seat', () => {
  it('acts for its own actors and their companions', () => {
    const t = fight([hero({ owner: 'p', pets: [wolf] }), ally(), orc()]);
    for (const command of [check, swing, { type: 'wait', actor: 'wolf' }]) t.submit(command, seat);
    expect(t.refusal({ type: 'wait', actor: 'ally' }, seat)).toBe('notYours');
  });

  it.each([
    { ...check, difficulty: 0 },
    { ...check, team: [{ actor: 'ally' }] },
    { ...swing, inappropriate: true },
    { ...call('golem'), actor: 'hero' },
    { type: 'contest', actor: 'hero', opponent: 'orc' },
    { type: 'act', actor: 'hero', parts: [{ type: 'check', difficulty: 0 }] },
    { type: 'wash', actor: 'hero', target: 'hero' },
    { type: 'advance', actor: 'hero', trait: 'sword' },
    { type: 'editSheet', target: 'hero', sheet: hero() },
    { type: 'adjust', target: 'hero', dice: {} },
    { type: 'removeStatus', target: 'hero', status: 'poison' },
    { type: 'rest' },
    END,
  ])('may not give %j', (command) => {
    expect(fight([hero({ owner: 'p' }), ally(), orc()]).refusal(command, seat)).toBe('gmOnly');
  });

  it("may leave the GM's fields unset", () => {
    const commands = [
      { ...check, team: undefined, difficulty: undefined },
      { ...swing, inappropriate: false },
    ];
    expect(commands.map((command) => risus.controller(scene([hero()]).state(), command))).toEqual(['hero', 'hero']);
  });

  it("sees its own side's numbers, and of an attack on it no total", () => {
    const { actors, attacks } = viewFor(attacked([hero({ owner: 'p' }), orc()]).game, 'p').details;
    expect([actors[0].numbers.sheet.traits, actors[1].numbers]).toEqual([hero().traits, null]);
    expect(attacks).toEqual([{ actor: 'hero', by: 'orc', total: null, critical: false, isCounter: false }]);
  });

  it("keeps its menu while a hidden actor's prompt is open", () => {
    const t = fight([hero({ owner: 'p' }), ally(), orc(), imp({ hidden: true })]);
    t.do({ type: 'attack', actor: 'ally', targets: ['imp'] }, 3, 3);
    expect([prompts(t.game, 'p'), t.asked()]).toEqual([
      [{ kind: 'turn', actor: 'hero' }],
      ['respond imp', 'turn hero'],
    ]);
    expect(choices(t.game, 'p')).toContainEqual(swing);
    expect(choices(t.game)).not.toContainEqual(END);
  });
});

describe("a seat's picture", () => {
  it.each([undefined, orc()])('leaves a defeated foe down when the combat ends, with the guess %j', (guess) => {
    const t = fight([hero({ owner: 'p' }), orc(), imp()]);
    t.adjust('orc', { claw: -3 });
    const { outcomes } = unwrap(
      odds(t.game, [{ type: 'endCombat' }], { ...seat, guesses: guess ? [guess, imp()] : [imp()] }),
    );
    expect(outcomes.map(({ summary }) => summary.actors[1].defeated)).toEqual([true]);
  });

  it('is a sound state whatever is guessed or hidden', () => {
    const t = fight([hero(), orc({ hidden: true, pets: [wolf] }), imp()]);
    t.do({ type: 'reveal', target: 'wolf' });
    const picture = risus.imagine(t.state(), sight, () => imp({ traits: [trait('claw', 3, { current: 0 })] }));
    expect([picture.actors.map(({ id }) => id), risus.audit(picture)]).toEqual([['hero', 'wolf', 'imp'], []]);
  });

  it("has an open attack's faces with the guessed bonus, not the true one", () => {
    const t = attacked([hero(), orc({ items: [item('axe', { attack: 3 }, { inflicts: 'poison' })] })]);
    const picture = risus.imagine(t.state(), sight, () => orc({ items: [item('club', { attack: 1 })] }));
    expect(picture.attacks).toMatchObject([{ total: 13, inflicts: [] }]);
  });

  it('has the penalty for several targets, which anyone can work out', () => {
    const t = fight([hero(), ally(), orc()], {}, 'foes');
    t.do({ type: 'attack', actor: 'orc', targets: ['hero', 'ally'] }, 4, 4);
    expect(risus.imagine(t.state(), sight, () => orc()).attacks).toMatchObject([{ total: 6 }, { total: 6 }]);
  });

  it("has the GM's statuses only once they are met", () => {
    const t = scene([hero(), orc()]);
    const picture = () => risus.imagine(t.state(), sight, () => undefined).statuses;
    const before = picture();
    for (const id of ['curse', 'poison']) t.do({ type: 'defineStatus', status: { id, effects: [] } });
    expect(picture()).toEqual(before);
    t.afflict('orc', 'curse');
    expect(picture().at(-1)).toEqual({ id: 'curse', effects: [] });
  });
});

describe('the menu', () => {
  const menu = (t) =>
    choices(t.game).map((command) =>
      Object.values(command)
        .flat()
        .map((value) => (typeof value === 'object' ? JSON.stringify(value) : value))
        .join(' '),
    );

  it('lists the actions of a turn', () => {
    expect(menu(fight([mage(), orc()]))).toEqual([
      'attack mage orc call',
      ...['golem', 'beast', 'blade'].map((name) => `summon mage ${name} call`),
      'wait mage',
      'endTurn',
    ]);
  });

  it('lists only answers while an attack is open', () => {
    const t = attacked([hero({ traits: [trait('sword', 3)], pets: [wolf] }), ally(), orc(), imp()]);
    expect(menu(t)).toEqual([
      ...['defend', 'dodge', 'counter'].map((how) => `respond hero ${how} sword`),
      'respond hero cover wolf',
      ...['defend', 'dodge'].map((how) => `help ally hero ${how} spear`),
    ]);
    t.do({ ...parry, with: 'counter' }, 2, 2, 2);
    expect(menu(t).join()).not.toContain('counter');
  });

  it('lists each way to allocate', () => {
    const t = scene([mage()]);
    t.do(call('beast'), 4, 4, 1, 1);
    expect(menu(t)).toEqual(['allocate mage {"bulk":1,"tusk":1}', 'allocate mage {"tusk":2}']);
  });
});

describe('the audit', () => {
  it.each([
    [(state) => (state.turn = 'gods'), 'turn'],
    [(state) => (state.statuses = []), 'statuses'],
    [(state) => (state.actors[0].dice[0] = 4), 'actors.0.dice'],
    [(state) => (state.actors[0].dice[0] = 0), 'actors.0.defeated'],
    [(state) => (state.actors[0].life = 0), 'actors.0.life'],
    [(state) => (state.actors[0].side = 'gods'), 'actors.0.side'],
    [(state) => (state.actors[1].master = null), 'actors.1.kind'],
    [(state) => (state.actors[1].master = 'ghost'), 'actors.1.master'],
    [(state) => (state.actors[1].master = 'wolf'), 'actors.1.master'],
    [(state) => (state.actors[0].defeated = true), 'attacks.0.actor'],
    [(state) => (state.attacks[0].by = 'ghost'), 'attacks.0.by'],
    [(state) => (state.attacks[0].inflicts = ['curse']), 'attacks.0.inflicts.0'],
    [(state) => (state.allocations = [{ actor: 'ghost', dice: 1, summon: null }]), 'allocations.0.actor'],
  ])('finds %s', (spoil, path) => {
    const state = structuredClone(attacked([hero({ pets: [wolf] }), orc()]).state());
    expect(risus.audit(state)).toEqual([]);
    spoil(state);
    expect(risus.audit(state)[0].path.join('.')).toBe(path);
  });
});
