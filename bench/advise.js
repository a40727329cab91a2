// FIGHTS=20 makes a quick run, and SYSTEM=dola or OPPONENT=bot (or mcts) a part of one.
// The library's constants were tuned on other seeds than these.
import { advise } from '../dist/analysis.js';
import { createGame, stateOf, submit, unwrap } from '../dist/index.js';
import { SYSTEMS } from './fights.js';
import { mctsPlayer } from './mcts.js';
import { duration, table, verdict } from './measure.js';
import { mirroredFight, SIDES } from './mirrored.js';
import { nextActor } from './turns.js';

const FIGHTS = Number(process.env.FIGHTS ?? 200);
const { SYSTEM, OPPONENT } = process.env;
/** A longer fight counts as lost. */
const MAX_ROUNDS = 100;

/** A player that also adds up its decisions and their time. */
function timed(player) {
  const clock = { decisions: 0, ns: 0 };
  const play = async (game, actor) => {
    const start = process.hrtime.bigint();
    const command = await player(game, actor);
    clock.ns += Number(process.hrtime.bigint() - start);
    clock.decisions++;
    return command;
  };
  return { play, mean: () => clock.ns / clock.decisions };
}

const advisedPlayer = (game, actor) => unwrap(advise(game, { actor, seed: `advice ${game.step}` }))[0].command;

/** The side that wins when each side's player decides for its actors. The bot gives the commands that are nobody's. */
async function winnerOf(system, setup, players) {
  let game = unwrap(createGame(system, setup));
  do {
    const { actor, command } = nextActor(system, stateOf(game));
    game = unwrap(submit(game, (await players[actor?.side]?.(game, actor.id)) ?? command)).game;
  } while (stateOf(game).inCombat && stateOf(game).round <= MAX_ROUNDS);
  return stateOf(game).inCombat ? null : stateOf(game).winner;
}

/** Each fight is played twice with the sides exchanged, since the party moves first or wins ties. */
async function winsAgainst(system, ours, theirs, fights = FIGHTS) {
  let wins = 0;
  for (let i = 0; i < fights; i++) {
    const [side, other] = i % 2 ? SIDES : SIDES.toReversed();
    const winner = await winnerOf(system, mirroredFight(system, `mirror ${i >> 1}`), { [side]: ours, [other]: theirs });
    if (winner === side) wins++;
  }
  return wins;
}

const row = table('Advice', 'System', 'Opponent', 'Fights won', 'Target', 'A decision', 'Target', "Opponent's");
for (const system of SYSTEMS.filter(({ id }) => id === (SYSTEM ?? id))) {
  const report = (opponent, wins, target, ours, theirs) =>
    row(
      system.id,
      opponent,
      `${wins} of ${FIGHTS}`,
      verdict(`${Math.round(100 * target)}%`, wins / FIGHTS >= target),
      duration(ours.mean()),
      verdict('25 ms', ours.mean() <= 25e6),
      theirs ? duration(theirs.mean()) : '',
    );

  const first = timed(advisedPlayer);
  // `MCTSBot` gets the time that advice takes against the bot, so a few of those fights are played in any case.
  const wins = await winsAgainst(system, first.play, undefined, OPPONENT === 'mcts' ? 6 : FIGHTS);
  if (OPPONENT !== 'mcts') report('the default bot', wins, 0.75, first);
  if (OPPONENT === 'bot') continue;
  const [second, mcts] = [timed(advisedPlayer), timed(mctsPlayer(system, first.mean()))];
  report("boardgame.io's `MCTSBot`", await winsAgainst(system, second.play, mcts.play), 2 / 3, second, mcts);
}
