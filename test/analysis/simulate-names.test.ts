import fc from 'fast-check';
import { createGame, unwrap } from 'trpg-rules';
import { simulate } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { encounters } from '../systems/dola/bot/encounters.js';
import { encounter } from '../systems/risus/bot/encounters.js';
import { adventurer, fighter, weapon } from './fixtures.js';

/** A text that sorts the other way round among others. */
const opposite = (text) => Array.from(text, (letter) => String.fromCharCode(0x4f00 - letter.charCodeAt(0))).join('');

/** A copy with these fields renamed at any depth. A status keeps its id, since other fields name it. */
const renamed = (setup, keys) =>
  JSON.parse(JSON.stringify(setup), function (key, value) {
    return keys.includes(key) && !('turns' in this) && value !== 'party' ? opposite(value) : value;
  });

/** A report's figures, without the ids and names that they are listed under. */
function figuresOf(system, setup, trials, skilled?) {
  const game = unwrap(createGame(system, { seed: 'names', ...setup }));
  const { wins, commands } = unwrap(simulate(game, { trials, seed: 'names', skilled }));
  return { wins: setup.actors.map(({ side }) => wins[side] ?? 0), commands };
}

describe('other ids and names change no trial', () => {
  it.each([
    [dola, encounters],
    [risus, encounter],
  ])('in generated encounters of $id', (system, setups) => {
    const law = fc.property(setups, (setup) => {
      expect(figuresOf(system, renamed(setup, ['id', 'name', 'side']), 10)).toEqual(figuresOf(system, setup, 10));
    });
    fc.assert(law, { seed: 19, numRuns: 12, unbiased: true, endOnFailure: true });
  });

  it.each([
    [
      dola,
      (id, side, i) => adventurer(id, side, { position: [side === 'party' ? 0 : 3, i], equipment: [weapon('1d6')] }),
    ],
    [risus, (id, side) => fighter(id, side, 3)],
  ])('of a skilled side in $id', (system, sheetOf) => {
    const actors = [sheetOf('a', 'party', 0), sheetOf('b', 'foes', -1), sheetOf('c', 'foes', 1)];
    expect(figuresOf(system, renamed({ actors }, ['id']), 6, 'party')).toEqual(
      figuresOf(system, { actors }, 6, 'party'),
    );
  });

  it('where two weapons have the same mean', () => {
    const arms = ['1d13', '7'].map((damage, i) => ({ ...weapon(damage), id: `w${i}`, slot: 'hand' }));
    const actors = [adventurer('a', 'party', { equipment: arms, hp: 40 }), adventurer('b', 'foes', { hp: 40 })];
    expect(figuresOf(dola, renamed({ actors }, ['id']), 30)).toEqual(figuresOf(dola, { actors }, 30));
  });
});

it('two equal foes are attacked first equally often', () => {
  const actors = [fighter('hero', 'party', 2), fighter('a', 'foes', 1), fighter('b', 'foes', 1)];
  const game = unwrap(createGame(risus, { seed: 'names', actors, rules: { targetsPenalty: 100 } }));
  const [, a, b] = unwrap(simulate(game, { trials: 600, seed: 'names', maxRounds: 1 })).actors;
  expect(a.chance.value).toBeGreaterThan(0.2);
  expect(Math.abs(a.chance.value - b.chance.value)).toBeLessThan(0.1);
});
