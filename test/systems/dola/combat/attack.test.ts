import { choices } from 'trpg-rules';
import { describe, expect, it } from 'vitest';
import {
  ally,
  bolt,
  bow,
  cast,
  dagger,
  END,
  fight,
  hero,
  imp,
  mail,
  mend,
  orc,
  potion,
  punch,
  scene,
  shield,
  swing,
  sword,
} from '../fixtures.js';

describe('an attack', () => {
  it('at range is INT against WIS, within any stated range', () => {
    const archer = hero({ attributes: { int: 14 }, equipment: [bow], position: [0, 0] });
    const t = fight([archer, orc({ attributes: { wis: 13 }, position: [4, 4] }), imp({ position: [5, 0] })]);
    const shot = { ...swing, using: 'bow' };
    expect(t.refusal({ ...shot, targets: ['imp'] })).toBe('outOfRange');
    expect(t.refusal(punch)).toBe('outOfRange');
    t.do(shot, 9, 5);
    expect([t.event('attackRolled').total, t.event('defenceRolled').total, t.has('orc').hp]).toEqual([23, 23, 15]);
  });

  it('that ties with a defender of the party misses', () => {
    const t = fight([orc(), hero()]);
    t.do({ type: 'attack', actor: 'orc', targets: ['hero'] }, 10);
    expect(t.types().at(-1)).toBe('missed');
  });

  it('that ties between allies hits', () => {
    const t = fight([hero(), ally(), orc()]);
    t.do({ ...punch, targets: ['ally'] }, 10, 10);
    expect(t.has('ally').hp).toBe(19);
  });

  it('deals 1 unarmed, or what the house rule says', () => {
    const t = fight([hero(), orc()], { unarmedDamage: '1d2+1' });
    t.do(punch, 15, 2);
    expect(t.event('damageRolled')).toMatchObject({
      faces: [2],
      modifiers: [{ source: 'notation', value: 1 }],
      total: 3,
    });
  });

  it('never deals less than 0, and nothing extra on a natural 20', () => {
    const t = fight([hero({ equipment: [{ ...sword, attack: { damage: '1d4-3' } }] }), orc()]);
    t.do(swing, 20, 1);
    expect([t.event('attackRolled').natural20, t.event('damageRolled').total, t.has('orc').hp]).toEqual([true, 0, 20]);
  });

  it('takes advantage on either side', () => {
    const t = fight([hero(), orc({ npc: false })]);
    t.do({ ...punch, advantage: true, targetDisadvantage: true }, 2, 9, 18, 8);
    expect(t.has('orc').hp).toBe(19);
  });

  it("rolls the attacker's die, each defender's, and then damage once", () => {
    const scythe = { ...sword, attack: { damage: '1d10', maxTargets: 2 } };
    const t = fight([hero({ equipment: [scythe] }), orc({ npc: false }), imp({ npc: false })]);
    t.do({ ...swing, targets: ['orc', 'imp'] }, 10, 15, 5, 7);
    expect([t.has('orc').hp, t.has('imp').hp]).toEqual([20, 13]);
  });

  it.each([
    [{ using: 'axe' }, 'unknownItem'],
    [{ using: 'mail' }, 'notAWeapon'],
    [{ using: 'dagger' }, 'notEquipped'],
    [{ targets: ['hero'] }, 'selfTarget'],
    [{ targets: ['imp'] }, 'targetDefeated'],
    [{ targets: ['nobody'] }, 'unknownActor'],
    [{ targets: ['orc', 'imp'] }, 'tooManyTargets'],
    [{ actor: 'orc', targets: ['hero'] }, 'notYourTurn'],
  ])('with %j is refused as %s', (change, code) => {
    const t = fight([hero({ equipment: [sword, mail], items: [dagger] }), orc(), imp()]);
    t.hurt('imp', 20);
    expect(t.refusal({ ...swing, ...change })).toBe(code);
  });
});

describe('a fumble', () => {
  it('is no automatic miss, and breaks the weapon only after the blow', () => {
    const t = fight([hero({ attributes: { str: 19 }, equipment: [dagger] }), orc()]);
    t.do({ ...swing, using: 'dagger' }, 1, 4);
    expect([t.has('orc').hp, t.items('hero')]).toEqual([16, []]);
    expect(t.types().slice(-3)).toEqual(['damaged', 'durabilityLost', 'itemDestroyed']);
  });

  it('counts on the kept die only', () => {
    const t = fight([hero({ equipment: [sword] }), orc()]);
    t.do({ ...swing, advantage: true }, 1, 2);
    expect(t.has('hero').sword).toBe(3);
    t.nextRound();
    t.do({ ...swing, disadvantage: true }, 1, 20);
    expect(t.has('hero').sword).toBe(2);
  });

  it('in defence or on a save wears the first armour or shield, which takes its HP with it', () => {
    const t = fight([hero({ skills: [bolt] }), orc({ npc: false, equipment: [dagger, { ...mail, hp: 10 }, shield] })]);
    t.do(punch, 10, 1);
    expect(t.has('orc')).toMatchObject({ hp: 32, dagger: 1, mail: 1, shield: 2 });
    t.nextRound();
    t.do(cast, 10, 1, 1, 1, 1, 1);
    expect(t.has('orc')).toEqual({ hp: 23, mp: 10, dagger: 1, shield: 2 });
    t.nextRound();
    t.do(punch, 10, 1);
    expect(t.has('orc').shield).toBe(1);
  });

  it('in defence passes over what is in the pack, what never wears, and what is no armour', () => {
    const equipment = [
      { ...mail, id: 'spare', equipped: false },
      { ...mail, durability: null },
      { id: 'hat', durability: 2 },
      shield,
    ];
    const t = fight([hero(), orc({ npc: false, equipment })], { fumbleOn: 2 });
    t.do(punch, 10, 2);
    expect(t.has('orc')).toMatchObject({ spare: 2, hat: 2, shield: 1 });
  });

  it('with a skill wears the item that grants it', () => {
    const bash = { id: 'bash', attack: { damage: '1' } };
    const t = fight([hero({ equipment: [{ ...shield, skills: [bash] }] }), orc()]);
    t.do({ ...cast, skill: 'bash' }, 1);
    expect(t.has('hero').shield).toBe(1);
  });

  it('wears armour that is spelt armor', () => {
    const t = fight([hero(), orc({ npc: false, equipment: [{ ...mail, slot: 'armor' }] })]);
    t.do(punch, 10, 1);
    expect(t.has('orc').mail).toBe(1);
  });

  it('follows the house rules', () => {
    const t = fight([hero({ equipment: [sword] }), orc()], { fumbleOn: 2, fumbleWear: 2 });
    t.do(swing, 2);
    expect(t.has('hero').sword).toBe(1);
  });
});

describe('a spell', () => {
  const mage = hero({ skills: [bolt] });

  it("shares the caster's roll and the damage roll among its targets, and rounds half down", () => {
    const t = fight([mage, orc({ npc: false }), imp({ npc: false })]);
    t.do({ ...cast, targets: ['orc', 'imp'] }, 10, 11, 10, 4, 4, 4, 3);
    expect([t.has('orc').hp, t.has('imp').hp, t.has('hero').mp]).toEqual([13, 5, 8]);
    expect(t.types().filter((type) => type === 'hit')).toHaveLength(2);
  });

  it('may round half up, and be saved against a flat INT', () => {
    const t = fight([mage, orc({ npc: false })], { halfDamage: 'up', spellTarget: 'flat' });
    t.do(cast, 2, 4, 4, 4, 3);
    expect([t.event('spellRolled').total, t.has('orc').hp]).toEqual([10, 12]);
  });

  it("from an NPC is saved against INT + 10, and the party's tie saves", () => {
    const t = fight([orc({ skills: [bolt] }), hero()]);
    t.do({ ...cast, actor: 'orc', targets: ['hero'] }, 10, 2, 2, 2, 2);
    expect([t.event('spellRolled').total, t.has('hero').hp]).toEqual([20, 16]);
  });

  it('puts its status only on those who fail to save', () => {
    const hex = { id: 'bolt', spell: { save: 'wis', status: { id: 'cursed' } } };
    const t = fight([hero({ skills: [hex] }), orc(), imp({ attributes: { wis: 11 } })]);
    t.do({ ...cast, targets: ['orc', 'imp'] }, 10);
    expect([t.statuses('orc'), t.statuses('imp')]).toEqual([['cursed'], []]);
  });

  it("takes the caster's circumstances, is saved by its own attribute, and may use the last MP", () => {
    const curse = { ...bolt, spell: { damage: '2', save: 'con' } };
    const t = fight([hero({ skills: [curse], mp: 2 }), orc({ attributes: { con: 17 } })]);
    t.do({ ...cast, advantage: true, bonus: 2 }, 3, 9);
    expect([t.event('spellRolled').total, t.event('saveRolled').total, t.has('hero').mp]).toEqual([21, 27, 0]);
  });

  it('needs its MP and a target', () => {
    expect(fight([hero({ skills: [bolt], mp: 1 }), orc()]).refusal(cast)).toBe('notEnoughMp');
    expect(fight([mage, orc()]).refusal({ ...cast, targets: undefined })).toBe('needsTarget');
  });

  it('has a damage type that effects react to', () => {
    const features = [{ id: 'icy', effects: [{ type: 'damageDealt', value: 2, on: ['cold'] }] }];
    const effects = [
      { type: 'damageTaken', percent: 50, value: -1, on: ['cold'] },
      { type: 'damageTaken', percent: 0, on: ['fire'] },
    ];
    const t = fight([{ ...mage, features }, orc({ statuses: [{ id: 'furry', effects }] })]);
    t.do(cast, 15, 3, 3, 3, 3);
    expect(t.event('damaged')).toMatchObject({
      amount: 6,
      modifiers: [{ source: 'status', name: 'furry', value: -8 }],
    });
  });
});

describe('hit points', () => {
  it('go from the pools in sheet order and then from the actor, and an empty pool breaks nothing', () => {
    const t = scene([hero({ equipment: [shield, mail] })]);
    t.hurt('hero', 11);
    expect(t.event('damaged').absorbed).toEqual([
      { item: 'shield', amount: 3 },
      { item: 'mail', amount: 6 },
    ]);
    expect([t.actor('hero').hp, t.has('hero')]).toEqual([18, { hp: 18, mp: 10, shield: 2, mail: 2 }]);
  });

  it('of an item in the pack take no damage and no healing', () => {
    const t = scene([hero({ equipment: [shield], items: [mail], skills: [mend] })]);
    t.hurt('hero', 5);
    t.do({ type: 'equip', actor: 'hero', hands: [] });
    t.do({ type: 'useSkill', actor: 'hero', skill: 'mend' }, 8);
    expect([t.actor('hero').hp, t.actor('hero').items.map(({ hp }) => hp)]).toEqual([20, [0, 6]]);
  });

  it('are refilled in the pools by the GM and by a long rest, whatever healEquipment says', () => {
    for (const command of [
      { type: 'adjust', target: 'hero', hp: 9 },
      { type: 'rest', kind: 'long' },
    ]) {
      const t = scene([hero({ equipment: [mail] })], { healEquipment: false });
      t.hurt('hero', 7);
      t.do(command);
      expect(t.event('healed')).toMatchObject({ amount: 7, hp: 26 });
    }
  });

  it.each([
    [true, 26],
    [false, 20],
  ])('are healed up to the maximum, with healEquipment %s', (healEquipment, hp) => {
    const t = scene([hero({ equipment: [mail], skills: [mend] })], { healEquipment });
    t.hurt('hero', 7);
    t.do({ type: 'useSkill', actor: 'hero', skill: 'mend' }, 8);
    expect(t.has('hero')).toMatchObject({ hp, mp: 7 });
  });

  it('at 0 mean defeat, until a potion gets the actor up for its next turn', () => {
    const t = fight([hero({ items: [{ ...potion, quantity: 2 }] }), ally(), orc()]);
    t.hurt('ally', 99);
    expect(t.summary('ally').defeated).toBe(true);
    t.do({ type: 'useItem', actor: 'hero', item: 'potion', target: 'ally' }, 2, 3);
    expect([t.types().at(-1), t.has('ally').hp, t.actor('hero').items[0].quantity]).toEqual(['revived', 5, 1]);
    t.do(END);
    expect(t.turn()).toEqual(['ally']);
  });
});

describe('an item in use', () => {
  it('may restore MP and cure, and is used up', () => {
    const tea = { id: 'tea', use: { restoreMp: '1d4', cures: ['ill', 'absent'] } };
    const t = scene([hero({ items: [tea, sword], statuses: [{ id: 'ill' }] })]);
    t.do({ type: 'adjust', target: 'hero', mp: -2 });
    t.do({ type: 'useItem', actor: 'hero', item: 'tea' }, 4);
    expect([t.has('hero').mp, t.statuses('hero'), t.items('hero')]).toEqual([10, [], ['sword']]);
    expect(t.refusal({ type: 'useItem', actor: 'hero', item: 'sword' })).toBe('notUsable');
  });

  it('may be thrown at as many targets as it takes, all of whom it surprises', () => {
    const bomb = { id: 'bomb', use: { spell: { damage: '1d6', maxTargets: 2 } } };
    const t = scene([hero({ items: [bomb] }), orc(), imp()]);
    const use = { type: 'useItem', actor: 'hero', item: 'bomb', targets: ['orc', 'imp'] };
    expect(choices(t.game)).toContainEqual(use);
    expect(t.refusal({ ...use, target: 'orc' })).toBe('targetAndTargets');
    t.do(use, 5, 3, 2, 1);
    expect([t.has('orc').hp, t.has('imp').hp, t.items('hero')]).toEqual([15, 15, []]);
    expect(t.events.filter(({ type }) => type === 'surprised').map(({ actor }) => actor)).toEqual(use.targets);
  });

  it('that was equipped takes its CON with it', () => {
    const charm = { id: 'charm', weight: 0, bonuses: { con: 2 }, use: { heal: '1' } };
    const t = scene([hero({ equipment: [charm], items: [{ id: 'anvil', weight: 12 }] })]);
    t.do({ type: 'useItem', actor: 'hero', item: 'charm' });
    expect(t.event('overloaded')).toMatchObject({ load: 12, capacity: 10 });
  });

  it('reaches only a neighbour unless it says otherwise', () => {
    const t = scene([hero({ items: [potion], position: [0, 0] }), ally({ position: [2, 0] })]);
    expect(t.refusal({ type: 'useItem', actor: 'hero', item: 'potion', target: 'ally' })).toBe('outOfRange');
  });
});
