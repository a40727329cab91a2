import { isObject, sameJson } from '../../core/data/json.js';
import type { Actions } from '../../core/system/actions/action.js';
import { fillAction } from '../../core/system/actions/fill.js';
import { type Command, isHosting } from '../../game/model/commands.js';
import { stateOf } from '../../game/model/game.js';
import { actions } from '../../game/play/actions.js';
import { GM } from '../../game/seats/seat.js';
import { accepted, assert, assertSame, jsonRoundTrip } from '../expect.js';
import { Picker } from '../random-play/picker.js';
import { eachMove, eachStep, playMove, seatsOf } from '../random-play/random-game.js';
import { randomValues } from '../random-play/random-values.js';
import type { Laws } from './law.js';

/** How many of a seat's actions are filled in at a step. */
const TRIES = 12;

const saysNothing = (value: unknown) => value === false || (Array.isArray(value) && value.length === 0);

/** Whether some way of filling in an action gives a command. A flag that is off, or an empty list, is the same as none. */
function describes(all: Actions<Command>, command: Readonly<Record<string, unknown>>): boolean {
  return all.actions.some((action) => {
    const { fixed } = action;
    if (action.refusal || Object.keys(fixed).some((key) => !sameJson(fixed[key], command[key]))) return false;
    const isRequired = (key: string) => action.fields.some(({ name, optional }) => name === key && !optional);
    const given = Object.entries(command).filter(
      ([key, value]) => !(key in fixed) && (isRequired(key) || !saysNothing(value)),
    );
    const values = {
      ...Object.fromEntries(action.fields.map(({ name }) => [name, null])),
      ...Object.fromEntries(given),
    };
    const filled = fillAction(all, action, values);
    return filled._tag === 'Right' && Object.keys(filled.right).length === Object.keys(fixed).length + given.length;
  });
}

/** The laws of `actions`. */
export const actionLaws: Laws = {
  'every way of filling in an action is accepted': (sample) =>
    eachMove(sample, (game, move) => {
      const picker = new Picker(move.seed ?? sample.setup.seed);
      const seat = picker.pick([undefined, ...seatsOf(stateOf(game))]);
      const all = actions(game, seat ?? GM);
      assertSame(all, jsonRoundTrip(all), 'the actions and their JSON');
      const open = all.actions.filter(
        ({ refusal, fields }) => !refusal && fields.every((f) => f.optional || !f.unchecked),
      );
      for (let i = 0; i < Math.min(TRIES, open.length); i++) {
        const action = picker.pick(open)!;
        const values = randomValues(all, action, picker);
        const command = accepted(fillAction(all, action, values), `${JSON.stringify(values)} for ${action.fixed.type}`);
        const result = playMove(game, { command, seat });
        const isJudgedLater =
          action.fields.some(({ unchecked }) => unchecked) && action.fields.every(({ optional }) => optional);
        if (result._tag === 'Right' || isJudgedLater) continue;
        accepted(result, `the action ${JSON.stringify(command)} of ${seat ?? 'the GM'}`);
      }
    }),

  'every accepted command is described by an action': (sample) =>
    eachStep(sample, (before, { command, seat }) => {
      const { system } = sample;
      // A system with only `choices` gives examples, and promises no more.
      if (!system.actions) return;
      const state = stateOf(before);
      const played =
        seat === undefined || isHosting(command)
          ? undefined
          : system.forSeat?.(state, command, ({ owner }) => owner === seat);
      const given = played ?? command;
      const canonical: unknown = isHosting(given)
        ? given.type === 'reveal' && given.numbers
          ? { type: given.type, target: given.target }
          : given
        : (system.actions.canonical?.(state, given) ?? given);
      const { actor = null } = canonical as { actor?: string };
      const isDescribed =
        isObject(canonical) && describes(actions(before, seat ?? GM, { actor }), jsonRoundTrip(canonical));
      assert(isDescribed, `no action of ${seat ?? 'the GM'} describes ${JSON.stringify(canonical)}`);
    }),
};
