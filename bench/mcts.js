import { createRequire } from 'node:module';
import { stateOf } from '../dist/index.js';
import { Table } from '../dist/system.js';
import { SIDES } from './mirrored.js';
import { nextActor } from './turns.js';

const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { InitializeGame } = require('boardgame.io/internal');

/**
 * In Risus, deep enough for random play to finish most fights. In Dola random play mostly walks about, and one such
 * playout takes many times a decision's time, so it has boardgame.io's default.
 */
const PLAYOUT_DEPTH = { risus: 1000, dola: 50 };

/** The rules' dice, from boardgame.io's generator. */
function chanceFrom(random) {
  const draw = (count, sides) => Array.from({ length: count }, () => random.Die(sides));
  const roll = (_actor, _purpose, { count, sides, read }) => read(draw(count, sides));
  return {
    roll,
    judge: (actor, purpose, pool, verdict) => verdict(roll(actor, purpose, pool)),
    total: (_actor, _purpose, formula) => formula.total({ draw }),
  };
}

/** A state with the actor who decides next. It is a class, so that boardgame.io's immer neither drafts nor freezes it. */
class Position {
  constructor(state, actor) {
    this.state = state;
    this.actor = actor;
  }
}

/** Plays a command, and then those that are nobody's decision. */
function positionAfter(system, state, first, random) {
  const table = new Table(system, state, chanceFrom(random), undefined);
  for (let next = { command: first }; !next.actor; next = nextActor(system, table.state)) {
    system.apply(table, next.command);
    if (!table.state.inCombat) return new Position(table.state, undefined);
  }
  return new Position(table.state, nextActor(system, table.state).actor);
}

const playerOf = (side) => String(SIDES.indexOf(side));

/** The same rules as a boardgame.io game, whose two players are the sides. */
const gameFrom = (system, start, seed) => ({
  seed,
  disableUndo: true,
  setup: () => ({ position: start }),
  moves: { play: ({ G, random }, command) => ({ position: positionAfter(system, G.position.state, command, random) }) },
  turn: {
    maxMoves: 1,
    order: {
      first: () => Number(playerOf(start.actor.side)),
      next: ({ G }) => Number(playerOf(G.position.actor.side)),
    },
  },
  endIf: ({ G: { position } }) => (position.actor ? undefined : { winner: playerOf(position.state.winner) }),
});

/** boardgame.io's `MCTSBot`, choosing among an actor's `choices`, with about `ns` nanoseconds for each decision. */
export function mctsPlayer(system, ns) {
  const enumerate = ({ position: { state, actor } }) =>
    system
      .choices(state, ({ id }) => id === actor?.id)
      .filter((command) => system.controller(state, command) === actor?.id)
      .map((command) => ({ move: 'play', args: [command] }));
  // It takes a number of iterations and not a time, so that follows from the time that they have taken so far.
  const spent = { iterations: 1, ns };

  return async (ours, id) => {
    const start = process.hrtime.bigint();
    const state = stateOf(ours);
    const actor = state.actors.find((each) => each.id === id);
    const seed = `mcts ${ours.step}`;
    const game = gameFrom(system, new Position(state, actor), seed);
    const iterations = Math.ceil((ns * spent.iterations) / spent.ns);
    const bot = new MCTSBot({ game, enumerate, seed, iterations, playoutDepth: PLAYOUT_DEPTH[system.id] });
    const { action } = await bot.play(InitializeGame({ game, numPlayers: 2 }), playerOf(actor.side));
    spent.iterations += iterations;
    spent.ns += Number(process.hrtime.bigint() - start);
    return action.payload.args[0];
  };
}
