import { createGame, GM, loadGame, prompts, saveFor, saveGame, stateOf, submit, unwrap } from 'trpg-rules';
import { advise, playTrial, simulate } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, test } from 'vitest';
import { brawl } from '../../examples/third-system/brawl.js';
import { adventurer, after, attack, dolaFight, fighter, risusFight, risusGame, scenario, weapon } from './fixtures.js';

const seed = 'advice';
const START = { type: 'startCombat' };

describe.each([risus, dola])('in the example fight of $id', (system) => {
  const game = after(scenario(system), START);
  const { actor } = prompts(game)[0];
  const advice = unwrap(advise(game, { actor, seed }));

  test("advice is the actor's legal commands, each once and best first", () => {
    const chances = advice.map(({ chance }) => chance);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    expect(chances.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
    expect(new Set(advice.map(({ command }) => JSON.stringify(command))).size).toBe(advice.length);
    expect(advice.map(({ command }) => command)).toContainEqual(system.bot(stateOf(game), { actors: [actor] }));
    for (const { command } of advice) {
      expect(system.controller(stateOf(game), command)).toBe(actor);
      expect(submit(game, command)._tag).toBe('Right');
    }
  });

  test('it is the same every time, and changing it changes nothing', () => {
    const saved = saveGame(game);
    for (const { command } of unwrap(advise(game, { actor, seed }))) {
      for (const field of Object.values(command)) if (Array.isArray(field)) field.length = 0;
      command.type = 'changed';
    }
    expect(unwrap(advise(game, { actor, seed, seat: GM }))).toEqual(advice);
    expect(saveGame(game)).toBe(saved);
  });

  test.each([1, 60])('it can be asked for %i playouts', (playouts) => {
    expect(unwrap(advise(game, { actor, seed, playouts })).length).toBeGreaterThan(0);
  });

  test("it does not depend on the game's coming dice", () => {
    const reseeded = after(game, { type: 'reseed', seed: 'other dice' });
    expect(unwrap(advise(reseeded, { actor, seed }))).toEqual(advice);
  });
});

describe('a choice that decides the fight', () => {
  const traits = [
    { name: 'feeble', dice: 1 },
    { name: 'fight', dice: 3 },
  ];
  const actors = [fighter('a', 'party', 3, { traits }), fighter('b', 'foes', 3)];

  test('has the chances that a simulation gives after each command', () => {
    const game = risusFight(actors);
    const advice = unwrap(advise(game, { actor: 'a', seed, playouts: 1500 }));
    expect(advice[0].command).toEqual(attack('a', 'b'));
    expect(advice.length).toBeGreaterThan(1);
    for (const { command, chance } of advice) {
      const bot = (now) => (now.step === game.step ? command : undefined);
      const { wins } = unwrap(simulate(game, { seed, trials: 1500, bot }));
      expect(Math.abs(chance - wins.party / 1500)).toBeLessThan(0.06);
    }
  });

  /** Its bot attacks with the feeble trait, and takes no options. */
  const clumsy = {
    ...risus,
    bot(state) {
      const command = risus.bot(state);
      return command.type === 'attack' && command.actor === 'a' ? { ...command, trait: 'feeble' } : command;
    },
  };
  const clumsyFight = (actors) => after(unwrap(createGame(clumsy, { seed, actors })), START);

  test('is found where the bot gets it wrong', () => {
    expect(unwrap(advise(clumsyFight(actors), { actor: 'a', seed }))[0].command).toEqual(attack('a', 'b'));
  });

  test('is for the actor that was asked about, though the bot would play another', () => {
    const advice = unwrap(advise(clumsyFight([...actors, fighter('c', 'party', 2)]), { actor: 'c', seed }));
    expect(new Set(advice.map(({ command }) => command.actor))).toEqual(new Set(['c']));
  });

  test('raises the win rate of a skilled side, whose trials can be watched', () => {
    const game = clumsyFight(actors);
    const options = { seed, skilled: 'party' };
    const skilled = unwrap(simulate(game, { ...options, trials: 16 }));
    expect(skilled.wins.party / 16).toBeGreaterThan(
      unwrap(simulate(game, { seed, trials: 400 })).wins.party / 400 + 0.2,
    );
    const watched = unwrap(playTrial(game, { ...options, trial: 3 }));
    expect(watched.step - game.step).toBe(unwrap(simulate(game, { ...options, from: 3, trials: 1 })).commands);
  });
});

test('a sure finishing blow comes first, and is called certain', () => {
  const skills = [{ id: 'smite', mp: 0, spell: { damage: '20', save: 'dex', range: 5 } }];
  const game = dolaFight([adventurer('a', 'party', { hp: 2, skills }), adventurer('b', 'foes', { hp: 2 })]);
  expect(unwrap(advise(game, { actor: 'a', seed }))[0]).toMatchObject({ command: { skill: 'smite' }, chance: 1 });
});

test('an archer who has shot steps out of reach, where the bot would stand', () => {
  const bow = { id: 'bow', attack: { kind: 'ranged', damage: '1d6', range: 6 } };
  const start = dolaFight([
    adventurer('a', 'party', { position: [0, 0], hp: 12, movement: 2, equipment: [bow] }),
    adventurer('b', 'foes', { position: [3, 0], hp: 12, movement: 2, equipment: [weapon('1d10')] }),
  ]);
  const game = after(start, dola.bot(stateOf(start)));
  expect(dola.bot(stateOf(game)).type).toBe('endTurn');
  const [{ command }] = unwrap(advise(game, { actor: 'a', seed }));
  expect(command.type).toBe('move');
  expect(command.to[0]).toBeLessThan(0);
});

test('one who cannot strike back does not run away for ever', () => {
  let game = dolaFight([
    adventurer('a', 'party', { position: [0, 0], hp: 2 }),
    adventurer('b', 'foes', { position: [4, 0], hp: 60, equipment: [weapon('2d10')] }),
  ]);
  while (stateOf(game).round <= 20) game = after(game, { type: 'endTurn' });
  const moves = unwrap(advise(game, { actor: 'a', seed })).filter(({ command }) => command.type === 'move');
  expect(moves.length).toBeGreaterThan(0);
  for (const { command } of moves) expect(command.to[0]).toBeGreaterThan(0);
});

test('a swordsman walks up to an archer who cannot move, though it is shot on the way', () => {
  const bow = { id: 'bow', attack: { kind: 'ranged', damage: '1d6', range: 5 } };
  const game = dolaFight([
    adventurer('a', 'party', { position: [0, 0], hp: 22, equipment: [weapon('1d8')] }),
    adventurer('b', 'foes', { position: [7, 0], hp: 16, movement: 0, equipment: [bow] }),
  ]);
  for (const seed of ['one', 'two', 'three'])
    expect(unwrap(advise(game, { actor: 'a', seed }))[0].command).toMatchObject({
      type: 'move',
      to: [2, expect.anything()],
    });
});

test('one who can strike does not give a potion to an unhurt ally', () => {
  const armed = (id, side, position, more) =>
    adventurer(id, side, { position, hp: 16, equipment: [weapon('1d8')], ...more });
  const items = [{ id: 'potion', quantity: 2, use: { heal: '2d4+2' } }];
  const game = dolaFight([
    armed('a', 'party', [0, 0], { items }),
    armed('b', 'party', [0, 1]),
    armed('x', 'foes', [1, 1]),
    armed('y', 'foes', [1, 0], { items }),
  ]);
  for (let i = 0; i < 12; i++)
    expect(unwrap(advise(game, { actor: 'a', seed: `${i}` }))[0].command.type).toBe('attack');
});

describe('healing', () => {
  const kit = { items: [{ id: 'potion', use: { heal: '2d4' } }], skills: [{ id: 'mend', mp: 2, heal: '1d4' }] };
  const typesIn = (game) => unwrap(advise(game, { actor: 'a', seed })).map(({ command }) => command.type);

  test('is listed for the hurt, and not for the unhurt', () => {
    const withAlly = (more) =>
      dolaFight([adventurer('a', 'party', kit), adventurer('b', 'party', more), adventurer('x', 'foes')]);
    expect(typesIn(withAlly({ hp: 20, currentHp: 19 }))).toEqual(expect.arrayContaining(['useSkill', 'useItem']));
    expect(new Set(typesIn(withAlly({})))).toEqual(new Set(['attack']));
  });

  test('is not advised outside combat for want of anything else', () => {
    const actors = [
      adventurer('a', 'party', { ...kit, position: [0, 0] }),
      adventurer('x', 'foes', { position: [8, 0] }),
    ];
    expect(typesIn(unwrap(createGame(dola, { seed, actors })))).toEqual([]);
  });
});

test("a seat's save advises only that seat's actors, and wants no guess at one who is out of the fight", () => {
  const actors = [{ ...fighter('a', 'party', 3), owner: 'p' }, fighter('x', 'foes', 3), fighter('y', 'foes', 3)];
  const client = unwrap(loadGame(risus, saveFor(after(risusGame(actors), { ...START, who: ['a', 'x'] }), 'p')));
  const guesses = [actors[1]];
  expect(unwrap(advise(client, { actor: 'a', seed, guesses }))[0].command.type).toBe('attack');
  expect(advise(client, { actor: 'x', seed, guesses }).left.code).toBe('notYours');
});

test('a hopeless fight is called hopeless', () => {
  const party = ['a', 'b', 'c', 'd'].map((id) => fighter(id, 'party', 4));
  const game = risusFight([...party, fighter('dragon', 'foes', 9)]);
  expect(unwrap(simulate(game, { seed, trials: 200 })).wins.party ?? 0).toBeLessThan(3);
  for (const seed of ['one', 'two', 'three'])
    expect(unwrap(advise(game, { actor: 'a', seed }))[0].chance).toBeLessThan(0.04);
});

test('a fight that never ends is not called even', () => {
  const idle = { ...risus, bot: (state) => ({ type: state.inCombat ? 'endTurn' : 'startCombat' }) };
  const actors = [fighter('a', 'party', 3), fighter('b', 'foes', 3)];
  const peaceful = { ...idle, choices: () => [{ type: 'wait', actor: 'a' }] };
  const game = after(unwrap(createGame(peaceful, { seed, actors })), START);
  expect(unwrap(advise(game, { actor: 'a', seed }))).toEqual([{ command: { type: 'wait', actor: 'a' }, chance: 0 }]);
});

test('a response is advised too', () => {
  const boots = { items: [{ name: 'boots', bonuses: { dodge: 6 } }] };
  const start = risusFight([fighter('a', 'party', 2), fighter('b', 'foes', 1, boots)]);
  const game = after(start, attack('a', 'b'), { faces: [3, 4] });
  expect(unwrap(advise(game, { actor: 'b', seed }))[0].command).toMatchObject({ type: 'respond', with: 'dodge' });
});

test('dozens of moves and a gift of its weapon are not offered to one who can strike', () => {
  const at = (x) => ({ position: [x, 0], movement: 5, equipment: [weapon('1d10')] });
  const game = dolaFight([
    adventurer('a', 'party', at(0)),
    adventurer('b', 'foes', at(1)),
    adventurer('c', 'party', at(-1)),
  ]);
  const types = unwrap(advise(game, { actor: 'a', seed })).map(({ command }) => command.type);
  expect(types).not.toContain('give');
  expect(types.filter((type) => type === 'move').length).toBeLessThan(5);
});

test.each([
  [risus, (id, side) => fighter(id, side, 3)],
  [dola, (id, side) => adventurer(id, side, { equipment: [weapon('1d6')] })],
])('a fight of 200 gets advice, with about the chance that a simulation gives', (system, sheetOf) => {
  const actors = Array.from({ length: 200 }, (_, i) => sheetOf(`a${i}`, i % 2 ? 'foes' : 'party'));
  const game = after(unwrap(createGame(system, { seed, actors })), START);
  const { actor } = prompts(game)[0];
  const [{ command, chance }] = unwrap(advise(game, { actor, seed }));
  const { wins } = unwrap(simulate(game, { seed, trials: 20 }));
  expect(command).toMatchObject({ type: 'attack', actor });
  expect(Math.abs(chance - (wins[actors.find(({ id }) => id === actor).side] ?? 0) / 20)).toBeLessThan(0.35);
});

test('attacks on other groups of targets than the bot would pick are weighed too', () => {
  const foes = ['b', 'c', 'd'].map((id) => fighter(id, 'foes', 3));
  const advice = unwrap(advise(risusFight([fighter('a', 'party', 5), ...foes]), { actor: 'a', seed }));
  const aims = advice.flatMap(({ command }) => (command.targets ? [command.targets.toSorted().join('')] : []));
  expect(aims).toEqual(expect.arrayContaining(['b', 'c', 'd', 'bc', 'bd', 'cd', 'bcd']));
});

test('a strong trait that the bot keeps out of the fight is advised, since the rules allow it', () => {
  const traits = [
    { name: 'fight', dice: 2 },
    { name: 'grit', dice: 5, tags: ['will'] },
  ];
  const start = risusFight([fighter('a', 'party', 3), fighter('b', 'foes', 2, { traits })]);
  const game = after(start, attack('a', 'b'), { faces: [3, 4, 4] });
  expect(risus.bot(stateOf(game)).trait).toBe('fight');
  expect(unwrap(advise(game, { actor: 'b', seed }))[0].command.trait).toBe('grit');
});

test.each([
  [risus, (id, side, more) => fighter(id, side, 4, more)],
  [dola, (id, side, more) => adventurer(id, side, { position: [+(side === 'foes'), 0], hp: 20, ...more })],
])('the GM is advised to attack a hidden foe that is the last one', (system, sheetOf) => {
  const actors = [sheetOf('a', 'party', { owner: 'ann' }), sheetOf('spy', 'foes', { hidden: true })];
  const game = system === dola ? dolaFight(actors) : risusFight(actors);
  expect(unwrap(advise(game, { actor: 'a', seed }))[0].command).toMatchObject({ type: 'attack', targets: ['spy'] });
});

test('a free command is not advised just because it leaves the action unused', () => {
  const items = [{ name: 'rock' }];
  const start = risusFight([fighter('a', 'party', 6, { items }), fighter('b', 'foes', 6), fighter('c', 'foes', 2)]);
  const discard = { type: 'discard', actor: 'a', item: 'rock' };
  const offering = { ...risus, choices: (state, plays) => [...risus.choices(state, plays), discard] };
  const game = unwrap(loadGame(offering, saveGame(start)));
  expect(unwrap(advise(game, { actor: 'a', seed })).map(({ command }) => command.type)).not.toContain('discard');
});

test('among three sides, the chance is about that of a simulation', () => {
  const game = risusFight(['party', 'orcs', 'undead'].map((side) => fighter(side, side, 3)));
  const [{ command, chance }] = unwrap(advise(game, { actor: 'party', seed }));
  const bot = (now) => (now.step === game.step ? command : undefined);
  expect(Math.abs(chance - unwrap(simulate(game, { seed, trials: 500, bot })).wins.party / 500)).toBeLessThan(0.1);
});

test('a third system gets advice for each of its actors', () => {
  const brawler = (id, side, might, grit) => ({ id, name: id, side, might, grit });
  const actors = [
    brawler('a', 'party', 3, 6),
    brawler('b', 'party', 3, 6),
    brawler('ox', 'foes', 0, 12),
    brawler('imp', 'foes', 3, 1),
  ];
  const game = after(unwrap(createGame(brawl, { seed, actors })), START);
  for (const actor of ['a', 'b']) {
    expect(unwrap(advise(game, { actor, seed }))[0].command).toEqual({ type: 'attack', actor, target: 'imp' });
  }
});

test('an actor with nothing to do gets no advice', () => {
  const game = risusFight([fighter('a', 'party', 3), fighter('b', 'foes', 3)]);
  expect(unwrap(advise(game, { actor: 'b', seed }))).toEqual([]);
});

describe('for a seat', () => {
  const table = (dice, ...more) =>
    risusFight([fighter('a', 'party', 3, { owner: 'p' }), fighter('b', 'foes', dice), ...more]);
  const options = { actor: 'a', seat: 'p', seed, playouts: 40 };
  const guesses = [fighter('b', 'foes', 3)];

  test('an unrevealed foe needs a guess, and a revealed one does not', () => {
    expect(advise(table(2), options).left).toMatchObject({ code: 'needsGuess', params: { actor: 'b' } });
    const game = after(table(2), { type: 'reveal', target: 'b' });
    expect(unwrap(advise(game, options))).toEqual(unwrap(advise(game, { ...options, seat: GM })));
  });

  test('the advice rests on the guess, whatever the truth and whoever is hidden', () => {
    const asked = (game) => unwrap(advise(game, { ...options, guesses }));
    expect(asked(table(1))).toEqual(unwrap(advise(table(3), { ...options, seat: GM })));
    expect(asked(table(6))).toEqual(asked(table(1)));
    expect(asked(table(6, fighter('h', 'foes', 6, { hidden: true })))).toEqual(asked(table(1)));
  });

  test("a hidden actor is refused like one that does not exist, and a foe as not the seat's", () => {
    const ask = (game, actor) => advise(game, { ...options, guesses, actor }).left;
    expect(ask(table(2, fighter('h', 'foes', 6, { hidden: true })), 'h')).toEqual(ask(table(2), 'h'));
    expect(ask(table(2), 'h').code).toBe('unknownActor');
    expect(ask(table(2), 'b').code).toBe('notYours');
  });
});

describe('refusals', () => {
  const game = risusFight([fighter('a', 'party', 3), fighter('b', 'foes', 3)]);

  test.each([
    ['no seed', { seed: undefined }, 'missing'],
    ['a seat that is undefined', { seat: undefined }, 'notASeat'],
    ['too many playouts', { playouts: 1e9 }, 'notAnInteger'],
  ])('%s', (_name, options, code) => {
    expect(advise(game, { actor: 'a', seed, ...options }).left.code).toBe(code);
  });

  test('nobody to fight', () => {
    expect(advise(risusGame([fighter('a', 'party', 3)]), { actor: 'a', seed }).left.code).toBe('needsTwoSides');
  });

  test('whole fights that are too large', () => {
    const crowd = Array.from({ length: 1000 }, (_, i) => fighter(`a${i}`, i % 2 ? 'foes' : 'party', 6));
    expect(advise(risusFight(crowd), { actor: 'a0', seed, playouts: 1 }).left.code).toBe('fightTooLarge');
  });
});
