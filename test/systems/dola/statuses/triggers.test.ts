import { eventsFor, unwrap } from 'trpg-rules';
import { chanceOfDefeat, odds } from 'trpg-rules/analysis';
import { createScene } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { ally, drawn, END, fight, hero, imp, orc, punch, scene } from '../fixtures.js';

const having = (...triggers) => ({ features: [{ id: 'gift', triggers }] });
const thorns = { on: 'takeDamage', to: 'other', damage: '2' };
const hp = (t) => t.state().actors.map((actor) => actor.hp);

describe('a trigger', () => {
  it('can be thorns, which set off no thorns', () => {
    const t = fight([hero(having(thorns)), orc(having(thorns))]);
    t.do(punch, 15);
    expect(hp(t)).toEqual([18, 19]);
  });

  it('sets off no trigger of the one whom it hurts', () => {
    const t = fight([hero(having({ on: 'takeDamage', to: 'self', heal: '2' })), orc(having(thorns))]);
    t.do(punch, 15);
    expect(hp(t)).toEqual([18, 19]);
  });

  it('reaches nobody who is defeated', () => {
    const t = fight([hero(having({ on: 'hit', to: 'allies', radius: 1, heal: '5' })), orc(), ally()]);
    t.hurt('ally', 20);
    t.do(punch, 15);
    expect(hp(t)).toEqual([20, 19, 0]);
  });

  it.each([
    ['foes', 1],
    ['allies', 0],
  ])('that defeats one of its %s counts %i foes as defeated', (to, count) => {
    const slayer = { id: 'slayer', gain: { on: 'defeatFoe', count: 9 } };
    const features = [slayer, ...having({ on: 'hit', to, radius: 1, damage: '5' }).features];
    const t = fight([hero({ features }), orc(), ally({ hp: 1 }), imp({ hp: 1 })]);
    t.do(punch, 15);
    expect([t.types().includes('defeated'), t.actor('hero').features[0].count]).toEqual([true, count]);
  });

  it('takes effect though its actor fell, and can leave no winner', () => {
    const t = fight([hero({ hp: 2 }), orc({ hp: 1, ...having(thorns) })]);
    t.do(punch, 15);
    expect(t.event('combatEnded').winner).toBe(null);
  });

  it('reaches the other party only within its radius', () => {
    const skills = [{ id: 'dart', spell: { damage: '1' } }];
    const t = fight([
      hero({ skills, position: [0, 0] }),
      orc({ position: [2, 0], ...having({ ...thorns, radius: 1 }) }),
    ]);
    t.do({ type: 'useSkill', actor: 'hero', skill: 'dart', targets: ['orc'] });
    expect(hp(t)).toEqual([20, 19]);
  });

  it('can steal life', () => {
    const t = fight([hero({ currentHp: 5, ...having({ on: 'hit', to: 'self', heal: '1d4' }) }), orc()]);
    t.do(punch, 15, 3);
    expect(hp(t)).toEqual([8, 19]);
  });

  it.each([
    [20, 0, 13],
    [19, 0, 19],
    [20, -50, 20],
  ])('can add to a natural 20 that hits: %i%i leaves %i HP', (face, bonus, left) => {
    const t = fight([hero(having({ on: 'natural20', to: 'other', damage: '6' })), orc()]);
    t.do({ ...punch, bonus }, face);
    expect(t.has('orc').hp).toBe(left);
  });

  it('on a fumble reaches the target, though the attack missed', () => {
    const t = fight([hero(having({ on: 'fumble', to: 'other', status: { id: 'bold' } })), orc()]);
    t.do(punch, 1);
    expect(t.statuses('orc')).toEqual(['bold']);
  });

  it('can be an aura, which walls stop and a level multiplies', () => {
    const aura = { id: 'aura', level: 2, triggers: [{ on: 'turnStart', to: 'foes', radius: 2, damage: '1' }] };
    const t = fight(
      [
        hero({ position: [0, 0], statuses: [aura] }),
        ally({ position: [0, 1] }),
        orc({ position: [0, -2] }),
        imp({ position: [2, 0] }),
      ],
      undefined,
      drawn('.#'),
    );
    expect(hp(t)).toEqual([20, 20, 18, 20]);
  });

  it('passes over those who are out of the fight', () => {
    const t = scene([hero(having({ on: 'turnStart', to: 'foes', radius: 1, damage: '1' })), orc(), imp()]);
    t.do({ type: 'startCombat', who: ['hero', 'orc'] }, 19, 2);
    expect(hp(t)).toEqual([20, 19, 20]);
  });

  it('meets the resistances to its type of damage', () => {
    const fireproof = { id: 'fireproof', effects: [{ type: 'damageTaken', percent: 50, on: ['fire'] }] };
    const t = fight([hero({ features: [fireproof] }), orc(having({ ...thorns, damageType: 'fire' }))]);
    t.do(punch, 15);
    expect(hp(t)).toEqual([19, 19]);
  });

  it('that defeats a foe counts toward a feature', () => {
    const slayer = { id: 'slayer', gain: { on: 'defeatFoe', count: 1 } };
    const t = fight([hero({ hp: 2 }), orc({ features: [slayer, { id: 'spines', triggers: [thorns] }] })]);
    t.do(punch, 15);
    expect(t.event('featureGained')).toMatchObject({ actor: 'orc', feature: 'slayer' });
  });

  it('on allies leaves out its actor, and applies a status by id once that is defined', () => {
    const t = fight([hero(having({ on: 'turnStart', to: 'allies', radius: 1, status: 'brave' })), ally(), orc()]);
    expect(t.statuses('ally')).toEqual([]);
    t.do({ type: 'defineStatus', status: { id: 'brave' } });
    t.nextRound();
    expect([t.statuses('hero'), t.statuses('ally')]).toEqual([[], ['brave']]);
  });

  it('raises its actor only if the fall set it off, and once if the fall loses the feature', () => {
    const rise = { id: 'rise', lose: { on: 'fall', count: 1 }, triggers: [{ on: 'fall', to: 'self', heal: '1' }] };
    const t = fight([
      hero(),
      orc({ hp: 1, features: [rise, { id: 'knit', triggers: [{ on: 'takeDamage', to: 'self', heal: '9' }] }] }),
    ]);
    t.do(punch, 15);
    expect(t.state().inCombat).toBe(true);
    t.do({ ...punch, free: true }, 15);
    expect(t.state().winner).toBe('party');
  });

  it('waits for the condition of its feature', () => {
    const t = fight([
      hero(),
      orc({ features: [{ id: 'gift', when: { type: 'hpAtMost', percent: 50 }, triggers: [thorns] }] }),
    ]);
    t.do(punch, 15);
    expect(hp(t)).toEqual([20, 19]);
  });

  it('of a surprise attack comes before initiative', () => {
    const t = scene([hero({ hp: 2 }), orc(having(thorns))]);
    t.do(punch, 15);
    expect(t.state().winner).toBe('foes');
  });

  it('that reaches only someone hidden tells its player nothing', () => {
    const aura = having({ on: 'turnStart', to: 'foes', radius: 1, damage: '1d4' });
    const t = scene([orc({ hidden: true }), hero({ owner: 'ann', ...aura })]);
    t.do({ type: 'startCombat' }, 19, 2);
    t.do(END, 3);
    expect([hp(t), eventsFor(t.game, 'ann')]).toEqual([[17, 20], [{ type: 'turnStarted', actor: 'hero' }]]);
  });

  it('is followed by the odds, on a defence too', () => {
    const t = fight([
      hero({ hp: 1 }),
      orc({ npc: false, ...having({ on: 'natural20', to: 'other', damage: '1d2-1' }) }),
    ]);
    expect(chanceOfDefeat(unwrap(odds(t.game, punch)), 'hero')).toBeCloseTo(1 / 40, 12);
  });

  it.each([
    [{ on: 'hit', to: 'self' }, 'emptyTrigger'],
    [{ on: 'turnStart', to: 'other', heal: '1' }, 'noOtherParty'],
    [{ on: 'hit', to: 'foes', damage: '1' }, 'missing'],
  ])('like %o is refused', (trigger, code) => {
    expect(createScene([hero(having(trigger))]).left.code).toBe(code);
  });
});

describe('a command that brings a trigger', () => {
  const triggers = [{ on: 'turnStart', to: 'self', status: 'brave' }];
  const status = { id: 'inspired', triggers };

  it.each([
    { type: 'grantFeature', target: 'hero', feature: { id: 'gift', triggers } },
    { type: 'applyStatus', target: 'hero', status },
    { type: 'grantItem', target: 'hero', item: { id: 'ale', use: { status } } },
    { type: 'learn', actor: 'hero', mentor: 'bard', skill: { id: 'song', status } },
  ])('is refused until its status is defined: $type', (command) => {
    const t = scene([hero()]);
    const { code, path } = t.failure(command);
    expect([code, path.slice(-3)]).toEqual(['unknownStatus', ['triggers', 0, 'status']]);
    t.do({ type: 'defineStatus', status: { id: 'brave' } });
    expect(t.do(command)).not.toEqual([]);
  });
});
