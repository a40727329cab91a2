import { createGame, unwrap } from 'trpg-rules';
import { createCharacter, dola, statsOf } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { ally, bolt, cast, dagger, fight, hero, mail, mend, orc, punch, scene, shield, sword } from '../fixtures.js';

const blank = { id: 'a', name: 'A', side: 'party' };
const problems = ({ left }) => (left.problems ?? [left]).map(({ code, path }) => `${code} ${path.join('.')}`);

describe('creation', () => {
  it('spends up to 14 points on attributes that start at 8, and picks two skills', () => {
    const legal = { ...blank, attributes: { str: 16, dex: 14 }, skills: [bolt, mend] };
    expect(unwrap(createCharacter(legal))).toEqual(legal);
  });

  it('reports every breach at once', () => {
    const skills = [bolt, mend, { id: 'third' }];
    const greedy = { ...blank, attributes: { str: 23, cha: 7 }, skills, items: [{ id: 'anvil', weight: 9 }] };
    expect(problems(createCharacter(greedy))).toEqual([
      'attributeTooLow attributes.cha',
      'tooManyPoints attributes',
      'tooManySkills skills',
      'overweight items',
    ]);
    const lenient = { baseAttribute: 7, attributePoints: 16, startingSkills: 3, carryPerCon: 2 };
    expect(createCharacter(greedy, lenient)._tag).toBe('Right');
    expect(scene([greedy]).actor('a').sheet.attributes.str).toBe(23);
  });

  it('allows not one point more, but a load of exactly CON', () => {
    expect(problems(createCharacter({ ...blank, attributes: { str: 23 } }))).toEqual(['tooManyPoints attributes']);
    expect(createCharacter({ ...blank, items: [{ id: 'anvil', weight: 8 }] })._tag).toBe('Right');
  });

  it('takes attributes, weight and durability from the house rules where the sheet states none', () => {
    const rules = { baseAttribute: 6, defaultWeight: 2, defaultDurability: 5 };
    expect(scene([{ ...blank, equipment: [{ id: 'hat', slot: 'head' }] }], rules).actor('a')).toMatchObject({
      sheet: { attributes: { wis: 6 } },
      items: [{ weight: 2, durability: 5 }],
    });
  });

  it('allows no more than the base movement', () => {
    expect(problems(createCharacter({ ...blank, movement: 3 }))).toEqual(['tooFast movement']);
    expect(createCharacter({ ...blank, movement: 3 }, { movement: 3 })._tag).toBe('Right');
  });

  it('reports the faults of the sheet and of the house rules at once', () => {
    expect(problems(createCharacter({ ...blank, hp: 0 }, { moves: 3 }))).toEqual([
      'notAnInteger hp',
      'unknownField rules.moves',
    ]);
  });

  it('gives 10 HP and 10 MP unless the sheet or a house rule says otherwise', () => {
    expect(scene([blank]).has('a')).toEqual({ hp: 10, mp: 10 });
    expect(scene([blank], { defaultHp: 7, defaultMp: 0 }).has('a')).toEqual({ hp: 7, mp: 0 });
  });

  it.each([
    [{ equipment: [{ ...sword, attack: { damage: '1d' } }] }, / equipment.0.attack.damage$/],
    [{ equipment: [sword], items: [sword] }, /^repeated items.0.id$/],
    [{ items: [{ id: 'hp' }] }, /^reservedItemId items.0.id$/],
    [{ items: [{ ...dagger, quantity: 2 }] }, /^equipmentStack items.0.quantity$/],
    [{ items: [{ id: 'rope', equipped: true }] }, /^notEquipment items.0.equipped$/],
    [
      {
        equipment: [
          { ...sword, equipped: true },
          { ...shield, equipped: true },
        ],
      },
      /^slotTaken equipment.1.equipped$/,
    ],
    [{ skills: [{ ...bolt, attack: { damage: '1' } }] }, /^attackAndSpell skills.0.spell$/],
    [{ attributes: { luck: 9 } }, /^unknownField attributes.luck$/],
  ])('names the field at fault in %j', (more, problem) => {
    expect(problems(createCharacter({ ...blank, ...more }))[0]).toMatch(problem);
  });

  it('equips as much of the equipment as fits, and none of the items', () => {
    const t = scene([hero({ equipment: [sword, shield], items: [mail] })]);
    expect(t.actor('hero').items.map((item) => item.equipped)).toEqual([true, false, false]);
  });

  it('takes a slotless item with bonuses for equipment, even with no HP', () => {
    const t = scene([hero({ equipment: [{ id: 'ring', hp: 0, bonuses: { cha: 1 } }] })]);
    expect(unwrap(statsOf(t.state(), 'hero')).attributes.cha).toBe(11);
  });

  it('refuses two actors on one cell', () => {
    const actors = [hero({ position: [1, 1] }), ally({ position: [1, 1] })];
    expect(problems(createGame(dola, { seed: 's', actors }))).toEqual(['cellOccupied actors.1.position']);
  });
});

describe('skills', () => {
  const learn = { type: 'learn', actor: 'hero', skill: mend, mentor: '青禾' };

  it('are learned from a mentor, once, and not in combat', () => {
    const t = scene([hero()]);
    expect(t.refusal({ type: 'useSkill', actor: 'hero', skill: 'mend' })).toBe('unknownSkill');
    expect(t.refusal({ ...learn, mentor: undefined })).toBe('missing');
    t.do(learn);
    t.do({ type: 'useSkill', actor: 'hero', skill: 'mend' }, 3);
    expect(t.refusal(learn)).toBe('skillKnown');
    expect(fight([hero(), orc()]).refusal(learn)).toBe('inCombat');
  });

  it('that aid have one target at any distance, and start no combat', () => {
    const t = scene([hero({ skills: [mend], position: [0, 0] }), ally({ position: [30, 0] }), orc()]);
    const heal = { type: 'useSkill', actor: 'hero', skill: 'mend', targets: ['ally'] };
    expect(t.refusal({ ...heal, targets: ['hero', 'ally'] })).toBe('tooManyTargets');
    t.do(heal, 3);
    expect(t.types()).toEqual(['skillUsed', 'healingRolled', 'healed']);
  });

  it('come with equipment only while it is equipped', () => {
    const t = fight([hero({ items: [{ id: 'wand', slot: 'hand', skills: [bolt] }] }), orc()]);
    expect(t.refusal(cast)).toBe('unknownSkill');
    t.do({ type: 'equip', actor: 'hero', hands: ['wand'] });
    t.nextRound();
    t.do(cast, 15, 1, 1, 1, 1);
    expect(t.has('orc').hp).toBe(16);
  });
});

describe('features', () => {
  const effects = [{ type: 'attribute', attribute: 'str', value: 2 }];
  const str = (t) => unwrap(statsOf(t.state(), 'hero')).attributes.str;

  it.each([
    [{ type: 'hpAtMost', percent: 50 }, 10, { type: 'adjust', target: 'hero', hp: -10 }],
    [{ type: 'hpAtLeast', percent: 100 }, 12, { type: 'adjust', target: 'hero', hp: -1 }],
    [{ type: 'inCombat' }, 10, { type: 'startCombat' }],
    [{ type: 'outOfCombat' }, 12, { type: 'startCombat' }],
    [{ type: 'hasStatus', status: 'rage' }, 10, { type: 'applyStatus', target: 'hero', status: { id: 'rage' } }],
    [{ type: 'equipped', item: 'sword' }, 10, { type: 'equip', actor: 'hero', hands: ['sword'] }],
    [{ type: 'unarmed' }, 12, { type: 'equip', actor: 'hero', hands: ['sword'] }],
    [{ type: 'preparing' }, 10, { type: 'prepare', actor: 'hero', skill: 'bolt' }],
  ])('apply by themselves when %j', (when, before, command) => {
    const more = { features: [{ id: 'f', when, effects }], items: [sword], skills: [{ ...bolt, prepare: 1 }] };
    const t = scene([hero(more), orc()]);
    expect(str(t)).toBe(before);
    t.submit(command);
    expect(str(t)).toBe(22 - before);
  });

  it('are gained and lost by deeds', () => {
    const features = [{ id: 'streak', effects, gain: { on: 'hit', count: 2 }, lose: { on: 'miss', count: 1 } }];
    const t = fight([hero({ features }), orc()]);
    const after = [15, 15, 2].map((face) => {
      t.do(punch, face);
      const news = t.types().filter((type) => type.startsWith('feature'));
      t.nextRound();
      return [str(t), ...news];
    });
    expect(after).toEqual([[10], [12, 'featureGained'], [10, 'featureLost']]);
  });

  it("count a defender's natural 20 and fumble", () => {
    const features = ['natural20', 'fumble'].map((on) => ({ id: on, gain: { on, count: 1 } }));
    for (const [face, feature] of [
      [20, 'natural20'],
      [1, 'fumble'],
    ]) {
      const t = fight([hero(), orc({ npc: false, features })]);
      t.do(punch, 10, face);
      expect(t.event('featureGained')).toMatchObject({ actor: 'orc', feature });
    }
  });

  it('are granted and removed by the GM', () => {
    const t = scene([hero()]);
    const remove = { type: 'removeFeature', target: 'hero', feature: 'f' };
    t.do({ type: 'grantFeature', target: 'hero', feature: { id: 'f', effects } });
    expect(str(t)).toBe(12);
    t.do(remove);
    expect([str(t), t.refusal(remove)]).toEqual([10, 'unknownFeature']);
  });
});
