import fc from 'fast-check';
import {
  fromReplay,
  GM,
  gmLog,
  loadGame,
  logFor,
  saveGame,
  stateOf,
  submit,
  summarize,
  toReplay,
  unwrap,
  viewAt,
} from 'trpg-rules';
import { risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { play } from '../../support/play.js';
import { ann, brawl, check, fight, ogre, P1, punch, roll, UNDO, wait } from '../fixtures.js';

const column = (entries, field) => entries.map((entry) => entry[field]);

describe('a log', () => {
  it("gives each step's round, and 0 outside combat", () => {
    const t = fight({}, [ann, ogre]);
    for (const command of [wait(), wait('ogre'), wait(), { type: 'endCombat' }, check()]) t.submit(command);
    expect(column(gmLog(t.game), 'round')).toEqual([1, 1, 2, 2, 2, 0]);
    expect(column(gmLog(t.game, { round: 2, since: 3 }), 'step')).toEqual([4, 5]);
  });

  it('gives the rounds as an amend has left them, with asOfNow', () => {
    const t = fight({}, [ann, ogre]);
    const rounds = (seat, more?) =>
      logFor(t.game, seat, { asOfNow: true, ...more })
        .map(({ step, round }) => `${step}:${round}`)
        .join(' ');
    for (const command of [wait(), wait('ogre'), check(), { type: 'reseed', seed: 'new' }]) t.submit(command);
    t.submit({ type: 'amend', step: 3, command: check('ogre') });
    expect([rounds(GM), rounds('p1')]).toEqual(['1:1 2:1 3:1 4:1 5:1', '1:1 2:1 3:1 4:1']);
    expect([rounds(GM, { round: 1, since: 3 }), rounds(GM, { round: 2 })]).toEqual(['4:1 5:1', '']);
    expect(column(gmLog(t.game), 'round')).toEqual([1, 1, 2, 2, 2, 1]);

    t.submit({ type: 'amend', step: 3, command: { type: 'endCombat' } });
    t.game = unwrap(fromReplay(brawl, toReplay(t.game)));
    expect(rounds(GM)).toBe('1:1 2:1 3:1 4:0 5:0');
    t.submit(UNDO);
    expect(rounds(GM)).toBe('1:1 2:1 3:1 4:1 5:1');
    t.submit({ type: 'amend', step: 3, command: wait('ogre') });
    expect(rounds(GM)).toBe('1:1 2:1 3:2 4:2 5:2');
  });

  it("moves a secret step back with the round that a seat's undo takes back", () => {
    const t = fight({}, [ogre, ann]);
    t.submit(wait('ogre'));
    t.submit(wait(), P1);
    t.submit({ ...check('ogre'), secret: true });
    expect(t.submit(UNDO, P1)).toEqual([{ type: 'undone', step: 3 }]);
    expect(gmLog(t.game, { asOfNow: true }).at(-1)).toMatchObject({ step: 4, round: 1 });
  });

  it('marks what was undone, until a rewind brings it back', () => {
    const t = fight();
    for (const command of [check(), check(), UNDO, check()]) t.submit(command);
    expect(column(logFor(t.game, 'p1'), 'undone')).toEqual([false, false, true, false, false]);
    t.submit({ type: 'rewind', to: 3 });
    expect(column(logFor(t.game, 'p1'), 'undone')).toEqual([false, false, false, false, true, false]);
  });

  it('throws for options that it does not know', () => {
    expect(() => gmLog(fight().game, { from: 1 })).toThrow(TypeError);
  });

  it('has as standing exactly the steps that lead to the state, in any part of it', () => {
    const moves = fc.array(fc.tuple(fc.nat(10), fc.nat(40)), { maxLength: 30 });
    const property = fc.property(moves, fc.nat(20), fc.nat(3), (picks, since, round) => {
      const t = fight({}, [ann, ogre]);
      for (const [kind, n] of picks) {
        const [command, options] = [
          [UNDO],
          [UNDO, P1],
          [wait(), P1],
          [wait(), P1],
          [{ type: 'rewind', to: n % t.game.step }],
          [{ type: 'reveal', target: 'ogre', numbers: n % 2 === 0 }],
          [{ type: 'hide', target: 'ogre' }],
          [wait('ogre')],
          [{ type: 'startCombat' }],
          [{ type: 'amend', step: n % t.game.step, command: null }],
          [{ type: 'amend', step: n % t.game.step, command: { type: 'hide', target: 'ogre' } }],
        ][kind];
        t.game = submit(t.game, command, options).right?.game ?? t.game;
      }
      const again = play(brawl, [ann, ogre]);
      for (const { command } of gmLog(t.game, { asOfNow: true })) again.submit(command);
      expect(stateOf(again.game)).toEqual(stateOf(t.game));
      const all = logFor(t.game, 'p1');
      expect(logFor(t.game, 'p1', { since })).toEqual(all.filter(({ step }) => step > since));
      expect(logFor(t.game, 'p1', { round })).toEqual(all.filter((entry) => entry.round === round));
      expect(logFor(unwrap(fromReplay(brawl, toReplay(t.game))), 'p1')).toEqual(all);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('a correction', () => {
  const secret = { ...check('ogre'), secret: true };

  it.each([UNDO, { type: 'rewind', to: 1 }, { type: 'amend', step: 2, command: null }])(
    'by $type is told to a seat only if it saw what changes',
    (correction) => {
      const stepsAfter = (command) => {
        const t = fight();
        for (const each of [command, correction]) t.submit(each);
        return column(logFor(t.game, 'p1'), 'step');
      };
      expect([secret, check('thief'), check('ogre')].map(stepsAfter)).toEqual([[1], [1], [1, 2, 3]]);
    },
  );

  it.each([UNDO, { type: 'rewind', to: 1 }])('is told only if what it brings back after $type was seen', (back) => {
    const stepsAfter = (command) => {
      const t = fight();
      for (const each of [command, back, secret, { type: 'rewind', to: 2 }]) t.submit(each);
      return column(logFor(t.game, 'p1'), 'step');
    };
    expect([secret, check('ogre')].map(stepsAfter)).toEqual([[1], [1, 2, 3, 4]]);
  });
});

describe('the past as of now', () => {
  it('has an amended step in its own place and round', () => {
    const t = fight({}, [ann, ogre]);
    t.submit(check(), P1);
    for (const command of [wait(), wait('ogre'), check()]) t.submit(command);
    t.submit({ type: 'amend', step: 2, command: check('ogre') });
    t.submit({ type: 'amend', step: 1, command: { type: 'startCombat' } });
    const [, amended] = gmLog(t.game, { asOfNow: true, round: 1 });
    expect(amended).toMatchObject({
      step: 2,
      round: 1,
      undone: false,
      command: check('ogre'),
      actors: [{ id: 'ogre' }],
    });
    expect(amended.events).toMatchObject([{ type: 'checked', actor: 'ogre' }]);
    const seen = logFor(t.game, 'p1', { asOfNow: true });
    expect(column(seen, 'step')).toEqual([1, 2, 3, 4, 5]);
    expect([seen[1].command, seen[1].events[0].actor, seen[1].events[0].total]).toEqual([undefined, 'ogre', undefined]);
  });

  it.each([2, 3, 4])('has the new command in place of one with physical dice, amended at its step %i', (step) => {
    const t = fight({ physicalDice: ['p1'] });
    for (const command of [punch(), roll(6, 6), roll(3)]) t.submit(command, P1);
    t.submit({ type: 'amend', step, command: wait() });
    expect(column(gmLog(t.game, { asOfNow: true, since: 1 }), 'command')).toEqual([wait()]);
  });

  it('has nobody who is hidden now', () => {
    const t = fight();
    t.submit(punch(), P1);
    t.submit({ type: 'hide', target: 'ogre' });
    expect(JSON.stringify(logFor(t.game, 'p1'))).toContain('ogre');
    const shown = [logFor(t.game, 'p1', { asOfNow: true }), unwrap(viewAt(t.game, 'p1', 2))];
    expect(JSON.stringify(shown)).not.toMatch(/ogre/i);
    expect(shown[1].step).toBe(2);
  });

  it('has no numbers whose reveal was undone', () => {
    const t = fight();
    for (const command of [{ type: 'reveal', target: 'ogre' }, check('ogre'), UNDO, UNDO]) t.submit(command);
    expect(column(logFor(t.game, 'p1', { asOfNow: true }), 'step')).toEqual([1]);
    const codes = [0, 1, 2, 3, 4, 5, 6].map((step) => viewAt(t.game, 'p1', step).left?.code);
    expect(codes).toEqual([undefined, undefined, 'stepUndone', 'stepUndone', 'stepUndone', undefined, 'noSuchStep']);
    expect(unwrap(viewAt(t.game, GM, 2)).step).toBe(2);
  });
});

describe('actors with one name', () => {
  const goblin = (id, more = {}) => ({
    id,
    name: 'Goblin',
    side: 'foes',
    traits: [{ name: 'bite', dice: 2 }],
    ...more,
  });
  const numbers = (game, ...seat) => column(summarize(game, ...seat).actors, 'number');

  it('keep their numbers after one leaves, and after a restart', () => {
    const t = play(risus, [goblin('a'), goblin('b'), goblin('c')]);
    for (const target of ['a', 'c']) t.submit({ type: 'leave', target });
    expect(gmLog(t.game).at(-1).actors).toEqual([{ id: 'c', name: 'Goblin', number: 3 }]);
    const saved = unwrap(loadGame(risus, saveGame(t.game)));
    for (const game of [t.game, saved, ...[t.game, saved].map((each) => unwrap(fromReplay(risus, toReplay(each))))]) {
      expect(numbers(unwrap(submit(game, { type: 'join', sheet: goblin('d') })).game)).toEqual([2, 4]);
    }
  });

  it('tell of no hidden one', () => {
    const t = play(risus, [goblin('a', { hidden: true }), goblin('b')]);
    expect(numbers(t.game, 'p1')).toEqual([undefined]);
    t.submit({ type: 'reveal', target: 'a' });
    expect(numbers(t.game, 'p1')).toEqual([1, 2]);
  });
});
