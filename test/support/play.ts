import { createGame, stateOf, submit, summarize, unwrap } from 'trpg-rules';
import { expect } from 'vitest';
import { deepFreeze } from '../../src/core/data/json.js';
import { nodeOf } from '../../src/game/model/game.js';

/** A game that moves on with each command, so that a test reads like a transcript. */
export function play(system, actors, rules?, setup?) {
  const table = {
    game: unwrap(createGame(system, { seed: 'test', actors, rules, ...setup })),
    events: [],

    /** Plays a command as the GM with exactly these faces, and gives its events. */
    do(command, ...faces) {
      return table.submit(command, { faces });
    },
    /** Plays a command with any options, and gives its events. */
    submit(command, options?) {
      // A rule that changes an earlier state then throws.
      deepFreeze(nodeOf(table.game).state);
      const step = unwrap(submit(table.game, command, options));
      table.game = step.game;
      return (table.events = step.events);
    },
    /** The failure of a command. It gets seeded dice, so that missing faces cannot be the reason. */
    failure(command, options?) {
      const result = submit(table.game, command, options);
      expect(result._tag, `${JSON.stringify(command)} should be refused`).toBe('Left');
      return result.left;
    },
    refusal: (command, options?) => table.failure(command, options).code,
    /** The latest command's first event of this type. */
    event: (type) => table.events.find((event) => event.type === type),
    actor: (id) => stateOf(table.game).actors.find((actor) => actor.id === id),
    summary: (id) => summarize(table.game).actors.find((actor) => actor.id === id),
    /** An actor's current resources by name. */
    has: (id) => Object.fromEntries(table.summary(id).resources.map(({ name, current }) => [name, current])),
    statuses: (id) => table.summary(id).statuses.map((status) => status.id),
  };
  return table;
}
