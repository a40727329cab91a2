import { describe, expect, it } from 'vitest';
import {
  ally,
  call,
  check,
  cleric,
  END,
  fight,
  herbs,
  hero,
  mage,
  orc,
  pet,
  scene,
  swing,
  trait,
  wolf,
} from '../fixtures.js';

const total = (t) => t.submit(check, { dice: () => 3 })[0].total;
const define = (t, status) => t.do({ type: 'defineStatus', status });
const edit = (sheet) => ({ type: 'editSheet', target: sheet.id, sheet });

describe("a status of the GM's", () => {
  it('has its effects, stacks, and runs out', () => {
    const t = fight([hero({ traits: [trait('sword', 6)] }), orc()]);
    expect(t.refusal({ type: 'applyStatus', target: 'hero', status: 'curse' })).toBe('unknownStatus');
    const effects = [
      { type: 'modifier', value: -1, on: ['check'] },
      { type: 'dice', value: 1 },
      { type: 'drain', dice: 1, returns: true },
      { type: 'corrode', dice: 1 },
    ];
    define(t, { id: 'curse', effects, stacks: true, turns: 1 });
    t.afflict('hero', 'curse');
    t.afflict('hero', 'curse');
    expect([t.has('hero').sword, total(t)]).toEqual([4, 6 * 3 - 2]);
    t.do(END);
    expect(t.events.slice(0, 3)).toMatchObject([
      { amount: 2 },
      { type: 'statusEnded' },
      { type: 'diceRestored', amount: 2 },
    ]);
  });

  it("may replace one of the book's, also on those who have it", () => {
    const t = scene([hero(), cleric()]);
    t.afflict('hero', 'paralysis');
    define(t, { id: 'paralysis', effects: [{ type: 'modifier', value: -1 }], curedBy: ['water'] });
    expect([total(t), t.refusal({ ...herbs, cure: ['paralysis'] })]).toEqual([8, 'notHealable']);
    t.do({ type: 'wash', actor: 'cleric', target: 'hero' });
    expect(t.refusal({ type: 'removeStatus', target: 'hero', status: 'paralysis' })).toBe('statusNotHeld');
  });

  it('that repair cures takes a success of its own, and a one-die trait has one', () => {
    const t = scene([hero(), cleric()]);
    define(t, { id: 'rust', effects: [], curedBy: ['repair'] });
    t.afflict('hero', 'rust');
    t.afflict('hero', 'malfunction');
    t.adjust('cleric', { herbs: -2 });
    t.do({ ...herbs, type: 'repair' }, 5, 5);
    expect(t.statuses('hero')).toEqual(['malfunction']);
  });
});

describe('a timed modifier', () => {
  const shaken = { type: 'addModifier', target: 'hero', name: 'shaken', value: -2, turns: 1 };

  it("lasts for its bearer's turns", () => {
    const t = fight([hero(), orc()], {}, 'foes');
    t.do(shaken);
    t.do(END);
    expect(total(t)).toBe(7);
    t.do(END);
    expect([t.types()[0], total(t)]).toEqual(['modifierEnded', 9]);
  });

  it('as the price of a fumble bears on the next turn', () => {
    const t = fight([hero(), orc()]);
    t.do(swing, 1, 1, 2);
    t.do({ type: 'respond', actor: 'orc', with: 'dodge' }, 5, 5);
    t.do(shaken);
    t.pass();
    expect(total(t)).toBe(7);
    t.do(END);
    expect(total(t)).toBe(9);
  });

  it('replaces one of its name, and keeps to its scope', () => {
    const t = scene([hero()]);
    t.do(shaken);
    t.do({ ...shaken, value: -1, unless: ['mental'] });
    expect([total(t), t.do({ ...check, trait: 'wit' }, 3, 3, 3)[0].total]).toEqual([8, 9]);
  });
});

describe('adjusting dice', () => {
  it('defeats, and puts the defeated back into the fight', () => {
    const t = fight([hero(), ally(), orc()]);
    expect(t.adjust('hero', { sword: -3 })).toMatchObject([
      { type: 'adjusted', amount: -3, left: 0 },
      { type: 'defeated' },
    ]);
    t.adjust('hero', { sword: 1 });
    expect(t.asked()).toEqual(['turn hero', 'turn ally']);
  });

  it('keeps within the rating', () => {
    const t = scene([hero()]);
    const refusals = [{ sword: 1 }, { sword: -4 }, { axe: -1 }].map((dice) =>
      t.refusal({ type: 'adjust', target: 'hero', dice }),
    );
    expect(refusals).toEqual(['diceOutOfBounds', 'diceOutOfBounds', 'unknownTrait']);
  });
});

describe('editing a sheet', () => {
  it('keeps the seat, statuses and lost dice, unless a trait says what is left', () => {
    const t = scene([hero({ owner: 'p' })]);
    t.adjust('hero', { sword: -1, wit: -2 });
    t.afflict('hero', 'deafness');
    t.do(edit(hero({ name: 'Sir', traits: [trait('sword', 5), trait('wit', 3, { current: 3 }), trait('lute', 2)] })));
    expect([t.has('hero'), t.statuses('hero')]).toEqual([{ sword: 4, wit: 3, lute: 2 }, ['deafness']]);
    expect(t.actor('hero')).toMatchObject({ name: 'Sir', owner: 'p' });
  });

  it('defeats by emptying a trait, and revives by filling it', () => {
    const t = scene([hero()]);
    t.adjust('hero', { sword: -2 });
    expect(t.do(edit(hero({ traits: [trait('sword', 1)] }))).at(-1).type).toBe('defeated');
    expect(t.do(edit(hero({ traits: [trait('lute', 1)] }))).at(-1).type).toBe('revived');
  });

  it('leaves out of the fight one who was healed', () => {
    const t = fight([hero(), cleric(), orc()]);
    t.adjust('hero', { sword: -3 });
    t.do(herbs, 4, 4, 4);
    t.do(edit(hero()));
    expect(t.defeated('hero')).toBe(true);
  });

  it('adds, changes and removes pets, and takes all companions to a new side and seat', () => {
    const t = scene([mage({ owner: 'p', pets: [wolf, pet('cat')] })]);
    t.do(call('golem'), 4, 4, 4, 4);
    t.do(edit(mage({ side: 'foes', owner: 'q', pets: [pet('wolf', trait('fang', 2)), pet('owl')] })));
    expect(t.state().actors.map(({ id, side, owner }) => `${id} ${side} ${owner}`)).toEqual(
      ['mage', 'wolf', 'golem', 'owl'].map((id) => `${id} foes q`),
    );
    expect(t.has('wolf')).toEqual({ fang: 2 });
  });

  it("works on a pet's own sheet, which stays its master's", () => {
    const t = scene([hero({ pets: [wolf] })]);
    t.do(edit(orc({ id: 'wolf' })));
    expect([t.actor('wolf'), t.has('wolf')]).toMatchObject([{ side: 'party', master: 'hero' }, { claw: 3 }]);
  });

  it('changes no id, and gives a pet no pets', () => {
    const t = scene([hero({ pets: [wolf] })]);
    expect(t.refusal({ ...edit(ally()), target: 'hero' })).toBe('idChanged');
    expect(t.refusal(edit(ally({ id: 'wolf', pets: [pet('flea')] })))).toBe('companionsPets');
  });
});

it('an edit keeps the items, pets and summons that it leaves out, and drops those that it empties', () => {
  const lists = { items: [{ name: 'rope' }], pets: [wolf], summons: [{ name: 'blade', kind: 'item' }] };
  const t = scene([hero(lists)]);
  const held = () => [t.actor('hero').items.length, t.state().actors.length - 1, t.actor('hero').card.summons.length];
  t.do(edit(hero()));
  expect(held()).toEqual([1, 1, 1]);
  t.do(edit(hero({ items: [], pets: [], summons: [] })));
  expect(held()).toEqual([0, 0, 0]);
});
