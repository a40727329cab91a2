import { GM, saveGame, submit, summarize, unwrap } from 'trpg-rules';
import { chanceOf, chanceOfDefeat, chanceOfSuccess, chanceToHit, expectedLoss, odds } from 'trpg-rules/analysis';
import { describe, expect, test } from 'vitest';
import { adventurer, after, attack, defend, dolaFight, dolaGame, fighter } from './fixtures.js';
import { risusFight, risusGame, swing, weapon } from './fixtures.js';

/** The chance of each summary, by really submitting the commands with every sequence of faces. */
function bruteForce(start, commands) {
  const chances = new Map();
  const path = [];
  do {
    let depth = 0;
    const dice = (sides) => (path[depth++] ??= { face: 1, sides }).face;
    let game = start;
    for (const command of commands) game = submit(game, command, { dice }).right?.game ?? game;
    const key = JSON.stringify(summarize(game));
    chances.set(key, (chances.get(key) ?? 0) + path.reduce((chance, { sides }) => chance / sides, 1));
    while (path.length > 0 && path.at(-1).face++ === path.at(-1).sides) path.pop();
  } while (path.length > 0);
  return chances;
}

const weightOf = ({ outcomes, remainder }) => outcomes.reduce((sum, { weight }) => sum + weight, remainder);

const twoTraits = {
  traits: [
    { name: 'fight', dice: 2 },
    { name: 'wit', dice: 1 },
  ],
};
const healer = {
  traits: [
    { name: 'cure', dice: 3, tags: ['heal'] },
    { name: 'call', dice: 3, tags: ['summon'] },
  ],
  items: [{ name: 'herbs', bonuses: { heal: 1 } }],
  summons: [{ name: 'wolf', kind: 'creature', traits: [{ name: 'fang', dice: 3 }] }],
};
const clinic = () =>
  risusGame([
    fighter('a', 'party', 3, healer),
    fighter('b', 'party', 4, { traits: [{ name: 'fight', dice: 4, current: 1 }] }),
  ]);
const bolt = { id: 'bolt', name: 'bolt', mp: 2, spell: { damage: '1d8', save: 'dex' } };

describe('odds equal a brute force over every sequence of faces', () => {
  test.each([
    [
      'an attack and its defence',
      risusFight([fighter('a', 'party', 3), fighter('b', 'foes', 2)]),
      [attack('a', 'b'), defend('b')],
    ],
    [
      'the same in base Risus',
      risusFight([fighter('a', 'party', 2), fighter('b', 'foes', 1)], { preset: 'classic' }),
      [attack('a', 'b'), defend('b')],
    ],
    [
      'a counterattack, which lands on a random trait',
      risusFight([fighter('a', 'party', 2), fighter('b', 'foes', 2, twoTraits)]),
      [attack('a', 'b'), { ...defend('b'), with: 'counter' }, defend('a')],
    ],
    ['healing with pips', clinic(), [{ type: 'heal', actor: 'a', trait: 'cure', target: 'b' }]],
    ['a summon', clinic(), [{ type: 'summon', actor: 'a', trait: 'call', summon: 'wolf', id: 'wolf' }]],
    [
      'a melee attack with notation for damage',
      dolaFight([adventurer('a', 'party', { equipment: [weapon('2d4kh1+2')] }), adventurer('b', 'foes')]),
      [swing('a', 'b')],
    ],
    [
      'a spell with a save',
      dolaFight([adventurer('a', 'party', { skills: [bolt] }), adventurer('b', 'foes')]),
      [{ type: 'useSkill', actor: 'a', skill: 'bolt', targets: ['b'] }],
    ],
  ])('%s', (_name, game, commands) => {
    const exact = unwrap(odds(game, commands));
    const expected = bruteForce(game, commands);
    expect(expected.size).toBeGreaterThan(1);
    for (const [key, chance] of expected) {
      expect(chanceOf(exact, ({ summary }) => JSON.stringify(summary) === key)).toBeCloseTo(chance, 10);
    }
    expect(weightOf(exact)).toBe(exact.totalWeight);
  });
});

describe('readings', () => {
  const duel = risusFight([fighter('a', 'party', 1), fighter('b', 'foes', 2)], { preset: 'classic' });
  const exchange = unwrap(odds(duel, [attack('a', 'b'), defend('b')]));

  test('1d6 beats 2d6 in 20 of 216 ways, and loses in 181', () => {
    expect(chanceToHit(exchange)).toBeCloseTo(20 / 216, 12);
    expect(chanceToHit(exchange, 'b')).toBeCloseTo(20 / 216, 12);
    expect(expectedLoss(exchange, 'b')).toBeCloseTo(20 / 216, 12);
    expect(chanceOfDefeat(exchange, 'a')).toBeCloseTo(181 / 216, 12);
    expect(chanceOfDefeat(exchange, 'b')).toBe(0);
  });

  test('a check of 2d6 against 8 succeeds in 15 of 36 ways', () => {
    const check = { type: 'check', actor: 'a', trait: 'fight', difficulty: 8 };
    expect(chanceOfSuccess(unwrap(odds(risusGame([fighter('a', 'party', 2)]), check)), 'a')).toBeCloseTo(15 / 36, 12);
  });

  test('being hit is not a roll that succeeds', () => {
    const game = dolaFight([adventurer('a', 'party', { skills: [bolt] }), adventurer('b', 'foes')]);
    const shot = { type: 'useSkill', actor: 'a', skill: 'bolt', targets: ['b'] };
    // The spell always hits. The save must beat the caster's d20, and a tie goes to the party.
    expect(chanceOfSuccess(unwrap(odds(game, shot)), 'b')).toBeCloseTo(190 / 400, 12);
    expect(chanceToHit(exchange, 'b')).toBeGreaterThan(0);
    expect(chanceOfSuccess(exchange, 'b')).toBe(0);
  });

  test('healing is a negative loss', () => {
    const healed = unwrap(odds(clinic(), { type: 'heal', actor: 'a', trait: 'cure', target: 'b' }));
    expect(expectedLoss(healed, 'b')).toBeLessThan(-1);
  });

  test("Dola's loss is of HP, not of MP or durability", () => {
    const game = dolaFight([adventurer('a', 'party', { skills: [bolt] }), adventurer('b', 'foes')]);
    const cast = unwrap(odds(game, { type: 'useSkill', actor: 'a', skill: 'bolt', targets: ['b'] }));
    expect(expectedLoss(cast, 'a')).toBe(0);
    expect(expectedLoss(cast, 'a', 'mp')).toBeCloseTo(2, 12);
  });

  test.each([chanceToHit, chanceOfSuccess, chanceOfDefeat, expectedLoss])('%o throws for a misspelt id', (reading) => {
    expect(() => reading(exchange, 'B')).toThrow('these odds say nothing of "B", only of a, b');
  });

  test('throw for a misspelt resource, and for anyone but the target', () => {
    expect(() => expectedLoss(exchange, 'b', 'fihgt')).toThrow(RangeError);
    expect(() => chanceOfDefeat(unwrap(odds(duel, attack('a', 'b'), { target: 'b' })), 'a')).toThrow(RangeError);
  });

  test('have no odds to read for a check whose difficulty is secret', () => {
    const start = dolaGame([adventurer('a', 'party', { owner: 'p1' })]);
    const game = after(start, { type: 'requestCheck', who: ['a'], attribute: 'dex', difficulty: 21 });
    const check = { type: 'check', actor: 'a', attribute: 'dex' };
    const chance = (command, seat) => chanceOfSuccess(unwrap(odds(game, command, { seat })), 'a');
    expect(odds(game, check, { seat: 'p1' }).left.code).toBe('secretDifficulty');
    expect([chance(check, GM), chance({ ...check, difficulty: 26 }, 'p1')]).toEqual([0.5, 0.25]);
  });

  test('know an actor who comes into play', () => {
    const summon = { type: 'summon', actor: 'a', trait: 'call', summon: 'wolf', id: 'wolf' };
    expect(chanceOfDefeat(unwrap(odds(clinic(), summon)), 'wolf')).toBe(0);
  });

  test.each([chanceToHit, chanceOfSuccess, chanceOfDefeat, expectedLoss])('%o takes odds back from JSON', (reading) => {
    const parsed = JSON.parse(JSON.stringify(exchange));
    expect(parsed.totalWeight).toBe(String(exchange.totalWeight));
    for (const actor of ['a', 'b']) expect(reading(parsed, actor)).toBe(reading(exchange, actor));
  });

  test('the likeliest outcome comes first', () => {
    const chances = exchange.outcomes.map(({ probability }) => probability);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  });
});

test("odds draw none of the game's dice", () => {
  const game = risusFight([fighter('a', 'party', 3), fighter('b', 'foes', 3)]);
  const saved = saveGame(game);
  unwrap(odds(game, [attack('a', 'b'), defend('b')]));
  expect(saveGame(game)).toBe(saved);
});

test('a command is skipped in the branches where it has become illegal', () => {
  const game = risusFight([fighter('a', 'party', 2), fighter('c', 'party', 2), fighter('b', 'foes', 1)]);
  const first = unwrap(odds(game, [attack('a', 'b'), defend('b')]));
  const both = unwrap(odds(game, [attack('a', 'b'), defend('b'), attack('c', 'b'), defend('b')]));
  const p = chanceOfDefeat(first, 'b');
  expect(chanceOf(both, ({ skipped }) => skipped.join() === '2,3')).toBeCloseTo(p, 12);
  expect(chanceOfDefeat(both, 'b')).toBeCloseTo(p + (1 - p) * p, 12);
});

test('the remainder of exploding dice makes the weights add up', () => {
  const game = dolaFight([adventurer('a', 'party', { equipment: [weapon('1d4!')] }), adventurer('b', 'foes')]);
  const exact = unwrap(odds(game, swing('a', 'b')));
  expect(exact.remainder).toBeGreaterThan(0n);
  expect(weightOf(exact)).toBe(exact.totalWeight);
});

test('a help counts for the response that follows it', () => {
  const helper = fighter('c', 'foes', 4, { owner: 'p' });
  const start = risusFight([fighter('a', 'party', 3, { revealed: true }), fighter('b', 'foes', 3), helper]);
  const game = after(start, attack('a', 'b'), { faces: [3, 3, 4] });
  const help = { type: 'help', actor: 'c', trait: 'fight', target: 'b', with: 'dodge' };
  const dodge = { ...defend('b'), with: 'dodge' };
  const hit = (commands) => chanceToHit(unwrap(odds(game, commands, { seat: 'p' })), 'b');
  expect(hit([help, dodge])).toBeLessThan(hit([dodge]) - 0.1);
  expect(hit([help, defend('b')])).toBeGreaterThan(hit([dodge]) + 0.1);
});

describe('settle', () => {
  test('has the bot respond to an attack', () => {
    // A counterattack could not get through this armour, and the targets are no allies, so the bot defends.
    const armoured = fighter('a', 'party', 3, { items: [{ name: 'plate', bonuses: { defend: 30 } }] });
    const game = risusFight([armoured, fighter('b', 'foes', 3), fighter('c', 'beasts', 2)]);
    const spelt = unwrap(odds(game, [attack('a', 'b', 'c'), defend('b'), defend('c')]));
    const settled = unwrap(odds(game, attack('a', 'b', 'c'), { settle: true }));
    const own = unwrap(odds(game, attack('a', 'b', 'c'), { settle: true, target: 'c' }));
    expect(settled.outcomes.map(({ weight }) => weight)).toEqual(spelt.outcomes.map(({ weight }) => weight));
    expect(chanceToHit(own)).toBeCloseTo(chanceToHit(spelt, 'c'), 12);
    expect(chanceToHit(unwrap(odds(game, attack('a', 'b', 'c'))))).toBe(0);
  });

  test('has it allocate only in the branches that ask for it', () => {
    const traits = ['x', 'y'].map((name) => ({ name, dice: 3, current: 2 }));
    const game = risusGame([fighter('a', 'party', 3, { traits: healer.traits }), fighter('b', 'party', 3, { traits })]);
    const healed = unwrap(odds(game, { type: 'heal', actor: 'a', trait: 'cure', target: 'b' }, { settle: true }));
    // Three dice give one success in 3 of 8 ways, and two or more in 4.
    expect(expectedLoss(healed, 'b')).toBeCloseTo(-(3 + 2 * 4) / 8, 12);
    expect(weightOf(healed)).toBe(healed.totalWeight);
  });
});

describe("one target's odds", () => {
  const foes = (count) => Array.from({ length: count }, (_, i) => fighter(`f${i}`, 'foes', 2 + (i % 3)));
  const volley = (targets) => [attack('a', ...targets.map(({ id }) => id)), ...targets.map(({ id }) => defend(id))];

  test('equal its share of the whole', () => {
    const game = risusFight([fighter('a', 'party', 5), ...foes(3)]);
    const whole = unwrap(odds(game, volley(foes(3))));
    const own = unwrap(odds(game, volley(foes(3)), { target: 'f1' }));
    expect(chanceToHit(own)).toBeCloseTo(chanceToHit(whole, 'f1'), 12);
    expect(expectedLoss(own, 'f1')).toBeCloseTo(expectedLoss(whole, 'f1'), 12);
    expect(own.outcomes.flatMap(({ summary }) => summary.actors.map(({ id }) => id))).not.toContain('f0');
  });

  test.each(['m', 'pet'])('of %s take in the roll of the one whose fate is bound up with it', (target) => {
    const pets = [{ id: 'pet', name: 'pet', traits: [{ name: 'fight', dice: 1 }] }];
    const game = risusFight([fighter('a', 'party', 3), fighter('m', 'foes', 1, { pets }), fighter('z', 'foes', 2)]);
    // Whoever responds second is shaken if the first has fallen.
    const other = target === 'm' ? 'pet' : 'm';
    const commands = [attack('a', other, target), defend(other), defend(target)];
    const whole = chanceToHit(unwrap(odds(game, commands)), target);
    expect(chanceToHit(unwrap(odds(game, commands, { target })))).toBeCloseTo(whole, 12);
  });

  test("of a pet take in its fellow's, whose fall shakes their master", () => {
    const pets = ['cat', 'dog'].map((id) => ({ id, name: id, traits: [{ name: 'fight', dice: 1 }] }));
    const game = risusFight([fighter('a', 'party', 3), fighter('m', 'foes', 1, { pets }), fighter('z', 'foes', 2)]);
    const commands = [attack('a', 'cat', 'm', 'dog'), ...['cat', 'm', 'dog'].map(defend)];
    const whole = chanceToHit(unwrap(odds(game, commands)), 'dog');
    expect(chanceToHit(unwrap(odds(game, commands, { target: 'dog' })))).toBeCloseTo(whole, 12);
  });

  test('follow the other targets where hitting them earns the attacker a feature', () => {
    const features = [{ id: 'fury', gain: { on: 'hit', count: 2 }, effects: [{ type: 'damageDealt', value: 3 }] }];
    const equipment = [{ id: 'blade', attack: { damage: '1', maxTargets: 2 } }];
    const hero = adventurer('a', 'party', { equipment, features });
    const game = dolaFight([hero, adventurer('b', 'foes'), adventurer('c', 'foes')]);
    const sweep = { ...swing('a', 'b'), targets: ['b', 'c'] };
    const whole = expectedLoss(unwrap(odds(game, sweep)), 'c');
    expect(expectedLoss(unwrap(odds(game, sweep, { target: 'c' })), 'c')).toBeCloseTo(whole, 12);
  });

  test('follow the other targets where a defence can fell the attacker before a counterattack', () => {
    const actors = [fighter('a', 'party', 1), fighter('z', 'party', 1), ...foes(2)];
    const game = risusFight(actors, { preset: 'classic', targetsPenalty: 0 });
    const commands = [attack('a', 'f0', 'f1'), defend('f0'), { ...defend('f1'), with: 'counter' }];
    const whole = expectedLoss(unwrap(odds(game, commands)), 'f1');
    expect(expectedLoss(unwrap(odds(game, commands, { target: 'f1' })), 'f1')).toBeCloseTo(whole, 12);
  });

  test('fit the budget where the whole does not', () => {
    const game = risusFight([fighter('a', 'party', 4), ...foes(20)], { targetsPenalty: 0 });
    expect(chanceToHit(unwrap(odds(game, volley(foes(20)), { target: 'f7' })))).toBeGreaterThan(0.5);
  });
});

describe('for a seat', () => {
  const table = (foeDice, more?) =>
    risusFight([fighter('a', 'party', 3, { owner: 'p' }), fighter('b', 'foes', foeDice, more)]);
  const exchange = [attack('a', 'b'), defend('b')];

  test('an unrevealed foe needs a guess', () => {
    expect(odds(table(2), exchange, { seat: 'p' }).left).toMatchObject({ code: 'needsGuess', params: { actor: 'b' } });
  });

  test('the answer rests on the guess, whatever the truth', () => {
    const asked = (game) => unwrap(odds(game, exchange, { seat: 'p', guesses: [fighter('b', 'foes', 4)] }));
    expect(asked(table(2))).toEqual(asked(table(6)));
    expect(chanceToHit(asked(table(2)))).toBe(chanceToHit(unwrap(odds(table(4), exchange))));
  });

  test('GM knows all', () => {
    expect(odds(table(2), exchange, { seat: GM })).toEqual(odds(table(2), exchange));
  });

  test('a revealed foe needs none', () => {
    const game = after(table(2), { type: 'reveal', target: 'b' });
    expect(unwrap(odds(game, exchange, { seat: 'p' }))).toEqual(unwrap(odds(game, exchange)));
  });

  test('a hidden actor is refused like one that does not exist', () => {
    const hiding = risusGame([fighter('a', 'party', 3, { owner: 'p' }), fighter('b', 'foes', 2, { hidden: true })]);
    const alone = risusGame([fighter('a', 'party', 3, { owner: 'p' })]);
    const check = { type: 'check', actor: 'b', trait: 'fight', difficulty: 5 };
    expect(odds(hiding, check, { seat: 'p' })).toEqual(odds(alone, check, { seat: 'p' }));
    expect(odds(hiding, check, { seat: 'p' })._tag).toBe('Left');
  });
});

describe('refusals', () => {
  const game = risusFight([fighter('a', 'party', 3), fighter('b', 'foes', 3)]);

  test.each([
    ['an illegal first command', [attack('b', 'a')], {}, 'notYourTurn'],
    ['a malformed command', [{ type: 'attack' }], {}, 'missing'],
    ['an unknown option', [], { taget: 'b' }, 'unknownField'],
    ['an unknown target', [], { target: 'z' }, 'unknownActor'],
    ['a seat that is undefined', [], { seat: undefined }, 'notASeat'],
    ['a seat that is null', [], { seat: null }, 'notASeat'],
    ['guesses without a seat', [], { guesses: [fighter('b', 'foes', 1)] }, 'guessWithoutSeat'],
  ])('%s', (_name, commands, options, code) => {
    expect(odds(game, commands, options).left.code).toBe(code);
  });

  test('eight initiative rolls point to simulate', () => {
    const crowd = dolaGame(Array.from({ length: 8 }, (_, i) => adventurer(`a${i}`, i < 4 ? 'party' : 'foes')));
    expect(odds(crowd, { type: 'startCombat' }).left).toMatchObject({
      code: 'tooManyBranches',
      message: expect.stringContaining('simulate'),
    });
  });

  test('a huge pool points to simulate', () => {
    const giant = risusFight([fighter('a', 'party', 90), fighter('b', 'foes', 3)]);
    expect(odds(giant, attack('a', 'b')).left.code).toBe('tooManyRolls');
  });

  test('a later command that is too much work is refused, not skipped', () => {
    const giant = risusFight([fighter('a', 'party', 2), fighter('b', 'foes', 90)]);
    expect(odds(giant, [attack('a', 'b'), defend('b')]).left.code).toBe('tooManyRolls');
  });
});
