import fc from 'fast-check';
import {
  actions,
  checkReplay,
  eventsFor,
  GM,
  gmLog,
  gmStep,
  loadGame,
  logFor,
  saveFor,
  saveGame,
  stateOf,
  submit,
  toReplay,
  unwrap,
  viewAt,
  viewFor,
} from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { play } from '../../support/play.js';
import { ann, bo, brawl, check, dolaTable, edited, fight, ogre, P1, punch, thief, UNDO, wait } from '../fixtures.js';

const SECRET = { ...check('ogre'), secret: true };
const amend = (step, command) => ({ type: 'amend', step, command });
const stepsOf = (game, ...seats) => seats.map((seat) => viewFor(game, seat).step);

describe("a seat's steps", () => {
  it('count only what it could notice', () => {
    const t = fight({}, [ann, bo, ogre, { ...thief, owner: 'p3' }]);
    for (const command of [SECRET, check('thief'), { type: 'reseed', seed: 'new' }, check()]) t.submit(command);
    expect(stepsOf(t.game, GM, 'p1', 'p3', 'a spectator')).toEqual([5, 2, 3, 2]);
    expect([actions(t.game, 'p1').step, JSON.parse(saveFor(t.game, 'p1')).step]).toEqual([2, 2]);
    expect(logFor(t.game, 'p1', { since: 1 }).map(({ step }) => step)).toEqual([2]);
    expect([0, 1, 2].map((step) => unwrap(gmStep(t.game, 'p1', step)))).toEqual([0, 1, 5]);
    for (const refused of [gmStep(t.game, 'p1', 3), viewAt(t.game, 'p1', 3)]) {
      expect(refused.left).toMatchObject({ code: 'noSuchStep', params: { step: 3, first: 0, last: 2 } });
    }
  });

  it('do not go stale by a secret command, and still refuse a retry', () => {
    const t = fight();
    t.submit(SECRET);
    expect(t.failure(check(), { ...P1, step: 2 }).params).toEqual({ given: 2, step: 1 });
    t.submit(check(), { ...P1, step: 1 });
    expect(t.failure(check(), { ...P1, step: 1 })).toMatchObject({ code: 'staleStep', params: { step: 2 } });
    expect(t.refusal(check(), { step: 2 })).toBe('staleStep');
  });

  it('let a player poll the log, while events sent after each command arrive once', () => {
    const t = fight();
    const [pushed, polled] = [[], []];
    for (const command of [check(), SECRET]) {
      t.submit(command);
      pushed.push(...eventsFor(t.game, 'p1'));
      polled.push(logFor(t.game, 'p1', { since: 1 }));
    }
    expect(polled[1]).toEqual(polled[0]);
    expect([pushed.length, pushed]).toEqual([1, polled[0][0].events]);
  });

  it('count a step that changes its view with no event', () => {
    const quiet = { ...brawl, events: brawl.events.map((kind) => ({ ...kind, audience: 'gm' })) };
    const t = fight({}, [ann, ogre], quiet);
    expect([eventsFor(t.game, 'p1'), stepsOf(t.game, 'p1')]).toEqual([[], [1]]);
  });

  it('are the numbers in its events, where an amend names no step that it did not notice', () => {
    const t = fight();
    for (const command of [SECRET, check(), UNDO]) t.submit(command);
    expect(eventsFor(t.game, 'p1')).toEqual([{ type: 'undone', step: 2 }]);
    t.submit({ type: 'rewind', to: 3 });
    expect(eventsFor(t.game, 'p1')).toEqual([{ type: 'rewound', to: 2 }]);
    t.submit(amend(2, wait('ogre')));
    const told = [{ type: 'amended', illegal: [] }, { type: 'replayed' }, { type: 'waited', actor: 'ogre' }];
    expect(eventsFor(t.game, 'p1')).toEqual(told);
  });

  it('leave out an amend that changes only secret numbers, also in steps that it saw', () => {
    const t = dolaTable({}, { mp: 9 });
    t.submit({ type: 'adjust', target: 'orc', mp: -1 });
    t.submit({ type: 'adjust', target: 'orc', hp: -3, mp: -1 });
    const log = logFor(t.game, 'p1');
    expect(t.submit(amend(1, null)).map(({ type }) => type)).toContain('replayed');
    expect([logFor(t.game, 'p1'), stepsOf(t.game, 'p1')]).toEqual([log, [1]]);
  });

  it('go on from a save, which must agree with its step', () => {
    const t = fight({}, [ann, ogre, { ...thief, owner: 'p3' }]);
    for (const command of [SECRET, check('thief')]) t.submit(command);
    const { game } = unwrap(submit(unwrap(loadGame(brawl, saveGame(t.game))), SECRET));
    expect(stepsOf(game, GM, 'p1', 'p3')).toEqual([4, 1, 2]);
    expect(stepsOf(unwrap(checkReplay(brawl, toReplay(game))), GM, 'p1', 'p3')).toEqual([4, 1, 2]);
    const damaged = edited(saveGame(game), ([save]) => (save.unnoticed.others = 5));
    expect(loadGame(brawl, damaged).left).toMatchObject({ code: 'inconsistent', path: ['unnoticed'] });
  });
});

describe("a seat's undo passes over secret commands", () => {
  function ambush() {
    const at = (x) => ({ position: [x, 0], hp: 20, mp: 20 });
    const t = play(dola, [
      { id: 'hero', name: 'Hero', side: 'party', owner: 'p1', ...at(0) },
      { id: 'spy', name: 'Spy', side: 'foes', hidden: true, ...at(9) },
      { id: 'orc', name: 'Orc', side: 'foes', ...at(5) },
    ]);
    t.do({ type: 'startCombat' }, 19, 12, 5);
    return t;
  }

  it('which stay, until the GM takes them back too', () => {
    const t = ambush();
    t.submit({ type: 'move', actor: 'hero', to: [1, 0] }, P1);
    t.submit({ type: 'adjust', target: 'orc', mp: -4 });
    expect(t.submit(UNDO, P1)).toEqual([{ type: 'undone', step: 2 }]);
    expect([t.actor('hero').position, t.actor('orc').mp]).toEqual([[0, 0], 16]);
    t.submit(UNDO);
    expect([t.actor('hero').position, t.actor('orc').mp]).toEqual([[0, 0], 20]);
    expect(checkReplay(dola, toReplay(t.game)).left).toBeUndefined();
  });

  it('and takes back those that rested on its command, of which only the GM is told', () => {
    const t = ambush();
    t.submit({ type: 'endTurn' }, P1);
    t.submit({ type: 'move', actor: 'spy', to: [8, 0] });
    expect(t.submit(UNDO, P1)).toEqual([{ type: 'undone', step: 2 }]);
    expect(gmLog(t.game).map(({ undone }) => undone)).toEqual([false, true, true, false]);
    expect(t.actor('spy').position).toEqual([9, 0]);
  });
});

it('secret commands change nothing that a seat receives', () => {
  const dice = (sides) => sides - 1;
  /** Each gives the commands for a game. `at` turns one of the seat's step numbers into the GM's. */
  const open = [
    (game) => [[brawl.bot(stateOf(game))]],
    () => [[punch(), 'p1']],
    () => [[wait(), 'p1']],
    () => [[wait('bo'), 'p2']],
    () => [[check('bo'), 'p2']],
    () => [[{ type: 'roll', faces: [2, 5] }, 'p2']],
    () => [[UNDO, 'p1']],
    () => [[UNDO, 'p2']],
    () => [[{ type: 'reveal', target: 'ogre' }]],
    (_, at) => [[{ type: 'rewind', to: at }]],
    (_, at) => [[amend(at, null)]],
    (_, at) => [[amend(at, check('ogre'))]],
  ];
  const secret = [
    () => [[SECRET]],
    () => [[check('thief')]],
    () => [[{ type: 'hide', target: 'thief' }]],
    () => [[{ type: 'reseed', seed: 'again' }]],
    () => [[SECRET], [UNDO]],
    ({ step }) => [[SECRET], [{ type: 'rewind', to: step }]],
    ({ step }) => [[SECRET], [amend(step + 1, check('thief'))], [amend(step + 1, null)]],
    (game) =>
      gmLog(game, { asOfNow: true }).flatMap(({ step, command }) => (command.secret ? [[amend(step, null)]] : [])),
  ];
  function received(game, seat) {
    const view = viewFor(game, seat);
    const steps = Array.from({ length: view.step + 2 }, (_, step) => step);
    return {
      view,
      menu: actions(game, seat),
      save: saveFor(game, seat),
      logs: [{}, { asOfNow: true }, { since: view.step >> 1 }].map((options) => logFor(game, seat, options)),
      past: steps.map((step) => viewAt(game, seat, step)),
      refusals: steps.map((step) => submit(game, UNDO, { seat, step }).left),
      afterSave: viewFor(unwrap(loadGame(brawl, saveGame(game))), seat),
    };
  }
  function run(game, commands) {
    for (const [command, seat = GM] of commands) {
      const step = submit(game, command, { seat, dice });
      if (step._tag === 'Left') break;
      game = step.right.game;
    }
    return game;
  }

  const move = fc.tuple(fc.nat(open.length - 1), fc.nat(30), fc.option(fc.nat(secret.length - 1), { freq: 2 }));
  const law = fc.property(fc.array(move, { minLength: 6, maxLength: 14 }), fc.boolean(), (moves, isPhysical) => {
    let plain = fight({ physicalDice: isPhysical ? ['p2'] : [] }).game;
    let withSecrets = plain;
    for (const [kind, n, unseen] of moves) {
      const step = n % (viewFor(plain, 'p1').step + 1);
      [plain, withSecrets] = [plain, withSecrets].map((game) =>
        run(game, open[kind](game, unwrap(gmStep(game, 'p1', step)))),
      );
      if (unseen !== null) withSecrets = run(withSecrets, secret[unseen](withSecrets));
    }
    for (const seat of ['p1', 'p2', 'a spectator']) expect(received(withSecrets, seat)).toEqual(received(plain, seat));
    expect(saveGame(unwrap(checkReplay(brawl, toReplay(withSecrets))))).toBe(saveGame(withSecrets));
  });
  fc.assert(law, { numRuns: 250 });
});
