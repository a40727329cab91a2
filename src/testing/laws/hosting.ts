import type { Sides } from '../../core/chance/faces.js';
import { Generator } from '../../core/chance/generator.js';
import { deepFreeze } from '../../core/data/json.js';
import { loadGame } from '../../game/files/load.js';
import { checkReplay, fromReplay } from '../../game/files/replay.js';
import { saveFor } from '../../game/files/save-for.js';
import { saveGame, toReplay } from '../../game/files/write.js';
import { submit } from '../../game/input/submit.js';
import { isHosting } from '../../game/model/commands.js';
import { type Game, nodeOf, stateOf } from '../../game/model/game.js';
import { choices } from '../../game/play/actions.js';
import { historyOf } from '../../game/play/history.js';
import { prompts } from '../../game/seats/prompts.js';
import { summarize } from '../../game/seats/summary.js';
import { gmView } from '../../game/seats/view.js';
import { accepted, assert, assertSame, ifProvided, jsonRoundTrip } from '../expect.js';
import {
  actorIn,
  eachMove,
  eachStep,
  playMove,
  type RandomGame,
  seatsOf,
  startGame,
} from '../random-play/random-game.js';
import type { Laws } from './law.js';

const saved = (game: Game) => JSON.parse(saveGame(game)) as object;

/** The game, saved and loaded again, with any fields of `heading` replaced. */
const reopened = ({ system }: RandomGame, game: Game, heading?: object) =>
  accepted(loadGame(system, JSON.stringify({ ...saved(game), ...heading })), 'the save');

const STRANGER = 'a seat that plays nobody';

/** The laws of saves, replays, seats, physical dice and undo. */
export const hostingLaws: Laws = {
  'a game saved at any moment loads and plays on the same': (sample) =>
    eachStep(sample, (before, move, step) => {
      // A loaded game has no history to go back in.
      if (isHosting(move.command)) return;
      const loaded = reopened(sample, before);
      assertSame(gmView(before), gmView(loaded), 'the views of a game and of its save');
      const again = accepted(playMove(loaded, move), 'the command after loading');
      assertSame(step.events, again.events, 'the events with and without a save');
      assertSame(saved(step.game), saved(again.game), 'the games with and without a save');
    }),

  "a seat's save loads, and shows the seat the same actors": (sample) =>
    eachStep(sample, (_before, _move, { game }) => {
      for (const seat of [STRANGER, ...seatsOf(stateOf(game)).slice(0, 2)]) {
        const save = ifProvided(() => saveFor(game, seat));
        if (save === undefined) return;
        const loaded = accepted(loadGame(sample.system, save), `the save for ${seat}`);
        const [real, imagined] = [summarize(game, seat), summarize(loaded, seat)];
        // A system with no placeholders leaves out the actors whose numbers the seat does not know.
        const actors = real.actors.filter(
          ({ id, resources }) => resources.length > 0 || imagined.actors.some((other) => other.id === id),
        );
        assertSame({ ...real, actors }, imagined, `the summaries of a game and of its save for ${seat}`);
      }
    }),

  'a replay, exported or appended to, gives the same game': (sample) => {
    let appended = toReplay(startGame(sample.system, sample.setup));
    const game = eachStep(sample, (_before, _move, { line }) => (appended += line));
    for (const text of [appended, toReplay(game)]) {
      const replayed = accepted(checkReplay(sample.system, text), 'the replay');
      assertSame(saved(game), saved(replayed), 'the game and its replay');
      assertSame(historyOf(game), historyOf(replayed), 'the histories of the game and its replay');
    }
    const { system } = sample;
    const apply = () => assert(false, 'a later revision ran a stored command');
    const later = { ...system, revision: system.revision + 1, migration: {}, apply };
    const opened = accepted(fromReplay(later, appended), 'the replay under a later revision');
    assertSame(stateOf(game), stateOf(opened), 'the states of the game and of its replay under a later revision');
  },

  'physical dice give what the same seeded faces give': (sample) =>
    eachStep(sample, (before, move) => {
      if (isHosting(move.command)) return;
      // One die at a time in both games, since a pool takes its faces from the stream in another way.
      let generator = new Generator(nodeOf(before).rng);
      const dice = (sides: Sides) => generator.draw(1, sides)[0]!;
      const step = accepted(playMove(before, move, { dice }), "the command with the host's dice");
      generator = new Generator(nodeOf(before).rng);
      let game = reopened(sample, before, { physicalDice: seatsOf(stateOf(before)) });
      game = accepted(playMove(game, move, { dice }), 'the command at a table with physical dice').game;
      for (let wanted; (wanted = nodeOf(game).waiting);) {
        const command = { type: 'roll', faces: Array<Sides>(wanted.count).fill(wanted.sides).map(dice) };
        const { seat } = prompts(game, wanted.seat)[0]!;
        assert(seat === wanted.seat, 'the seat that must roll is not asked');
        game = accepted(playMove(reopened(sample, game), { command, seat }, { dice }), 'the typed roll').game;
      }
      const events = nodeOf(game).events.filter(({ type }) => type !== 'physicalRoll');
      assertSame(nodeOf(step.game).events, events, 'the events of seeded and physical dice');
      assertSame(stateOf(step.game), stateOf(game), 'the states after seeded and physical dice');
    }),

  'undo and rewind bring back the earlier state': (sample) =>
    eachMove(sample, (before, { command }, next) => {
      // A rule that changes the earlier state then throws where it does so.
      const state = jsonRoundTrip(deepFreeze(nodeOf(before).state));
      const result = next();
      if (result._tag === 'Left' || isHosting(command)) return;
      for (const back of [{ type: 'undo' }, { type: 'rewind', to: before.step }]) {
        const { game } = accepted(submit(result.right.game, back), back.type);
        assertSame(state, stateOf(game), `the states before a command and after its ${back.type}`);
      }
    }),

  'a seat acts only for its own actors': (sample) =>
    eachMove(sample, (game, { command }) => {
      const state = stateOf(game);
      const actor = actorIn(state, command);
      for (const seat of [STRANGER, ...seatsOf(state)]) {
        if (playMove(game, { command, seat })._tag === 'Left') continue;
        assert(seat !== STRANGER, `${STRANGER} gave a command`);
        assert(!actor || actor.owner === seat, `the seat ${seat} gave a command for ${actor?.id}`);
      }
      assertSame(choices(game, STRANGER), [], `the choices of ${STRANGER} and none`);
    }),
};
