// FIGHTS=20 makes a quick run, and SYSTEM=dola or OPPONENT=bot (or mcts) a part of one.
// No constant of the library was tuned on these seeds.
import { advise } from '../dist/analysis.js';
import { createGame, stateOf, submit, unwrap } from '../dist/index.js';
import { CHARACTERS } from './characters.js';
import { SYSTEMS } from './fights.js';
import { mctsPlayer } from './mcts.js';
import { duration, table, verdict } from './measure.js';
import { mirroredFight, SIDES } from './mirrored.js';
import { SMALL_SHEETS } from './small-sheets.js';
import { nextActor } from './turns.js';

/** The fights with each kind of sheet. */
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

/** The wins with small sheets, and with characters. Each fight is played twice with the sides exchanged, since the party moves first or wins ties. */
async function winsAgainst(system, ours, theirs, fights = FIGHTS) {
  const wins = [0, 0];
  for (const [kind, sheets] of [SMALL_SHEETS, CHARACTERS].entries()) {
    for (let i = 0; i < fights; i++) {
      const [side, other] = i % 2 ? SIDES : SIDES.toReversed();
      const setup = mirroredFight(sheets[system.id], `mirror ${i >> 1}`);
      if ((await winnerOf(system, setup, { [side]: ours, [other]: theirs })) === side) wins[kind]++;
    }
  }
  return wins;
}

const row = table(
  'Advice',
  'System',
  'Opponent',
  'Small sheets',
  'Characters',
  'Won in all',
  'Target',
  'A decision',
  'Target',
  "Opponent's",
);
for (const system of SYSTEMS.filter(({ id }) => id === (SYSTEM ?? id))) {
  const report = (opponent, [small, full], target, ours, theirs) =>
    row(
      system.id,
      opponent,
      `${small} of ${FIGHTS}`,
      `${full} of ${FIGHTS}`,
      `${((50 * (small + full)) / FIGHTS).toFixed(1)}%`,
      verdict(`${Math.round(100 * target)}%`, (small + full) / (2 * FIGHTS) >= target),
      duration(ours.mean()),
      verdict('25 ms', ours.mean() <= 25e6),
      theirs ? duration(theirs.mean()) : '',
    );

  const first = timed(advisedPlayer);
  // `MCTSBot` gets the time that advice takes against the bot, so a few of those fights are played in any case.
  const wins = await winsAgainst(system, first.play, undefined, OPPONENT === 'mcts' ? 4 : FIGHTS);
  if (OPPONENT !== 'mcts') report('the default bot', wins, 0.75, first);
  if (OPPONENT === 'bot') continue;
  const [second, mcts] = [timed(advisedPlayer), timed(mctsPlayer(system, first.mean()))];
  report("boardgame.io's `MCTSBot`", await winsAgainst(system, second.play, mcts.play), 2 / 3, second, mcts);
}
