import { createRequire } from 'node:module';
import { simulate } from '../dist/analysis.js';
import { createGame, submit, summarize, unwrap } from '../dist/index.js';
import { fightOf, setupOf, SYSTEMS } from './fights.js';
import { comparison, expectNear, per, race } from './measure.js';

const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)('boardgame.io/internal');

/** boardgame.io's bare reducer on one opposed 4d6 attack among 8 actors. Gives 1 for a hit. */
function reducerAttack() {
  const total = (faces) => faces.reduce((a, b) => a + b);
  const game = {
    seed: 'bench',
    disableUndo: true,
    setup: () => ({ actors: Array.from({ length: 8 }, (_, id) => ({ id, dice: 4, hits: 0 })) }),
    moves: {
      attack({ G, random }, from, to) {
        if (total(random.D6(G.actors[from].dice)) > total(random.D6(G.actors[to].dice))) G.actors[to].hits++;
      },
    },
  };
  const reduce = CreateGameReducer({ game });
  let state = InitializeGame({ game, numPlayers: 1 });
  return (i) => {
    const to = 4 + (i % 4);
    const before = state.G.actors[to].hits;
    state = reduce(state, { type: 'MAKE_MOVE', payload: { type: 'attack', args: [i % 4, to], playerID: '0' } });
    return state.G.actors[to].hits - before;
  };
}

/** The chance that one 4d6 beats another. */
const HIT = 0.4595;
const FIGHTS = 20;
const GAMES = 1000;
const TRIALS = 100;

const row = comparison('Play');
for (const system of SYSTEMS) {
  const fights = Array.from({ length: FIGHTS }, (_, i) => fightOf(system, { ...setupOf(system), seed: `fight ${i}` }));
  const commands = fights.reduce((sum, fight) => sum + fight.commands.length, 0);

  const winners = new Map(fights.map((fight) => [fight, summarize(fight.end).winner]));
  const agrees = (game, fight) => +(summarize(game).winner === winners.get(fight));
  let events = 0;
  function play(game, command) {
    const step = submit(game, command).right;
    for (const { type } of step.events) events += type.length;
    return step.game;
  }

  const submitAll = () =>
    fights.reduce((sum, fight) => sum + agrees(fight.commands.reduce(play, fight.start), fight), 0);

  const tables = Array.from({ length: GAMES }, (_, i) => fights[i % FIGHTS]);
  const starts = tables.map(({ setup }) => unwrap(createGame(system, setup)));
  const longest = Math.max(...fights.map((fight) => fight.commands.length));
  function submitInTurn() {
    const games = [...starts];
    for (let step = 0; step < longest; step++) {
      tables.forEach(({ commands }, i) => step < commands.length && (games[i] = play(games[i], commands[step])));
    }
    return games.reduce((sum, game, i) => sum + agrees(game, tables[i]), 0);
  }

  let from = 0;
  const simulateSome = () =>
    unwrap(simulate(fights[0].start, { seed: 'bench', trials: TRIALS, from: (from += TRIALS) })).commands;

  const [submitted, simulated, peer] = race([submitAll, simulateSome, reducerAttack()]);
  expectNear('fights with the same winner', submitted.mean, FIGHTS, 0);
  expectNear('commands in a simulated fight', simulated.mean / TRIALS, commands / FIGHTS, 0.25);
  expectNear("the reducer's hits", peer.mean, HIT, 0.08);
  row(`\`submit\`, ${system.id}`, per(submitted, commands), 'boardgame.io', peer, 20);

  const [inTurn, peerAgain] = race([submitInTurn, reducerAttack()], 7);
  expectNear('games with the same winner', inTurn.mean, GAMES, 0);
  expectNear('any events read', Math.sign(events), 1, 0);
  row(
    `\`submit\`, ${system.id}, 1,000 games in turn`,
    per(inTurn, (commands * GAMES) / FIGHTS),
    'boardgame.io',
    peerAgain,
    20,
  );
  row(`\`simulate\`, ${system.id}, a command`, per(simulated, simulated.mean), 'boardgame.io', peer, 100);
}
