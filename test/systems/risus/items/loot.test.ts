import { createCharacter } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { ally, fight, hero, item, mage, orc, scene, swing, trait, wolf } from '../fixtures.js';

const sword = item('fire sword', { attack: 2 }, { inflicts: 'burning' });
const coins = (quantity) => ({ name: 'coin', quantity });
const handle = (type, name, more?) => ({ type, actor: 'hero', item: name, ...more });

describe('loot', () => {
  it('is granted onto a pile, and given or discarded by number', () => {
    const t = scene([hero({ items: [coins(2)] }), ally()]);
    t.do({ type: 'grantItem', target: 'hero', item: coins(10) });
    t.do(handle('give', 'coin', { target: 'ally', quantity: 5 }));
    t.do(handle('discard', 'coin', { quantity: 3 }));
    expect([t.actor('hero').items, t.actor('ally').items]).toEqual([[coins(4)], [coins(5)]]);
    expect(t.failure(handle('discard', 'coin', { quantity: 5 }))).toMatchObject({
      code: 'tooFewItems',
      params: { count: 4 },
    });
  });

  it('is only for the GM to grant, or to give to another side', () => {
    const t = scene([hero({ owner: 'p', items: [coins(2)] }), orc()]);
    const commands = [{ type: 'grantItem', target: 'hero', item: sword }, handle('give', 'coin', { target: 'orc' })];
    expect(commands.map((command) => t.refusal(command, { seat: 'p' }))).toEqual(['gmOnly', 'gmOnly']);
    expect(t.do(commands[1])[0].type).toBe('itemGiven');
  });

  it('with a penalty is discarded without the action once it is stowed', () => {
    const t = fight([hero({ items: [item('idol', { attack: -1 }, { stowed: true })] }), orc()]);
    t.do(handle('discard', 'idol'));
    expect(t.actor('hero').spent).toBe(false);
  });

  it('is not used up on a defeated summon', () => {
    const summoned = [{ id: 'golem', name: 'golem', paidWith: 'call', traits: [trait('fist', 2, { current: 0 })] }];
    const t = scene([hero({ items: [{ name: 'potion', heals: 2 }] }), mage({ side: 'foes', summoned })]);
    expect(t.refusal(handle('useItem', 'potion', { target: 'golem' }))).toBe('nothingToCure');
  });

  it('never keeps its new carrier from attacking', () => {
    const cursed = { name: 'idol', inflicts: 'curse' };
    const t = fight([ally({ items: [cursed] }), hero(), orc()]);
    expect(t.refusal({ type: 'grantItem', target: 'hero', item: cursed })).toBe('unknownStatus');
    t.do({ type: 'give', actor: 'ally', target: 'hero', item: 'idol' });
    expect(t.do(swing, 2, 2, 2)[0].total).toBe(6);
  });
});

describe('a stowed item', () => {
  it('gives no bonus and inflicts nothing, and in combat takes an action to take out', () => {
    const t = scene([hero({ items: [sword] }), orc()]);
    t.do(handle('stow', sword.name));
    expect(t.refusal(handle('stow', sword.name))).toBe('alreadyStowed');
    t.do({ type: 'startCombat' });
    t.do(swing, 2, 2, 2);
    expect(t.state().attacks).toMatchObject([{ total: 6, inflicts: [] }]);
    expect(t.refusal(handle('unstow', sword.name))).toBe('actionSpent');
    t.do({ type: 'endCombat' });
    t.do(handle('unstow', sword.name));
    expect([t.actor('hero').items, t.refusal(handle('unstow', sword.name))]).toEqual([[sword], 'notStowed']);
  });

  it.each(['stow', 'discard'])("is free to %s on one's own turn, unless that ends a penalty", (type) => {
    const plate = { name: 'plate', bonuses: { defend: 2, attack: -2 } };
    const t = scene([hero({ items: [sword, plate, coins(1)] }), orc()]);
    t.do({ type: 'startCombat', first: 'foes' });
    expect(t.refusal(handle(type, sword.name))).toBe('notYourTurn');
    t.do({ type: 'endTurn' });
    t.do(handle(type, sword.name));
    expect(t.asked()).toEqual(['turn hero']);
    t.do(handle(type, 'plate'));
    expect(t.refusal(swing)).toBe('actionSpent');
    expect(t.do(handle(type, 'coin'))).toHaveLength(1);
  });

  it('does not split a pile into two that both count', () => {
    const t = scene([hero({ items: [{ ...sword, stowed: true }] }), ally({ items: [sword] })]);
    t.do({ type: 'give', actor: 'ally', target: 'hero', item: sword.name });
    expect(t.actor('hero').items).toEqual([{ ...sword, stowed: true, quantity: 2 }]);
  });
});

describe('an item that heals', () => {
  const potion = { name: 'potion', heals: 2, quantity: 2 };

  it('gives back dice to allocate, and is not wasted on the unhurt', () => {
    const t = scene([hero({ items: [potion] })]);
    expect(t.refusal(handle('useItem', 'potion'))).toBe('nothingToCure');
    t.adjust('hero', { sword: -2, wit: -1 });
    t.do(handle('useItem', 'potion'));
    t.do({ type: 'allocate', actor: 'hero', dice: { sword: 2 } });
    expect([t.has('hero'), t.actor('hero').items[0].quantity]).toEqual([{ sword: 3, wit: 2 }, 1]);
  });

  it('does not tell by a refusal whether a foe is hurt', () => {
    const t = scene([hero({ items: [potion] }), orc()]);
    expect(t.do(handle('useItem', 'potion', { target: 'orc' }))).toHaveLength(1);
  });
});

describe('a new character', () => {
  const use = 'Described.';
  const problems = (more) => {
    const { left } = createCharacter(hero({ traits: [], ...more }));
    return (left?.problems ?? (left ? [left] : [])).map(({ code, path }) => `${code} ${path.join('.')}`);
  };

  it.each([{ inflicts: 'petrification' }, { cures: ['poison'] }, { heals: 1 }])(
    'describes an item with %j',
    (effect) => {
      const pebble = { name: 'pebble', ...effect };
      expect([problems({ items: [pebble] }), problems({ items: [{ ...pebble, use }] })]).toEqual([
        ['needsUse items.0.use'],
        [],
      ]);
    },
  );

  it('names no status that is not defined, anywhere', () => {
    const traits = [trait('hex', 1, { use, inflicts: 'curse' })];
    const items = [{ name: 'idol', use, inflicts: 'curse', cures: ['curse'] }];
    expect(problems({ traits, items, pets: [{ ...wolf, traits }], summons: [{ name: 'imp', traits }] })).toEqual(
      [
        'traits.0.inflicts',
        'summons.0.traits.0.inflicts',
        'items.0.inflicts',
        'items.0.cures.0',
        'pets.0.traits.0.inflicts',
      ].map((path) => `unknownStatus ${path}`),
    );
  });

  it('describes a summon that inflicts a status', () => {
    const summons = [{ name: 'basilisk', traits: [trait('gaze', 1, { inflicts: 'petrification' })] }];
    expect(problems({ summons })).toEqual(['needsUse summons.0.use']);
  });

  it('brings nothing that no budget pays for', () => {
    const modifiers = [{ name: 'gift', value: 9 }];
    const pets = [{ id: 'cat', name: 'cat', modifiers, summons: mage().summons }];
    expect(problems({ modifiers, conjured: [{ name: 'blade', bonus: 9, paidWith: 'x' }], pets })).toEqual(
      ['modifiers', 'conjured', 'pets.0.modifiers', 'pets.0.summons'].map((path) => `notAtCreation ${path}`),
    );
  });
});

it('a granted item cures only statuses that are defined', () => {
  const t = scene([hero(), orc()]);
  const grant = { type: 'grantItem', target: 'hero', item: { name: 'charm', cures: ['poison', 'curse'] } };
  expect(t.failure(grant)).toMatchObject({ code: 'unknownStatus', path: ['item', 'cures', 1] });
  t.do({ type: 'defineStatus', status: { id: 'curse', effects: [] } });
  expect(t.do(grant)[0].type).toBe('itemGranted');
});
