import { unwrap } from 'trpg-rules';
import { statsOf } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { ally, bolt, cast, END, fight, hero, imp, mend, orc, punch, scene } from '../fixtures.js';

const check = { type: 'check', actor: 'hero', attribute: 'str' };
const under = (...effects) => ({ statuses: [{ id: 's', effects }] });
const put = (t, target, level, ...effects) =>
  t.do({ type: 'applyStatus', target, level, status: { id: 's', effects } });

describe('an effect', () => {
  it.each(['advantage', 'disadvantage'])('gives %s only to the rolls in its scope', (type) => {
    const t = scene([hero(under({ type, on: ['str'], unless: ['swim'] }))]);
    const modes = [{}, { attribute: 'dex' }, { label: 'swim' }].map((more) => t.submit({ ...check, ...more })[0].mode);
    expect(modes).toEqual([type, 'normal', 'normal']);
  });

  it('that is a timed modifier keeps to its scope too', () => {
    const t = scene([hero()]);
    t.do({ type: 'addModifier', target: 'hero', name: 'rope', value: 4, on: ['climb'] });
    expect([t.do(check, 5)[0].total, t.do({ ...check, label: 'climb' }, 5)[0].total]).toEqual([15, 19]);
  });

  it('may pick a save by its damage type, and damage by its kind', () => {
    const t = fight([
      hero({ skills: [bolt], ...under({ type: 'damageDealt', value: 5, on: ['melee'] }) }),
      orc(under({ type: 'modifier', value: 3, on: ['cold'] })),
    ]);
    t.do(cast, 15, 1, 1, 1, 1);
    expect([t.event('saveRolled').total, t.event('damageRolled').total]).toEqual([23, 4]);
  });

  it('counts once for each level of its status', () => {
    const t = fight([hero(), orc()]);
    put(
      t,
      'hero',
      3,
      { type: 'modifier', value: 1 },
      { type: 'attribute', attribute: 'str', value: 2 },
      { type: 'movement', value: 1 },
      { type: 'damageDealt', value: 2 },
      { type: 'regeneration', amount: '2' },
    );
    put(t, 'orc', 2, { type: 'damageTaken', value: -1 });
    t.do(punch, 5);
    expect([t.event('attackRolled').total, t.event('damageRolled').total, t.event('damaged').amount]).toEqual([
      24, 7, 5,
    ]);
    expect(unwrap(statsOf(t.state(), 'hero')).movement).toBe(5);
    t.hurt('hero', 10);
    t.nextRound();
    expect([t.event('healingRolled').total, t.has('hero').hp]).toEqual([6, 16]);
  });

  it('rounds a share of damage down, and adds nothing to damage that is already 0', () => {
    const taken = (...effects) => {
      const t = fight([hero(), orc(under(...effects))], { unarmedDamage: '5' });
      return t.do(punch, 15).at(-1).amount;
    };
    expect(taken({ type: 'damageTaken', percent: 50 })).toBe(2);
    expect(taken({ type: 'damageTaken', percent: 0 }, { type: 'damageTaken', value: 3 })).toBe(0);
  });

  it('of an item counts only while that is equipped, as do its bonuses', () => {
    const boots = { id: 'boots', bonuses: { dex: 2 }, effects: [{ type: 'movement', value: 1 }] };
    const stats = (more) => unwrap(statsOf(scene([hero(more)]).state(), 'hero'));
    expect(stats({ items: [boots] })).toMatchObject({ attributes: { dex: 10 }, movement: 2 });
    expect(stats({ equipment: [boots] })).toMatchObject({ attributes: { dex: 12 }, movement: 3 });
  });

  it('stops ticking once its bearer has fallen', () => {
    const ticks = under({ type: 'ongoingDamage', amount: '1' }, { type: 'regeneration', amount: '5' });
    const t = fight([hero(), orc({ hp: 1, ...ticks }), imp()]);
    t.do(END);
    expect(t.summary('orc').defeated).toBe(true);
  });
});

describe('a feature counts', () => {
  // prettier-ignore
  const DEEDS = [
    'hit', 'miss', 'dodge', 'takeDamage', 'defeatFoe', 'fall', 'fumble', 'natural20',
    'passCheck', 'failCheck', 'useSkill', 'heal', 'shortRest', 'longRest',
  ];
  const features = DEEDS.map((on) => ({ id: on, gain: { on, count: 1 } }));
  const hex = { id: 'hex', spell: { status: { id: 'cursed' } } };
  const contest = { type: 'contest', actor: 'hero', opponent: 'orc', attribute: 'str' };

  it.each([
    ['a passed check', { ...check, difficulty: 15 }, [19], 'hero passCheck'],
    ['a failed check', { ...check, difficulty: 15 }, [2], 'hero failCheck'],
    ['a 20', { ...check, bonus: 0 }, [20], 'hero natural20'],
    ['a 1', { ...check, bonus: 0 }, [1], 'hero fumble'],
    ['a free check', check, [20], ''],
    ['a won contest', contest, [15], 'hero passCheck, orc failCheck'],
    ['a lost contest', contest, [5], 'orc passCheck, hero failCheck'],
    ['a miss', punch, [5], 'hero miss, orc dodge'],
    ['a felled foe', punch, [15], 'hero hit, orc takeDamage, orc fall, hero defeatFoe'],
    ['a felled ally', { ...punch, targets: ['ally'] }, [15, 5], 'hero hit'],
    ['a harmless hit', { ...cast, skill: 'tickle' }, [], 'hero hit, hero useSkill'],
    ['a spell without damage', { ...cast, skill: 'hex' }, [], 'hero useSkill'],
    ['a heal', { type: 'useSkill', actor: 'hero', skill: 'mend' }, [3], 'hero heal, hero useSkill'],
    ['a short rest', { type: 'rest', who: ['hero'] }, [], 'hero shortRest'],
    ['a long rest', { type: 'rest', kind: 'long', who: ['hero'] }, [], 'hero shortRest, hero longRest'],
  ])('the deeds of %s', (_, command, faces, deeds) => {
    const skills = [mend, hex, { id: 'tickle', spell: { damage: '0' } }];
    const t = (command.type === 'rest' ? scene : fight)([
      hero({ features, skills }),
      ally({ hp: 1 }),
      orc({ features, hp: 1 }),
      imp(),
    ]);
    const gained = t.do(command, ...faces).filter(({ type }) => type === 'featureGained');
    expect(gained.map(({ actor, feature }) => `${actor} ${feature}`).join(', ')).toBe(deeds);
  });

  it('from 0 again once it is gained', () => {
    const milestone = { on: 'takeDamage', count: 2 };
    const t = scene([hero({ features: [{ id: 'mood', gain: milestone, lose: milestone }] })]);
    const held = [1, 2, 3, 4].map(() => t.hurt('hero', 1) && t.actor('hero').features[0].held);
    expect(held).toEqual([false, true, true, false]);
  });
});
