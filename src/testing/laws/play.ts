import { Roller } from '../../core/chance/chance.js';
import { FaceList } from '../../core/chance/faces.js';
import { type AnyCodec, parse } from '../../core/data/codec.js';
import { attempt, formatPath, raiseAll } from '../../core/data/failure.js';
import { NONE } from '../../core/data/json.js';
import { isContested } from '../../core/model/actor.js';
import { hostingEvents } from '../../core/model/hosting-events.js';
import { Table } from '../../core/rules/table.js';
import { codecsOf } from '../../game/files/codecs.js';
import { saveGame, toReplay } from '../../game/files/write.js';
import { submit } from '../../game/input/submit.js';
import { hostingTypes, isHosting } from '../../game/model/commands.js';
import { disclosuresOf } from '../../game/model/disclosure.js';
import { nodeOf, stateOf } from '../../game/model/game.js';
import { choices } from '../../game/play/actions.js';
import { prompts } from '../../game/seats/prompts.js';
import { accepted, assert, assertSame, ifProvided, jsonRoundTrip } from '../expect.js';
import { partsOf } from '../parts.js';
import { Picker } from '../random-play/picker.js';
import { eachMove, eachStep, playMove, seatsOf } from '../random-play/random-game.js';
import type { Laws } from './law.js';

const takesType = (codec: AnyCodec, type: string) =>
  codec.is({ type }) || !codec.explain({ type }).some(({ path }) => path?.[0] === 'type');

/** The laws of commands, dice and choices. */
export const playLaws: Laws = {
  "leaves the names of the game's own commands and events alone": ({ system }) => {
    for (const type of hostingTypes) assert(!takesType(system.codecs.command, type), `the command ${type} is taken`);
    for (const { tag } of hostingEvents) assert(!takesType(system.codecs.event, tag), `the event ${tag} is taken`);
  },

  'a refused command changes nothing and draws no dice': (sample) => {
    const picker = new Picker(sample.setup.seed);
    eachMove(sample, (game, move, next) => {
      const before = saveGame(game);
      if (next()._tag === 'Right') return;
      assert(saveGame(game) === before, 'a refused command changed the game');
      let rolled = 0;
      playMove(game, move, { dice: (sides) => (rolled++, picker.die(sides)) });
      assert(rolled === 0, 'a command rolled dice before it was refused');
    });
  },

  'the same seed and commands give the same events': (sample) => {
    const lines = () => toReplay(eachMove(sample, () => undefined)).split('\n');
    assertSame(lines(), lines(), 'the replays of two runs');
  },

  'seeded play equals supplying the same faces': (sample) =>
    eachStep(sample, (before, { command }, step) => {
      const seeded = nodeOf(step.game);
      const supplied = accepted(submit(before, command, { faces: seeded.faces }), 'the command with its faces');
      assertSame(seeded.events, supplied.events, 'the events of seeded and supplied faces');
      assertSame(seeded.state, stateOf(supplied.game), 'the states after seeded and supplied faces');
    }),

  'the rules go the same way without a log, as in a simulation': (sample) =>
    eachStep(sample, (before, { command }, step) => {
      if (isHosting(command)) return;
      const { state, faces } = nodeOf(step.game);
      const table = new Table(sample.system, stateOf(before), new Roller(new FaceList(faces), false), undefined);
      accepted(
        attempt(() => sample.system.apply(table, command)),
        'the command without a log',
      );
      assertSame(state, table.state, 'the states with and without a log');
    }),

  'the events that submit returns share nothing with the game': (sample) =>
    eachMove(sample, (before, move) => {
      const [first, second] = [playMove(before, move), playMove(before, move)];
      if (first._tag === 'Left' || second._tag === 'Left') return;
      const { state, command, faces } = nodeOf(first.right.game);
      // What two runs share is a constant.
      const others = partsOf([state, nodeOf(before).state, command, faces, second.right.events]);
      const shared = new Set(others.map(({ value }) => value));
      for (const { path, value } of partsOf(first.right.events)) {
        const isShared = typeof value === 'object' && value !== null && value !== NONE && shared.has(value);
        assert(!isShared, `${formatPath(['events', ...path])} is shared with the game or a constant`);
      }
    }),

  'every offered choice is accepted': (sample) =>
    eachMove(sample, (game) => {
      for (const seat of [undefined, ...seatsOf(stateOf(game))]) {
        for (const command of seat === undefined ? choices(game) : choices(game, seat)) {
          const result = playMove(game, { command, seat });
          if (result._tag === 'Left') accepted(result, `the choice ${JSON.stringify(command)} of ${seat ?? 'the GM'}`);
        }
      }
    }),

  'a fight that is not over always offers a choice': (sample) =>
    eachStep(sample, (_before, _move, { game }) => {
      if (!stateOf(game).inCombat) return;
      assert(choices(game).length > 0, 'a combat goes on, and there is no choice from `actions` or `choices`');
      const ids = stateOf(game).actors.map(({ id }) => id);
      for (const { actor } of prompts(game)) assert(ids.includes(actor), `the game waits for ${actor}, who is gone`);
    }),

  "the bot's command is accepted": (sample) =>
    eachMove(sample, (game) => {
      const state = stateOf(game);
      if (!state.inCombat && !isContested(state.actors)) return;
      const command = ifProvided(() => sample.system.bot(state));
      const skilled = sample.system.skilledBot?.(
        state,
        state.actors.map(({ id }) => id),
      );
      for (const one of [command, skilled]) if (one) accepted(submit(game, one), `the bot's ${JSON.stringify(one)}`);
    }),

  'events and states are JSON that passes its codec and the audit': (sample) =>
    eachMove(sample, (_before, _move, next) => {
      const { system } = sample;
      const result = next();
      if (result._tag === 'Left') {
        return assert(result.left.code !== 'tooLargeToStore', 'an ordinary step could not be stored, and was refused');
      }
      const { game } = result.right;
      const { state, events } = nodeOf(game);
      assertSame({ state, events }, jsonRoundTrip({ state, events }), 'the step and its JSON');
      for (const event of events) {
        accepted(parse(codecsOf(system).event, event), `the event ${event.type}`);
        assert(disclosuresOf(system).has(event.type), `the event ${event.type} is not among system.events`);
      }
      accepted(parse(system.codecs.state, state), 'the state');
      accepted(
        attempt(() => raiseAll(system.audit(state))),
        'the audited state',
      );
    }),
};
