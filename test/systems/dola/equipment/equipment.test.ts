import { unwrap } from 'trpg-rules';
import { statsOf } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { ally, dagger, fight, hero, imp, mail, orc, potion, punch, scene, shield, sword } from '../fixtures.js';

const equip = (more) => ({ type: 'equip', actor: 'hero', ...more });
const give = (item, more?) => ({ type: 'give', actor: 'hero', target: 'ally', item, ...more });

describe('changing equipment', () => {
  const plate = { ...mail, id: 'plate', hp: 9 };
  const knight = hero({ equipment: [sword, mail], items: [dagger, shield, plate, potion] });

  it('rearranges both hands in one action', () => {
    const t = fight([knight, orc()]);
    expect(t.do(equip({ hands: ['dagger', 'shield'] }))[0]).toMatchObject({ on: ['dagger', 'shield'], off: ['sword'] });
    expect([t.has('hero').hp, t.refusal(punch)]).toEqual([29, 'actionSpent']);
  });

  it('swaps armour between fights only, and each piece keeps its own HP', () => {
    const t = scene([knight]);
    t.hurt('hero', 4);
    t.do(equip({ wear: ['plate'] }));
    expect(t.has('hero').hp).toBe(29);
    t.do(equip({ wear: ['mail'] }));
    expect(t.has('hero').hp).toBe(22);
  });

  it.each([
    [equip({ wear: ['plate'] }), 'armourInCombat'],
    [equip({ remove: ['mail'] }), 'armourInCombat'],
    [give('mail'), 'armourInCombat'],
    [{ type: 'discard', actor: 'hero', item: 'mail' }, 'armourInCombat'],
    [equip({ hands: ['sword', 'shield'] }), 'slotTaken'],
    [equip({ hands: ['plate'] }), 'notForHands'],
    [equip({ wear: ['dagger'] }), 'notWorn'],
    [equip({ hands: ['potion'] }), 'notEquipment'],
    [equip({ hands: ['sword'] }), 'nothingToChange'],
  ])('in combat refuses %j as %s', (command, code) => {
    expect(fight([knight, ally(), orc()]).refusal(command)).toBe(code);
  });
});

describe('giving', () => {
  it('takes the action, and moves the item with its wounds', () => {
    const t = fight([hero({ equipment: [shield] }), ally(), orc()]);
    t.hurt('hero', 2);
    t.do(give('shield'));
    expect([t.has('hero').hp, t.has('ally').hp, t.refusal(punch)]).toEqual([20, 20, 'actionSpent']);
    expect(t.actor('ally').items).toMatchObject([{ id: 'shield', hp: 1, equipped: false }]);
  });

  it('needs a neighbour with the CON to carry it, worn gear included', () => {
    const giver = hero({ items: [sword], position: [0, 0] });
    expect(scene([giver, ally({ position: [2, 0] })]).refusal(give('sword'))).toBe('outOfRange');
    expect(scene([giver, ally({ equipment: [{ ...mail, weight: 8 }] })]).refusal(give('sword'))).toBe('tooHeavy');
    expect(scene([giver]).refusal(give('sword', { target: 'hero' }))).toBe('selfTarget');
  });

  it('weighs every item of a stack, given or held', () => {
    const potions = (quantity) => ({ items: [{ ...potion, quantity }] });
    const t = scene([hero(potions(3)), ally(potions(8))]);
    expect(t.refusal(give('potion', { quantity: 3 }))).toBe('tooHeavy');
    t.do(give('potion', { quantity: 2 }));
    t.do({ type: 'applyStatus', target: 'ally', status: { id: 'proud' } });
    expect(t.types()).toEqual(['statusApplied']);
  });

  it('stacks like items, and renames one whose id is taken', () => {
    const t = scene([hero({ items: [{ ...potion, quantity: 3 }, dagger] }), ally({ items: [potion, dagger] })]);
    expect(t.refusal(give('potion', { quantity: 4 }))).toBe('notEnoughItems');
    t.do(give('potion', { quantity: 2 }));
    t.do(give('dagger'));
    expect(t.actor('ally').items.map(({ id, quantity }) => [id, quantity])).toEqual([
      ['potion', 3],
      ['dagger', 1],
      ['dagger-2', 1],
    ]);
  });

  it('stacks on a renamed item, and keeps a number that was written in an id', () => {
    const items = [{ ...potion, quantity: 2 }, { id: 'key-2' }];
    const t = scene([hero({ items }), ally({ side: 'town', items: [{ ...potion, name: 'Other' }, { id: 'key' }] })]);
    for (const item of ['potion', 'potion', 'key-2']) t.do(give(item));
    expect(t.actor('ally').items.map(({ id, quantity }) => `${id} ${quantity}`)).toEqual([
      'potion 1',
      'key 1',
      'potion-2 2',
      'key-2 1',
    ]);
  });
});

describe('a load', () => {
  it('that lost CON makes too heavy is only reported, and can be thrown away', () => {
    const t = scene([hero({ items: [{ id: 'anvil', weight: 10 }] })]);
    t.do({
      type: 'applyStatus',
      target: 'hero',
      status: { id: 'ill', effects: [{ type: 'attribute', attribute: 'con', value: -1 }] },
    });
    expect([t.event('overloaded'), t.items('hero')]).toMatchObject([{ load: 10, capacity: 9 }, ['anvil']]);
    t.do({ type: 'discard', actor: 'hero', item: 'anvil' });
    expect([t.types(), t.items('hero')]).toEqual([['itemDiscarded'], []]);
  });
});

describe('enhancement stones', () => {
  const stone = { id: 'stone', stone: 'str', quantity: 2 };
  const enhance = { type: 'enhance', actor: 'hero', equipment: 'sword', stone: 'stone' };

  it('are dropped by defeated enemies', () => {
    const t = fight([hero(), orc({ drops: [stone] }), imp()]);
    const pickUp = { type: 'pickUp', actor: 'hero', target: 'orc', item: 'stone', quantity: 2 };
    expect(t.refusal(pickUp)).toBe('notDefeated');
    t.hurt('orc', 20);
    expect(t.event('itemsDropped').items).toEqual(['stone']);
    t.do(pickUp);
    expect(t.refusal({ ...punch, targets: ['imp'] })).toBe('actionSpent');
    t.nextRound();
    expect([t.items('hero'), t.refusal(pickUp)]).toEqual([['stone'], 'notDropped']);
  });

  it('each add 1d3 in a town of level 4, for whoever has the item equipped', () => {
    const t = scene([hero({ equipment: [sword], items: [stone] }), ally()]);
    const str = () => ['hero', 'ally'].map((id) => unwrap(statsOf(t.state(), id)).attributes.str);
    t.do({ type: 'setTown', level: 3 });
    expect(t.refusal(enhance)).toBe('townTooSmall');
    t.do({ ...enhance, townLevel: 4 }, 3);
    t.do({ type: 'setTown', level: 4 });
    expect(t.refusal({ ...enhance, stone: 'sword' })).toBe('notAStone');
    expect(t.do(enhance, 2)[0]).toMatchObject({ type: 'enhanced', dice: '1d3', attribute: 'str', total: 2 });
    expect([str(), t.items('hero')]).toEqual([[15, 10], ['sword']]);
    t.do(give('sword'));
    expect(str()).toEqual([10, 10]);
    t.do({ type: 'equip', actor: 'ally', hands: ['sword'] });
    expect(str()).toEqual([10, 15]);
  });

  it('follow the house rules, add to one attribute only, and outlast an edit of the sheet', () => {
    const smith = hero({ equipment: [sword], items: [stone] });
    const t = scene([smith], { enhanceTownLevel: 0, enhanceDice: '1d6' });
    t.do(enhance, 6);
    t.do({ type: 'editSheet', target: 'hero', sheet: smith });
    expect(unwrap(statsOf(t.state(), 'hero')).attributes).toMatchObject({ str: 16, dex: 10 });
  });

  it('cannot be set in combat', () => {
    expect(fight([hero({ equipment: [sword], items: [stone] }), orc()]).refusal({ ...enhance, townLevel: 9 })).toBe(
      'inCombat',
    );
  });
});

describe('an item that joins a stack', () => {
  const grant = (item) => ({ type: 'grantItem', target: 'ally', item });

  it('fits in a full pack', () => {
    const others = Array.from({ length: 199 }, (_, i) => ({ id: `pebble ${i}`, weight: 0 }));
    const t = scene([hero({ items: [potion] }), ally({ items: [potion, ...others] })]);
    t.do(grant(potion));
    t.do(give('potion'));
    expect(t.actor('ally').items[0].quantity).toBe(3);
    expect(t.refusal(grant({ id: 'rope', weight: 0 }))).toBe('tooManyEntries');
  });
});
