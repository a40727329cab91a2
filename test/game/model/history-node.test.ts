import fc from 'fast-check';
import {
  createGame,
  eventsFor,
  gameAt,
  GM,
  gmLog,
  historyOf,
  saveGame,
  stateOf,
  submit,
  toReplay,
  unwrap,
} from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { exampleSetup } from '../../support/examples.js';
import { reachable, tamper } from '../../support/tamper.js';

const HOSTING = {
  21: { type: 'undo' },
  45: { type: 'rewind', to: 13 },
  60: { type: 'amend', step: 58, command: null },
};
const STEPS = 80;

/** A fight with corrections in it, and what each step gave when it was the latest. */
function played(system, hosting = HOSTING) {
  let game = unwrap(createGame(system, exampleSetup(system.id)));
  const steps = [];
  while (game.step < STEPS) {
    const step = unwrap(submit(game, hosting[game.step] ?? system.bot(stateOf(game))));
    ({ game } = step);
    steps.push({ events: structuredClone(step.events), line: step.line, save: saveGame(game) });
    tamper(step.events);
  }
  return { game, steps };
}

describe.each([risus, dola])('the earlier steps of a game of $id', (system) => {
  it('are as they were, in whatever order they are read', () => {
    const { game, steps } = played(system);
    const reads = fc.property(fc.integer({ min: 1, max: STEPS }), (step) => {
      const earlier = unwrap(gameAt(game, step));
      expect([saveGame(earlier), eventsFor(earlier, GM)]).toEqual([steps[step - 1].save, steps[step - 1].events]);
    });
    fc.assert(reads, { numRuns: 200 });
    expect(historyOf(game).map(({ events }) => events)).toEqual(steps.map(({ events }) => events));
    expect(toReplay(game)).toContain(steps.map(({ line }) => line).join(''));
  });

  it('are each run at most once by a call, and only the few before one that is read', () => {
    let runs = 0;
    const counting = { ...system, apply: (table, command) => (runs++, system.apply(table, command)) };
    const { game } = played(counting, {});
    const runsOf = (call) => ((runs = 0), call(), runs);
    expect(runsOf(() => submit(game, { type: 'undo' }))).toBeLessThanOrEqual(1);
    expect(runsOf(() => saveGame(unwrap(gameAt(game, 15))))).toBe(7);
    for (const call of [toReplay, gmLog, historyOf]) expect(runsOf(() => call(game))).toBeLessThanOrEqual(STEPS);
  });
});

describe('stateOf', () => {
  const start = unwrap(createGame(risus, exampleSetup('risus')));
  const [{ id }] = stateOf(start).actors;
  const next = unwrap(submit(start, { type: 'addModifier', target: id, name: 'luck', value: 1 })).game;

  it('is frozen throughout, and the same object each time', () => {
    const state = stateOf(next);
    expect([...reachable(state)].filter(({ object }) => !Object.isFrozen(object))).toEqual([]);
    expect(stateOf(start)).not.toEqual(state);
    expect(stateOf(next)).toBe(state);
  });

  it('shares with the state read before it what has not changed', () => {
    const [before, after] = [stateOf(start).actors, stateOf(next).actors];
    expect(after.map((actor, i) => actor === before[i])).toEqual(after.map((_, i) => i > 0));
    expect(after[0].traits).toBe(before[0].traits);
  });
});
