import { unwrap } from 'trpg-rules';
import { seed } from 'trpg-rules/dice';
import * as rules from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { ally, cleric, hero, imp, mage, orc, scene as game, trait } from './fixtures.js';

// Its first 20d6 are a critical.
const rng = seed('test 7');
const run = (name, order, scene) => unwrap(rules[name](scene, order, rng))[0];
const frozen = (value) => JSON.parse(JSON.stringify(value), (_, part) => Object.freeze(part));

/** A game in which there is something for every rule to do. */
function busy() {
  const hurt = [trait('sword', 3, { current: 2 }), trait('wit', 3, { current: 2 })];
  const items = [{ name: 'salts', cures: ['sleep'] }];
  const t = game([hero({ traits: hurt, items }), ally(), cleric(), mage(), orc()], { advancementCap: 6 });
  for (const status of ['sleep', 'malfunction', 'burning']) t.afflict('ally', status);
  t.do({ type: 'summon', actor: 'mage', trait: 'call', summon: 'blade' }, 4, 4, 4, 4);
  t.do({ type: 'heal', actor: 'cleric', trait: 'herbs', target: 'hero' }, 4, 1, 1);
  return t;
}

const aid = { actor: 'hero', target: 'ally' };
const orders = {
  check: { actor: 'hero', trait: 'sword', difficulty: 5 },
  contest: { actor: 'hero', opponent: 'orc' },
  act: { actor: 'hero', parts: [{ type: 'check', difficulty: 5 }] },
  heal: { actor: 'cleric', trait: 'prayer', target: 'ally' },
  allocate: { actor: 'hero', dice: { wit: 1 } },
  summon: { actor: 'mage', trait: 'call', summon: 'golem' },
  dismiss: { actor: 'mage', item: 'blade' },
  repair: { actor: 'cleric', trait: 'herbs', target: 'ally' },
  putOut: aid,
  wash: aid,
  wake: aid,
  useItem: { ...aid, item: 'salts' },
  give: { ...aid, item: 'salts' },
  rest: {},
  advance: { actor: 'hero', trait: 'sword' },
  applyStatus: { target: 'hero', status: 'poison' },
  removeStatus: { target: 'ally', status: 'sleep' },
  defineStatus: { status: { id: 'wet', effects: [] } },
  addModifier: { target: 'hero', name: 'luck', value: 1 },
  adjust: { target: 'hero', dice: { sword: 1 } },
  editSheet: { target: 'hero', sheet: hero() },
  join: { sheet: imp() },
  leave: { target: 'orc' },
};

describe('a stand-alone rule', () => {
  it.each(Object.entries(orders))('%s does what the command does, and changes no input', (type, order) => {
    const t = busy();
    const ruling = run(type, frozen(order), frozen(t.state()));
    const events = t.do({ type, ...order }, ...ruling.events.flatMap((event) => event.faces ?? []));
    expect(ruling).toEqual({ scene: t.state(), events });
    expect(events.length).toBeGreaterThan(0);
  });

  it('attacks, helps and responds with no combat and no turns', () => {
    let scene = unwrap(
      rules.createScene([hero({ traits: [trait('sword', 20)] }), orc({ traits: [trait('claw', 9)] }), imp()]),
    );
    for (const left of [7, 5]) {
      scene = run('attack', { actor: 'hero', trait: 'sword', targets: ['orc'] }, scene).scene;
      expect(scene.attacks).toMatchObject([{ actor: 'orc', critical: true }]);
      const helped = run('help', { actor: 'imp', target: 'orc', with: 'dodge' }, scene);
      scene = run('respond', { actor: 'orc', with: 'dodge' }, helped.scene).scene;
      expect([helped.events[0].type, scene.actors[1].dice, scene.attacks, scene.inCombat]).toEqual([
        'helped',
        [left],
        [],
        false,
      ]);
    }
  });

  it('lands an attack on a sleeper at once', () => {
    const { events } = run('attack', { actor: 'orc', targets: ['ally'] }, busy().state());
    expect(events.map(({ type }) => type)).toEqual(['attacked', 'hit', 'diceLost', 'statusEnded']);
  });

  it('ticks and checks statuses for a host that keeps the turns', () => {
    let scene = unwrap(rules.createScene([ally()]));
    scene = run('applyStatus', { target: 'ally', status: 'acid' }, scene).scene;
    scene = run('applyStatus', { target: 'ally', status: 'nausea', difficulty: 2 }, scene).scene;
    expect(run('startTurn', { actor: 'ally' }, scene).events).toEqual([]);
    scene = run('endTurn', { actor: 'ally' }, scene).scene;
    const [actor] = run('startTurn', { actor: 'ally' }, scene).scene.actors;
    expect([actor.dice, actor.statuses.map(({ id }) => id)]).toEqual([[1], ['acid']]);
  });

  it('gives the same for the same generator, and moves it on', () => {
    const roll = (from) => unwrap(rules.check(busy().state(), orders.check, from));
    expect(roll(rng)).toEqual(roll(rng));
    expect(roll(rng)[1]).not.toEqual(rng);
  });

  it('refuses bad input', () => {
    const scene = busy().state();
    expect(rules.check(scene, {}, rng).left.path).toEqual(['actor']);
    expect(rules.check(null, orders.check, rng).left.path).toEqual(['scene']);
    expect(rules.check(scene, orders.check, 'seed').left.code).toBe('notAGenerator');
    expect(rules.createScene([hero(), hero()]).left.code).toBe('repeated');
  });
});
