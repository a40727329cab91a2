import fc from 'fast-check';
import {
  checkReplay,
  createGame,
  fromReplay,
  historyOf,
  saveGame,
  stateOf,
  submit,
  summarize,
  toReplay,
  unwrap,
} from 'trpg-rules';
import { chanceOfDefeat, mergeReports, odds, playTrial, simulate } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, test } from 'vitest';
import { adventurer, attack, defend, dolaFight, dolaGame, fighter, risusGame, scenario } from './fixtures.js';
import { swing, weapon } from './fixtures.js';

const seed = 'trials';

describe('simulated frequencies agree with odds', () => {
  const trials = 20_000;
  const END = { type: 'endTurn' };
  const armed = { equipment: [weapon('1d10')] };
  const duellists = [fighter('a', 'party', 2), fighter('b', 'foes', 1)];
  // The round below has no counterattacks.
  const defending = {
    ...risus,
    bot: (state) => (state.attacks[0] ? defend(state.attacks[0].actor) : risus.bot(state)),
  };

  test.each([
    [
      'Risus',
      unwrap(submit(unwrap(createGame(defending, { seed, actors: duellists })), { type: 'startCombat' })).game,
      [attack('a', 'b'), defend('b'), END, attack('b', 'a'), defend('a')],
    ],
    [
      'Dola',
      dolaFight([adventurer('a', 'party', armed), adventurer('b', 'foes', armed)]),
      [swing('a', 'b'), END, swing('b', 'a')],
    ],
  ])('over a round of %s', (_name, game, round) => {
    const exact = unwrap(odds(game, round));
    const { actors } = unwrap(simulate(game, { trials, seed, maxRounds: 1 }));
    for (const { id, chance } of actors) {
      const p = chanceOfDefeat(exact, id);
      expect(p).toBeGreaterThan(0.01);
      expect(Math.abs(chance.value - p)).toBeLessThan(4 * Math.sqrt((p * (1 - p)) / trials));
    }
  });
});

describe.each([risus, dola])('a 4-against-4 fight in $id', (system) => {
  const game = scenario(system);
  const run = (options) => unwrap(simulate(game, { seed, ...options }));

  test('adds up, and leaves the game as it was', () => {
    const saved = saveGame(game);
    const report = run({ trials: 200 });
    expect(report.sides.reduce((sum, { wins }) => sum + wins, report.undecided)).toBe(200);
    expect(report.wins.party).toBeGreaterThan(0);
    expect(report.meanRounds).toBe(report.rounds / 200);
    expect(JSON.parse(JSON.stringify(report))).toEqual(report);
    expect(saveGame(game)).toBe(saved);
  });

  test('depends on its seed', () => {
    expect(run({ trials: 50, seed: 'other' }).commands).not.toBe(run({ trials: 50 }).commands);
  });

  test('ranges of trials merge, in any order, to the identical report', () => {
    const whole = run({ trials: 40 });
    const cuts = fc.uniqueArray(fc.integer({ min: 1, max: 39 }), { maxLength: 5 });
    fc.assert(
      fc.property(cuts, (starts) => {
        const endOf = (from) => Math.min(40, ...starts.filter((start) => start > from));
        const parts = [...starts, 0].map((from) => run({ from, trials: endOf(from) - from }));
        expect(unwrap(mergeReports(parts))).toEqual(whole);
      }),
      { numRuns: 15 },
    );
  });

  test('any trial is a game with the same end, whose replay checks', () => {
    for (const trial of [0, 1, 2, 77, 2 ** 40]) {
      const played = unwrap(playTrial(game, { seed, trial }));
      const report = run({ from: trial, trials: 1 });
      const { winner, round, actors } = summarize(played);
      expect(report).toMatchObject({ commands: played.step, rounds: round, wins: { [winner]: 1 } });
      for (const { id, defeats } of report.actors) expect(defeats).toBe(+!!actors.find((a) => a.id === id)?.defeated);
      expect(checkReplay(system, toReplay(played))._tag).toBe('Right');
      expect(stateOf(unwrap(fromReplay(system, toReplay(played))))).toEqual(stateOf(played));
    }
  });

  test('gives the rounds, the falls and the resources of its trials', () => {
    const trials = Array.from({ length: 10 }, (_, trial) => unwrap(playTrial(game, { seed, trial })));
    const report = run({ trials: 10 });
    const rounds = trials.map((trial) => summarize(trial).round).sort((a, b) => a - b);
    expect(report.roundSpread).toEqual({
      min: rounds[0],
      low: rounds[0],
      median: rounds[4],
      high: rounds[8],
      max: rounds[9],
    });
    for (const { side, casualties } of report.sides) {
      const ids = stateOf(game).actors.flatMap((actor) => (actor.side === side ? [actor.id] : []));
      const isFall = ({ type, actor }) => type === 'defeated' && ids.includes(actor);
      expect(casualties).toBe(
        trials.filter((trial) => historyOf(trial).some(({ events }) => events.some(isFall))).length,
      );
    }
    for (const { id, resources } of report.actors) {
      const left = trials.flatMap((trial) => summarize(trial).actors.find((actor) => actor.id === id).resources);
      for (const { name, mean } of resources) {
        expect(mean).toBe(left.reduce((sum, each) => sum + (each.name === name ? each.current : 0), 0) / 10);
      }
    }
  });

  test('a trial goes on with keyed dice that are not those of the game', () => {
    const [key] = saveGame(unwrap(playTrial(game, { seed, trial: 0 }))).match(/"key":"[0-9a-f]{64}"/);
    expect(saveGame(game)).not.toContain(key);
  });

  test("a caller's bot that defers gives the default report", () => {
    expect(run({ trials: 20, bot: () => undefined })).toEqual(run({ trials: 20 }));
  });
});

describe('a duel', () => {
  const duel = risusGame([fighter('a', 'party', 3), fighter('b', 'foes', 3)]);
  const run = (options) => simulate(duel, { seed, trials: 100, ...options });
  const pacifist = (game) => (stateOf(game).inCombat ? { type: 'endTurn' } : undefined);

  test("is played by the caller's bot, and cut off at the round limit", () => {
    expect(unwrap(run({ bot: pacifist, maxRounds: 3 }))).toMatchObject({
      wins: { party: 0, foes: 0 },
      cutOff: 100,
      undecided: 100,
      meanRounds: 3,
      commands: 700,
    });
  });

  test('is cut off if the bot goes in circles', () => {
    const bot = () => ({ type: 'check', actor: 'a', trait: 'fight' });
    expect(unwrap(run({ bot, trials: 2 }))).toMatchObject({ cutOff: 2, rounds: 0 });
  });

  test("has Wilson's 95% interval", () => {
    const { sides } = unwrap(run({ bot: pacifist, maxRounds: 1 }));
    expect(sides[0].chance).toEqual({ value: 0, low: 0, high: expect.closeTo(0.037, 3) });
    const half = { ...unwrap(run({})), sides: [{ side: 'party', wins: 50, casualties: 0 }] };
    const { low, high } = unwrap(mergeReports([half])).sides[0].chance;
    expect([low, high]).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  });

  test.each([0.1, 0.02])('stops soon after its chances are known within %d', (margin) => {
    const widest = ({ sides }) =>
      Math.max(...sides.flatMap(({ chance }) => [chance.value - chance.low, chance.high - chance.value]));
    const report = unwrap(simulate(duel, { seed, margin }));
    expect(widest(report)).toBeLessThanOrEqual(margin);
    expect(widest(unwrap(run({ trials: Math.floor(0.85 * report.trials) })))).toBeGreaterThan(margin);
    expect(report).toEqual(unwrap(run({ trials: report.trials })));
  });

  test('plays no more than its trials for a margin', () => {
    expect(unwrap(run({ margin: 0.001 })).trials).toBe(100);
  });

  test('reports progress, and stops when told', () => {
    const seen = [];
    const onProgress = (done, trials) => seen.push([done, trials]) < 3;
    const stopped = unwrap(run({ trials: 1000, onProgress }));
    expect(seen).toEqual([10, 20, 30].map((done) => [done, 1000]));
    expect(stopped).toEqual(unwrap(run({ trials: 30 })));
  });

  test.each([
    ['no trials', { trials: 0 }, 'notAnInteger'],
    ['neither trials nor a margin', { trials: undefined }, 'missing'],
    ['a margin in points', { margin: 2 }, 'notANumber'],
    ['a skilled side that is not there', { skilled: 'Party' }, 'notOneOf'],
    ['no seed', { seed: undefined }, 'missing'],
    ['an illegal command from the bot', { bot: () => ({ type: 'endTurn' }) }, 'notInCombat'],
    ['a bot that throws', { bot: () => JSON.parse('{') }, 'callbackFailed'],
  ])('is refused with %s', (_name, options, code) => {
    expect(run(options).left.code).toBe(code);
  });

  test('needs two sides', () => {
    expect(simulate(risusGame([fighter('a', 'party', 3)]), { seed, trials: 1 }).left.code).toBe('needsTwoSides');
  });

  test('does not merge with itself, or with another simulation', () => {
    const first = unwrap(run({}));
    expect(mergeReports([first, unwrap(run({ from: 99 }))]).left).toMatchObject({ params: { trial: 99 } });
    expect(mergeReports([first, unwrap(run({ from: 100, seed: 'x' }))]).left.code).toBe('otherSimulation');
    expect(mergeReports([]).left.code).toBe('notAList');
  });
});

test('a fight that is over as soon as it starts is counted', () => {
  const statuses = [{ id: 'doomed', effects: [{ type: 'ongoingDamage', amount: '9' }] }];
  // If the foe wins the initiative, it falls as its turn begins, within the command that starts the combat.
  const game = dolaGame([adventurer('a', 'party'), adventurer('b', 'foes', { statuses })]);
  expect(unwrap(simulate(game, { trials: 50, seed }))).toMatchObject({ wins: { party: 50 }, cutOff: 0, meanRounds: 1 });
});

test('an ambusher is found in the end, so its fight is decided', () => {
  const armed = (x) => ({ position: [x, 0], equipment: [weapon('1d6')] });
  const foes = [adventurer('b', 'foes', armed(2)), adventurer('c', 'foes', { ...armed(5), hidden: true, hp: 2 })];
  const game = dolaGame([adventurer('a', 'party', { ...armed(0), owner: 'ann', hp: 20 }), ...foes]);
  const { wins, cutOff } = unwrap(simulate(game, { trials: 50, seed }));
  expect(cutOff).toBe(0);
  expect(wins.party).toBeGreaterThan(25);
});
