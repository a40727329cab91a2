import { createGame, unwrap } from 'trpg-rules';
import { chanceOfDefeat, chanceToHit, odds } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { describe, expect, test } from 'vitest';
import { adventurer, after, attack, defend, dolaFight, fighter, risusFight, swing, weapon } from './fixtures.js';

const many = (count, make) => Array.from({ length: count }, (_, i) => make(`f${i}`));
const caster = (damage) =>
  adventurer('a', 'party', { owner: 'p', skills: [{ id: 'blast', spell: { damage, save: 'dex', maxTargets: 20 } }] });
const blast = (count) => ({ type: 'useSkill', actor: 'a', skill: 'blast', targets: many(count, (id) => id) });

function against(foes, hero, system = dola) {
  const game = unwrap(
    createGame(system, { seed: 'odds', actors: [hero, ...foes.map((foe) => ({ ...foe, group: 'g' }))] }),
  );
  return after(game, { type: 'startCombat' }, { faces: [20, 1] });
}

describe('what fits', () => {
  test('one of 20 targets, whom the bot answers for', () => {
    const game = risusFight([fighter('a', 'party', 4), ...many(20, (id) => fighter(id, 'foes', 3))], {
      targetsPenalty: 0,
    });
    expect(
      chanceToHit(unwrap(odds(game, attack('a', ...many(20, (id) => id)), { settle: true, target: 'f7' }))),
    ).toBeLessThan(1);
  });

  test('a pool of 30d6 on each side', () => {
    const game = risusFight([fighter('a', 'party', 30), fighter('b', 'foes', 30)], { preset: 'classic' });
    expect(chanceToHit(unwrap(odds(game, attack('a', 'b'), { settle: true })))).toBeCloseTo(0.485, 3);
  });

  test('an attack and its response among 1,000 actors', () => {
    const game = risusFight([fighter('a', 'party', 6), ...many(999, (id) => fighter(id, 'foes', 6))]);
    expect(chanceToHit(unwrap(odds(game, [attack('a', 'f0'), defend('f0')], { settle: true })))).toBeCloseTo(0.4667, 4);
  });

  test.each([
    [20, '4d6'],
    [8, '1d6!'],
  ])('one of %i targets of %s, who may all fall and so end the combat', (count, damage) => {
    const game = against(
      many(count, (id) => adventurer(id, 'foes')),
      caster(damage),
    );
    const alone = chanceOfDefeat(unwrap(odds(game, blast(1))), 'f0');
    expect(chanceOfDefeat(unwrap(odds(game, blast(count), { target: 'f7' })), 'f7')).toBeCloseTo(alone, 7);
  });
});

describe('what is refused', () => {
  test('a pool of 40d6', () => {
    const game = risusFight([fighter('a', 'party', 40), fighter('b', 'foes', 3)]);
    expect(odds(game, attack('a', 'b')).left.code).toBe('tooManyRolls');
  });

  test('branches that would fit, if they were not about a very large guess', () => {
    const game = dolaFight([caster('3d100'), adventurer('f0', 'foes')]);
    const effects = many(20, () => ({ type: 'modifier', value: 0 }));
    const ask = (features) => odds(game, blast(1), { seat: 'p', guesses: [adventurer('f0', 'foes', { features })] });
    expect(ask([])._tag).toBe('Right');
    expect(ask(many(100, (id) => ({ id, effects }))).left.code).toBe('tooManyBranches');
  });

  test('a large question, after a small part of its runs', () => {
    let runs = 0;
    const counting = { ...dola, apply: (table, command) => (runs++, dola.apply(table, command)) };
    const game = against(
      many(12, (id) => adventurer(id, 'foes')),
      caster('2d6'),
      counting,
    );
    expect(odds(game, blast(12)).left.code).toBe('tooManyBranches');
    expect(runs).toBeLessThan(2000);
  });

  test('many commands that each search a large map', () => {
    const walls = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? [[200 + x, 200 + y]] : [])));
    const actors = [adventurer('a', 'party', { position: [0, 0] })];
    const game = unwrap(createGame(dola, { seed: 'odds', actors, terrain: [{ kind: 'wall', cells: walls }] }));
    const [step, walledIn] = [
      [1, 0],
      [200, 200],
    ].map((to) => ({ type: 'move', actor: 'a', to }));
    expect(odds(game, [step, walledIn])._tag).toBe('Right');
    expect(odds(game, [step, ...many(199, () => walledIn)]).left.code).toBe('tooManyBranches');
  });

  test('input that is too large to check, or that holds a cycle', () => {
    const game = dolaFight([adventurer('a', 'party', { equipment: [weapon('1d4')] }), adventurer('b', 'foes')]);
    const cycle = { type: 'attack', targets: [] };
    cycle.targets.push(cycle);
    expect(odds(game, cycle).left.code).toBe('questionTooLarge');
    const guesses = many(200, (id) => ({ id, items: many(200, (id) => ({ id })) }));
    expect(odds(game, swing('a', 'b'), { seat: 'p', guesses }).left.code).toBe('questionTooLarge');
  });
});
