import { createRequire } from 'node:module';
import { simulate } from '../dist/analysis.js';
import { submit, summarize, unwrap } from '../dist/index.js';
import { fightOf, setupOf, SYSTEMS } from './fights.js';
import { comparison, expectNear, race } from './measure.js';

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
const TRIALS = 100;

const row = comparison('Play');
for (const system of SYSTEMS) {
  const fights = Array.from({ length: FIGHTS }, (_, i) => fightOf(system, { ...setupOf(system), seed: `fight ${i}` }));
  const commands = fights.reduce((sum, fight) => sum + fight.commands.length, 0);

  function submitAll() {
    let agreed = 0;
    for (const { start, end, commands } of fights) {
      let game = start;
      for (const command of commands) game = submit(game, command).right.game;
      agreed += +(summarize(game).winner === summarize(end).winner);
    }
    return agreed;
  }

  let from = 0;
  const simulateSome = () =>
    unwrap(simulate(fights[0].start, { seed: 'bench', trials: TRIALS, from: (from += TRIALS) })).commands;

  const [submitted, simulated, peer] = race([submitAll, simulateSome, reducerAttack()]);
  expectNear('fights with the same winner', submitted.mean, FIGHTS, 0);
  expectNear('commands in a simulated fight', simulated.mean / TRIALS, commands / FIGHTS, 0.25);
  expectNear("the reducer's hits", peer.mean, HIT, 0.08);
  row(`\`submit\`, ${system.id}`, submitted.ns / commands, 'boardgame.io', peer.ns, 20);
  row(`\`simulate\`, ${system.id}, a command`, simulated.ns / simulated.mean, 'boardgame.io', peer.ns, 100);
}
