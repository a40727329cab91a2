import { createGame, GM, submit, unwrap } from 'trpg-rules';
import { risus } from 'trpg-rules/risus';
import { expect, it } from 'vitest';
import { screenOf } from '../../examples/table/screen.js';

it("a player's timeline passes over an amended step, which their log shows as it is now", () => {
  const actors = [{ id: 'ann', name: 'Ann', side: 'party', owner: 'p' }];
  const check = (label) => ({ type: 'check', actor: 'ann', label });
  const game = [check('a'), check('b'), check('c'), { type: 'amend', step: 1, command: check('z') }].reduce(
    (before, command) => unwrap(submit(before, command)).game,
    unwrap(createGame(risus, { seed: 'table', actors })),
  );
  const screenAt = (seat, pastStep) => screenOf({ game, seat, pastStep, firstStep: 0, language: 'en', guess: 0 });
  const { steps, log } = screenAt('p', game.step);
  expect(steps.map((step) => screenAt('p', step).view.step)).toEqual([0, 2, 4]);
  expect(log.map(({ events }) => events[0].label)).toEqual(['z', 'b', 'c']);
  expect([1, 2].map((step) => screenAt(GM, step).isUndone)).toEqual([true, false]);
});
