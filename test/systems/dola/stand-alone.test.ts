import { unwrap } from 'trpg-rules';
import { seed } from 'trpg-rules/dice';
import * as rules from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { ally, bolt, hero, mend, orc, potion, scene as game, sword } from './fixtures.js';

const rng = seed('test');
const sheets = [
  hero({
    equipment: [sword],
    items: [potion, { id: 'stone', stone: 'dex' }],
    skills: [mend, { ...bolt, prepare: 1 }],
    features: [{ id: 'brave' }],
    position: [0, 0],
  }),
  ally({ position: [0, 1], statuses: [{ id: 'ill', turns: 1, effects: [{ type: 'ongoingDamage', amount: '2' }] }] }),
  orc({ position: [1, 0], hp: 99 }),
];
const scene = unwrap(rules.createScene(sheets));
const run = (name, order, from = scene) => unwrap(rules[name](from, order, rng))[0];

describe('a stand-alone rule', () => {
  it.each([
    ['check', { actor: 'hero', attribute: 'str', difficulty: 15 }],
    ['contest', { actor: 'hero', opponent: 'ally', attribute: 'str' }],
    ['useSkill', { actor: 'hero', skill: 'mend' }],
    ['prepare', { actor: 'hero', skill: 'bolt' }],
    ['useItem', { actor: 'hero', item: 'potion' }],
    ['learn', { actor: 'ally', skill: mend, mentor: 'hero' }],
    ['equip', { actor: 'hero', hands: [] }],
    ['enhance', { actor: 'hero', equipment: 'sword', stone: 'stone', townLevel: 4 }],
    ['give', { actor: 'hero', target: 'ally', item: 'potion' }],
    ['discard', { actor: 'hero', item: 'potion' }],
    ['rest', { kind: 'long' }],
    ['applyStatus', { target: 'hero', status: { id: 'wet' } }],
    ['removeStatus', { target: 'ally', status: 'ill' }],
    ['adjust', { target: 'hero', hp: -3 }],
    ['defineStatus', { status: { id: 'wet' } }],
    ['addModifier', { target: 'hero', name: 'blessed', value: 2, turns: 1 }],
    ['grantItem', { target: 'ally', item: potion }],
    ['grantFeature', { target: 'ally', feature: { id: 'keen' } }],
    ['removeFeature', { target: 'hero', feature: 'brave' }],
    ['editSheet', { target: 'ally', sheet: ally({ hp: 5 }) }],
    ['join', { sheet: { id: 'guide', name: 'guide', side: 'party' } }],
    ['leave', { target: 'orc' }],
  ])('%s does what the command does', (type, order) => {
    const ruling = run(type, order);
    const t = game(sheets);
    const events = t.do({ type, ...order }, ...ruling.events.flatMap((event) => event.faces ?? []));
    expect(ruling).toEqual({ scene: t.state(), events });
  });

  it('attacks as often as the host likes, and starts no combat', () => {
    const order = { actor: 'hero', using: 'sword', targets: ['orc'], bonus: 20 };
    const once = run('attack', order).scene;
    const twice = run('attack', order, once).scene;
    expect(twice.inCombat).toBe(false);
    expect(99 - twice.actors[2].hp).toBe(2 * (99 - once.actors[2].hp));
    expect(once.actors[2].hp).toBeLessThan(99);
  });

  it('moves within the movement', () => {
    expect(run('move', { actor: 'hero', to: [-1, 0] }).events[0].cost).toBe(2);
    expect(rules.move(scene, { actor: 'hero', to: [-2, 0] }, rng).left.code).toBe('tooFar');
  });

  it('ticks, heals and counts down for a host that keeps the turns', () => {
    const begun = run('startTurn', { actor: 'ally' }).scene;
    expect(begun.actors[1].hp).toBe(18);
    expect(run('heal', { actor: 'hero', target: 'ally', amount: '1' }, begun).scene.actors[1].hp).toBe(19);
    expect(run('endTurn', { actor: 'ally' }, begun).scene.actors[1].statuses).toEqual([]);
  });

  it('rolls initiative into an order', () => {
    const { scene: ordered, events } = run('initiative', {});
    expect(ordered.order.map((place) => place.initiative)).toEqual(
      events.map((event) => event.total).sort((a, b) => b - a),
    );
    expect([events.length, ordered.inCombat]).toEqual([3, false]);
  });

  it('refuses bad input', () => {
    expect(rules.check(scene, { actor: 'hero' }, rng).left.path).toEqual(['attribute']);
    expect(rules.reachable(scene, 'nobody').left.code).toBe('unknownActor');
    expect(rules.statsOf(null, 'hero').left.code).toBe('notAnObject');
  });
});

it('a ruling shares the actors that it left alone, so that a host can tell what to store', () => {
  const scene = unwrap(rules.createScene(['a', 'b'].map((id) => ({ id, name: id, side: 'party' }))));
  const [{ scene: after }] = unwrap(rules.adjust(scene, { target: 'b', hp: -1 }, seed('shared')));
  expect(after.actors[0]).toBe(scene.actors[0]);
  expect(after.actors[1].hp).toBe(scene.actors[1].hp - 1);
});

it('the statuses of one who is away are paused, once any turn that it had begun has ended', () => {
  const statusesAfter = (...steps) =>
    steps.reduce((from, [name, input]) => run(name, input, from).scene, scene).actors[1].statuses;
  const [start, leave, end] = [
    ['startCombat', {}],
    ['withdraw', { target: 'ally' }],
    ['endTurn', { actor: 'ally' }],
  ];
  expect(statusesAfter(start, leave, end, end)).toMatchObject([{ id: 'ill', turns: 1 }]);
  expect(statusesAfter(start, ['improvise', { actor: 'ally', description: 'flees' }], leave, end)).toEqual([]);
});
