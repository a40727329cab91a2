import fc from 'fast-check';
import { createGame, unwrap } from 'trpg-rules';
import { chanceOfDefeat, chanceToHit, odds } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { describe, expect, test } from 'vitest';
import { adventurer, after, attack, defend, dolaFight, fighter, risusFight } from './fixtures.js';

/** The chance of each way that one actor ends up, with the rolls that decided about it. */
function chancesOf({ outcomes }, target) {
  const chances = {};
  for (const { summary, decisions, probability } of outcomes) {
    const key = JSON.stringify([
      summary.actors.find(({ id }) => id === target),
      decisions.filter(({ actor }) => actor === target),
    ]);
    chances[key] = (chances[key] ?? 0) + probability;
  }
  return chances;
}

function expectExact(game, commands, targets, options = {}) {
  const whole = unwrap(odds(game, commands, options));
  for (const target of targets) {
    const expected = Object.entries(chancesOf(whole, target)).map(([key, chance]) => [key, expect.closeTo(chance, 12)]);
    expect(chancesOf(unwrap(odds(game, commands, { ...options, target })), target)).toEqual(
      Object.fromEntries(expected),
    );
  }
}

const FOES = ['x', 'y', 'z'];

describe("one target's odds are its share of the whole", () => {
  test('in any Risus attack on several foes', () => {
    const rules = fc.constantFrom({}, { preset: 'classic' }, { preset: 'classic', targetsPenalty: 0 });
    const foe = fc.record({
      dice: fc.integer({ min: 1, max: 2 }),
      with: fc.constantFrom('defend', 'dodge', undefined),
    });
    const foes = fc.array(foe, { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(rules, fc.integer({ min: 1, max: 3 }), foes, fc.boolean(), (rules, dice, foes, hasPet) => {
        const sheets = foes.map(({ dice }, i) => fighter(FOES[i], 'foes', dice));
        if (hasPet) sheets[0].pets = [{ id: sheets.pop().id, name: 'pet', traits: [{ name: 'fight', dice: 1 }] }];
        const answers = foes.flatMap((foe, i) => (foe.with ? [{ ...defend(FOES[i]), with: foe.with }] : []));
        const game = risusFight([fighter('a', 'party', dice), ...sheets], rules);
        expectExact(game, [attack('a', ...FOES), ...answers.reverse()], ['a', ...FOES], { settle: true });
      }),
      { numRuns: 20 },
    );
  });

  test('in any Dola attack on several foes', () => {
    const gain = fc.record({ on: fc.constantFrom('hit', 'miss', 'defeatFoe'), count: fc.integer({ min: 1, max: 4 }) });
    const hps = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 3, maxLength: 3 });
    const power = fc.constantFrom(
      { attack: { damage: '1d2', maxTargets: 3 } },
      { spell: { damage: '1d3', save: 'dex', maxTargets: 3 } },
    );
    fc.assert(
      fc.property(gain, hps, power, (gain, hps, power) => {
        const features = [{ id: 'fury', gain, effects: [{ type: 'damageDealt', value: 2 }] }];
        const hero = adventurer('a', 'party', { skills: [{ id: 'sweep', ...power }], features });
        const game = dolaFight([hero, ...hps.map((hp, i) => adventurer(FOES[i], 'foes', { hp }))]);
        expectExact(game, { type: 'useSkill', actor: 'a', skill: 'sweep', targets: FOES }, ['a', 'x', 'z']);
      }),
      { numRuns: 15 },
    );
  });

  test('in any Dola attack or area spell among triggers', () => {
    const effect = fc.constantFrom({ damage: '3' }, { damage: '1d2' }, { heal: '2' });
    const reach = fc.constantFrom(
      { to: 'self' },
      { to: 'other' },
      { to: 'allies', radius: 1 },
      { to: 'foes', radius: 4 },
    );
    const on = fc.constantFrom('hit', 'miss', 'dodge', 'takeDamage', 'defeatFoe', 'fall', 'passCheck');
    const trigger = fc.tuple(fc.constantFrom('a', ...FOES), on, reach, effect);
    const hps = fc.array(fc.integer({ min: 2, max: 6 }), { minLength: 4, maxLength: 4 });
    const skills = [
      { id: 'sweep', attack: { kind: 'ranged', damage: '3', maxTargets: 3, range: 9 } },
      { id: 'blast', spell: { damage: '3', save: 'dex', range: 9, radius: 1 } },
    ];
    const aim = fc.constantFrom({ skill: 'sweep', targets: FOES }, { skill: 'blast', at: [3, 0] });
    fc.assert(
      fc.property(fc.array(trigger, { minLength: 1, maxLength: 3 }), hps, aim, (triggers, hps, aim) => {
        const actors = ['a', ...FOES].map((id, i) => {
          const own = triggers.flatMap(([bearer, on, reach, effect]) =>
            bearer === id ? [{ on, ...reach, ...effect }] : [],
          );
          const features = [{ id: 'gift', triggers: own }];
          return adventurer(id, i === 0 ? 'party' : 'foes', {
            hp: hps[i],
            position: [i && i + 1, 0],
            skills,
            features,
          });
        });
        expectExact(dolaFight(actors), { type: 'useSkill', actor: 'a', ...aim }, ['a', ...FOES]);
      }),
      { numRuns: 40 },
    );
  });

  describe('when only a hit on one foe and a miss on another make a difference', () => {
    const skills = [{ id: 'sweep', attack: { damage: '3', maxTargets: 2 } }];
    const sweep = { type: 'useSkill', actor: 'a', skill: 'sweep', targets: ['x', 'y'] };
    const gift = (to, ...deeds) => ({
      features: [{ id: 'gift', triggers: deeds.map((on) => ({ on, to, damage: '2' })) }],
    });
    const fight = (a, x, y, ...more) =>
      dolaFight([
        adventurer('a', 'party', { skills, ...a }),
        adventurer('x', 'foes', x),
        adventurer('y', 'foes', y),
        ...more,
      ]);

    test('as thorns and a riposte do', () => {
      expectExact(fight({ hp: 4 }, gift('other', 'takeDamage'), gift('other', 'dodge')), sweep, ['a']);
    });

    test("as the attacker's own triggers do", () => {
      const game = fight(gift('self', 'miss', 'defeatFoe', 'defeatFoe'), { hp: 1 }, {}, adventurer('z', 'foes'));
      expectExact(game, sweep, ['a']);
    });

    test('as the order of later turns does', () => {
      const game = fight({}, { hp: 1 }, { hp: 1 }, adventurer('z', 'foes'));
      const end = { type: 'endTurn' };
      expectExact(game, [sweep, end, end, { type: 'attack', actor: 'z', targets: ['a'] }], ['a']);
    });
  });

  test('when the other targets strike back', () => {
    const game = risusFight([fighter('a', 'party', 1), fighter('x', 'foes', 2), fighter('y', 'foes', 1)], {
      preset: 'classic',
    });
    expect(chanceOfDefeat(unwrap(odds(game, attack('a', 'x', 'y'), { settle: true, target: 'a' })), 'a')).toBeLessThan(
      1,
    );
    expectExact(game, attack('a', 'x', 'y'), ['a'], { settle: true });
  });
});

describe('in a system whose targets depend on each other', () => {
  /** Dola, but any attack has each target toss a coin, and then `resolve` says what follows from the heads. */
  function tossing(resolve, more) {
    const apply = (table, command) => {
      if (command.type !== 'attack') return dola.apply(table, command);
      const coin = { count: 1, sides: 2, read: ([face]) => face };
      resolve(
        table,
        command.targets.filter((id) => table.chance.roll(table.read(id), 'toss', coin) === 2),
      );
    };
    const actors = [adventurer('a', 'party'), ...FOES.map((id) => adventurer(id, 'foes'))];
    return after(unwrap(createGame({ ...dola, apply, ...more }, { seed: 'odds', actors })), { type: 'startCombat' });
  }
  const sweep = { type: 'attack', actor: 'a', targets: FOES };
  const chanceOn = (game) => chanceToHit(unwrap(odds(game, sweep, { target: 'z' })), 'z');
  const hitZ = (table) => table.events.push({ type: 'hit', actor: 'z', by: 'a' });
  const onlyX = (heads) => heads.includes('x') && !heads.includes('y');

  test('every roll is followed if the system says nothing', () => {
    expect(chanceOn(tossing((table, heads) => onlyX(heads) && hitZ(table), { linksTargets: undefined }))).toBe(1 / 4);
  });

  test('a link through the attacker is found in the log', () => {
    const resolve = (table, heads) => {
      if (heads.includes('x')) table.events.push({ type: 'statusEnded', actor: 'a', status: 'thorns' });
      if (onlyX(heads)) hitZ(table);
    };
    expect(chanceOn(tossing(resolve, { linksTargets: () => false }))).toBe(1 / 4);
  });

  test('so is a link between two other targets', () => {
    const resolve = (table, heads) => {
      if (heads.includes('x')) table.events.push({ type: 'hit', actor: 'y', by: 'x' });
      if (onlyX(heads)) hitZ(table);
    };
    expect(chanceOn(tossing(resolve, { linksTargets: () => false }))).toBe(1 / 4);
  });
});
