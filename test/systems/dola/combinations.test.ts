import { createCharacter } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import {
  ally,
  bolt,
  bow,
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
  sword,
} from './fixtures.js';

const attack = { type: 'attack', actor: 'hero', targets: ['orc'] };
const useSkill = (skill, more?) => ({ type: 'useSkill', actor: 'hero', skill, ...more });
const guard = { id: 'guard', status: { id: 'guarded', turns: 1 } };
const guarded = { type: 'applyStatus', target: 'hero', status: guard.status };
const spear = { id: 'spear', slot: 'hand', attack: { damage: '1d6', range: 2 } };

describe('an attack that names no weapon', () => {
  it.each([
    ['the one in hand', [sword], 1, 'sword'],
    ['the first in hand', [dagger, spear], 1, 'dagger'],
    ['the first that reaches', [dagger, spear], 2, 'spear'],
    ['none from the pack', [{ ...sword, equipped: false }], 1, null],
    ['no shield', [shield], 1, null],
  ])('uses %s', (_, equipment, x, using) => {
    const t = fight([hero({ equipment, position: [0, 0] }), orc({ position: [x, 0] })]);
    t.do(attack, 2);
    expect(t.event('attackRolled').using).toBe(using);
  });

  it('is refused if none reaches', () => {
    const t = fight([hero({ equipment: [dagger, spear], position: [0, 0] }), orc({ position: [3, 0] })]);
    expect(t.refusal(attack)).toBe('outOfRange');
  });

  it('is a punch if it says so, which wears nothing', () => {
    const t = fight([hero({ equipment: [sword], attributes: { str: 30 } }), orc()]);
    expect(t.refusal({ ...punch, using: 'sword' })).toBe('weaponAndUnarmed');
    t.do(punch, 1);
    expect([t.has('orc').hp, t.has('hero').sword]).toEqual([19, 3]);
  });
});

describe('a fumble', () => {
  const cleave = { id: 'cleave', attack: { damage: '1' } };
  const shoot = { id: 'shoot', attack: { kind: 'ranged', damage: '1' } };
  const wand = { id: 'wand', slot: 'hand', durability: 5, skills: [{ ...cleave, id: 'zap' }] };
  const worn = (t) => t.events.filter(({ type }) => type === 'durabilityLost').map(({ item }) => item);

  it.each([
    ['cleave', [sword], ['sword']],
    ['cleave', [bow], []],
    ['shoot', [bow], ['bow']],
    ['shoot', [sword], []],
    ['zap', [spear, wand], ['wand']],
  ])('with the skill %s wears the weapon of its kind, or the item that grants it', (skill, equipment, items) => {
    const t = fight([hero({ equipment, skills: [cleave, shoot] }), orc()]);
    t.do(useSkill(skill, { targets: ['orc'] }), 1);
    expect(worn(t)).toEqual(items);
  });

  const hat = { id: 'hat', slot: 'head' };
  it.each([
    ['armour in any slot', [{ ...mail, slot: 'body' }], ['mail']],
    ['armour in none', [{ id: 'mail', hp: 6 }], ['mail']],
    ['armour before a hat', [hat, mail], ['mail']],
    ['a shield before a hat', [hat, shield], ['shield']],
    ['a hat if the armour never wears', [{ ...mail, durability: null }, hat], ['hat']],
    ['no weapon', [sword], []],
    ['nothing in the pack', [{ ...mail, equipped: false }], []],
  ])('on a defence or a save wears %s', (_, equipment, items) => {
    for (const command of [punch, useSkill('hex', { targets: ['orc'] })]) {
      const t = fight([hero({ skills: [{ id: 'hex', spell: { save: 'con' } }] }), orc({ npc: false, equipment })]);
      t.do(command, 10, 1);
      expect(worn(t)).toEqual(items);
    }
  });

  it('that breaks the armour with the last HP defeats its wearer, and ends the combat', () => {
    const t = fight([hero(), orc({ npc: false, currentHp: 0, equipment: [{ ...mail, durability: 1 }] })]);
    t.do(punch, 10, 1);
    expect(t.types().slice(-3)).toEqual(['itemDestroyed', 'defeated', 'combatEnded']);
  });
});

describe('the HP of armour', () => {
  const regrowth = { id: 'regrowth', effects: [{ type: 'regeneration', amount: '8' }] };
  const balm = { id: 'balm', triggers: [{ on: 'turnStart', to: 'self', heal: '8' }] };
  const wounded = (more?, rules?) =>
    scene(
      [
        hero({ currentHp: 19, equipment: [{ ...mail, currentHp: 0 }], skills: [mend], items: [potion], ...more }),
        orc(),
      ],
      rules,
    );
  const start = { type: 'startCombat' };

  it.each([
    ['a skill', {}, useSkill('mend'), [8]],
    ['an item', {}, { type: 'useItem', actor: 'hero', item: 'potion' }, [4, 4]],
    ['regeneration', { statuses: [regrowth] }, start, [19, 2]],
    ['a trigger', { features: [balm] }, start, [19, 2]],
  ])('are not refilled by %s, unless a house rule says so', (_, more, command, faces) => {
    const hp = [undefined, { healEquipment: true }].map((rules) => {
      const t = wounded(more, rules);
      t.do(command, ...faces);
      return t.has('hero').hp;
    });
    expect(hp).toEqual([20, 26]);
  });

  it.each([
    ['a short rest', { type: 'rest' }, 19, 2],
    ['a repair', { type: 'rest', repair: [{ actor: 'hero', equipment: 'mail' }] }, 25, 1],
    ['a long rest', { type: 'rest', kind: 'long' }, 26, 2],
  ])('after %s', (_, command, hp, durability) => {
    const t = wounded();
    t.do(command);
    expect(t.has('hero')).toMatchObject({ hp, mail: durability });
  });

  it('do not come back by taking it off and putting it on', () => {
    const t = wounded();
    t.do({ type: 'equip', actor: 'hero', remove: ['mail'] });
    t.do({ type: 'equip', actor: 'hero', wear: ['mail'] });
    expect(t.has('hero').hp).toBe(19);
  });
});

describe('a rest', () => {
  it.each([
    ['sleep 180, watch 600, sleep 180', false],
    ['sleep 180, watch 120, sleep 180', true],
    ['sleep 180, watch 121, sleep 180', false],
    ['watch 600, sleep 360', true],
    ['sleep 360, watch 600', true],
    ['watch 100, sleep 300, watch 60, sleep 60, watch 600', true],
    ['sleep 300, watch 600, sleep 360', true],
    ['sleep 240, fight 60, sleep 240', true],
    ['sleep 240, fight 30, sleep 120, cast 31, sleep 240', false],
    ['sleep 480, fight 600', true],
  ])('of %s is a long one: %s', (text, isLong) => {
    const log = text
      .split(', ')
      .map((entry) => ({ activity: entry.split(' ')[0], minutes: Number(entry.split(' ')[1]) }));
    const t = scene([hero()]);
    if (isLong) expect(t.do({ type: 'rest', kind: 'long', log })[0].type).toBe('rested');
    else expect(t.refusal({ type: 'rest', kind: 'long', log })).toMatch(/^longRest/);
  });

  it("is the party's, and leaves the slain where they lie", () => {
    const t = scene([hero({ currentHp: 0 }), orc({ currentHp: 0 })]);
    t.do({ type: 'rest', kind: 'long' });
    expect([t.has('hero').hp, t.has('orc').hp]).toEqual([20, 0]);
    t.do({ type: 'rest', kind: 'long', who: ['orc'] });
    expect(t.has('orc').hp).toBe(20);
  });

  it("is everyone's in a game without a party", () => {
    const t = scene([orc({ currentHp: 1 })]);
    t.do({ type: 'rest', kind: 'long' });
    expect(t.has('orc').hp).toBe(20);
  });
});

describe('a status of one turn', () => {
  const improvise = { type: 'improvise', actor: 'hero', description: 'shouts' };
  const prepare = { type: 'prepare', actor: 'hero', skill: 'bolt' };
  const reflex = { id: 'reflex', triggers: [{ on: 'miss', to: 'self', status: guard.status }] };

  it.each([
    ["with its bearer's action", [useSkill('guard')], 2],
    ['from an item', [{ type: 'useItem', actor: 'hero', item: 'charm' }], 2],
    ['from a trigger of that action', [{ ...punch, bonus: -50 }], 2],
    ['after the action', [improvise, guarded], 2],
    ['before the action', [guarded, improvise], 1],
    ['after a move alone', [{ type: 'move', actor: 'hero' }, guarded], 1],
    ['after a preparation that is then cancelled', [prepare, guarded, { type: 'cancelPreparation', actor: 'hero' }], 1],
  ])('that comes %s', (_, commands, endings) => {
    const items = [{ id: 'charm', use: { status: guard.status } }];
    const t = fight([hero({ skills: [guard, { ...bolt, prepare: 1 }], items, features: [reflex] }), orc()]);
    for (const command of commands) t.submit(command);
    expect(t.actor('hero').statuses[0].turns).toBe(1);
    let rounds = 0;
    for (; t.statuses('hero').length > 0; rounds++) t.nextRound();
    expect(rounds).toBe(endings);
  });

  it('is told as one turn', () => {
    const t = fight([hero({ skills: [guard] }), orc()]);
    t.do(useSkill('guard'));
    expect(t.event('statusApplied').turns).toBe(1);
  });

  it('from before the combat ends with the first turn', () => {
    const t = scene([hero({ skills: [guard] }), orc()]);
    t.do(useSkill('guard'));
    t.do({ type: 'startCombat' }, 19, 2);
    t.do(END);
    expect(t.statuses('hero')).toEqual([]);
  });

  it('has its like in a timed modifier', () => {
    const t = fight([hero(), orc()]);
    t.do(improvise);
    t.do({ type: 'addModifier', target: 'hero', name: 'cover', value: 2, turns: 1 });
    t.nextRound();
    expect(t.actor('hero').modifiers).toEqual([{ name: 'cover', value: 2, turns: 1 }]);
    t.nextRound();
    expect(t.actor('hero').modifiers).toEqual([]);
  });
});

describe("a group's turn", () => {
  const ill = [{ id: 'ill', turns: 2 }];
  function group() {
    const t = scene([
      hero({ group: 'g', owner: 'ann', statuses: ill }),
      ally({ group: 'g', owner: 'bob', statuses: ill }),
      imp({ side: 'party', group: 'g', owner: 'bob' }),
      orc(),
    ]);
    t.do({ type: 'startCombat' }, 19, 2);
    return t;
  }
  const turnsLeft = (t) => ['hero', 'ally'].map((id) => t.actor(id).statuses[0].turns);

  it.each([END, { ...END, actor: 'ally' }])("ends only for the player's own actors, with %o", (command) => {
    const t = group();
    t.submit(command, { seat: 'bob' });
    expect([t.turn(), turnsLeft(t)]).toEqual([['hero'], [2, 1]]);
    expect(t.refusal({ ...punch, actor: 'ally' })).toBe('notYourTurn');
    expect(t.refusal(END, { seat: 'bob' })).toBe('notYours');
    t.submit(END, { seat: 'ann' });
    expect([t.turn(), turnsLeft(t)]).toEqual([['orc'], [1, 1]]);
  });

  it('ends for all by the GM', () => {
    const t = group();
    t.submit(END, { seat: 'ann' });
    t.do(END);
    expect([t.turn(), turnsLeft(t)]).toEqual([['orc'], [1, 1]]);
  });

  it('does not wait for a member who has fallen, withdrawn or left', () => {
    for (const command of [{ type: 'adjust', hp: -99 }, { type: 'withdraw' }, { type: 'leave' }]) {
      const t = group();
      t.do({ ...command, target: 'hero' });
      t.submit(END, { seat: 'bob' });
      expect(t.turn()).toEqual(['orc']);
    }
  });
});

describe('a natural 20', () => {
  const lucky = { id: 'lucky', gain: { on: 'natural20', count: 1 } };
  const check = { type: 'check', actor: 'hero', attribute: 'str' };
  const improvise = { ...check, type: 'improvise', description: 'juggles' };
  const request = { type: 'requestCheck', who: ['hero'], attribute: 'str', difficulty: 5 };

  it.each([
    ['a free check', scene, [check], false],
    ['a free check in combat', fight, [check], false],
    ['an improvised action outside combat', scene, [improvise], false],
    ['an improvised action in combat', fight, [improvise], true],
    ["a check with the GM's difficulty", scene, [{ ...check, difficulty: 5 }], true],
    ['a requested check', scene, [request, check], true],
  ])('on %s', (_, begin, commands, counts) => {
    const t = begin([hero({ features: [lucky] }), orc()]);
    for (const command of commands) t.submit(command, { dice: () => 20 });
    expect(t.actor('hero').features[0].held).toBe(counts);
  });
});

it('a player cannot give to another side, and so cannot test its CON', () => {
  const t = scene([hero({ owner: 'ann', items: [potion] }), ally(), orc()]);
  const give = (target) => ({ type: 'give', actor: 'hero', target, item: 'potion' });
  expect(t.refusal(give('orc'), { seat: 'ann' })).toBe('gmOnly');
  expect(t.submit(give('ally'), { seat: 'ann' })[0].type).toBe('itemGiven');
});

it('a new character is no NPC, and has at most 30 HP and MP', () => {
  const codes = (more, rules?) => {
    const { left } = createCharacter(hero(more), rules);
    return left ? (left.problems ?? [left]).map(({ code }) => code) : [];
  };
  expect(codes({ hp: 30, mp: 30, equipment: [mail] })).toEqual([]);
  expect(codes({ hp: 31, mp: 31, npc: true })).toEqual(['npcCharacter', 'tooMuchHp', 'tooMuchMp']);
  expect(codes({ hp: 50, mp: 50 }, { maxStartingHp: 50, defaultMp: 50 })).toEqual([]);
});
