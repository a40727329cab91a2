import {
  eventsFor,
  GM,
  gmLog,
  gmView,
  logFor,
  viewFor,
  choices,
  historyOf,
  prompts,
  saveGame,
  submit,
  summarize,
  toReplay,
  unwrap,
} from 'trpg-rules';
import { describe, expect, it } from 'vitest';
import { check, dolaTable, fight, P1, P2, punch, risusTable, wait } from '../fixtures.js';

describe('a seat', () => {
  it('acts for its own actors and for no others', () => {
    const t = fight();
    expect([t.refusal(punch('bo'), P1), t.refusal(punch('ogre', 'ann'), P1)]).toEqual(['notYours', 'notYours']);
    expect(t.refusal(punch(), { seat: 'onlooker' })).toBe('notYours');
    t.submit(punch(), P1);
    t.submit(punch('bo'));
    expect(historyOf(t.game).map(({ seat }) => seat)).toEqual([null, 'p1', null]);
  });

  it('acts for its companions', () => {
    const t = risusTable({}, { pets: [{ id: 'cat', name: 'Cat' }] });
    expect(t.submit({ type: 'check', actor: 'cat' }, P1)[0]).toMatchObject({ type: 'checked', actor: 'cat' });
  });

  it.each([
    { type: 'startCombat' },
    { type: 'endCombat' },
    { type: 'endTurn' },
    { type: 'rest' },
    { type: 'check', actor: 'hero', difficulty: 1 },
    { type: 'check', actor: 'hero', secret: true },
    { type: 'applyStatus', target: 'hero', status: 'poison' },
    { type: 'adjust', target: 'hero', dice: { sword: 1 } },
    { type: 'editSheet', target: 'hero', sheet: { id: 'hero', name: 'Hero', side: 'party' } },
    { type: 'reveal', target: 'troll' },
    { type: 'hide', target: 'hero' },
    { type: 'rewind', to: 0 },
    { type: 'cancelRoll' },
  ])('may not give %j', (command) => {
    expect(risusTable().refusal(command, P1)).toBe('gmOnly');
  });

  it("ends its own Dola turn, and not another's", () => {
    const t = dolaTable();
    t.do({ type: 'startCombat' }, 20, 1);
    t.submit({ type: 'endTurn' }, P1);
    expect(t.refusal({ type: 'endTurn' }, P1)).toBe('notYours');
  });

  it('may not supply faces', () => {
    expect(fight().failure(check(), { ...P1, faces: [6, 6] })).toMatchObject({
      code: 'facesFromSeat',
      path: ['faces'],
    });
  });

  it('is offered only its own commands, against actors that it sees', () => {
    const { game } = fight();
    expect(choices(game, 'p1')).toEqual([punch(), wait()]);
    expect(choices(game)).toContainEqual(punch('ann', 'thief'));
    expect(choices(risusTable().game, 'p1')).toEqual([]);
  });

  it.each([null, '', 0, {}])('is never the GM by the slip of passing %j', (seat) => {
    const t = fight();
    expect(t.failure({ type: 'endCombat' }, { seat }).path).toEqual(['seat']);
    for (const read of [summarize, prompts, choices, viewFor, eventsFor, logFor]) {
      if (seat === '') expect(read(t.game, seat)).toEqual(read(t.game, 'onlooker'));
      else expect(() => read(t.game, seat)).toThrow(TypeError);
    }
  });
});

describe('a command that names its step', () => {
  it('is played once, however often it is sent', () => {
    const t = fight();
    t.submit(check(), { ...P1, step: 1 });
    const before = saveGame(t.game);
    expect(t.failure(check(), { ...P1, step: 1 })).toMatchObject({ code: 'staleStep', params: { given: 1, step: 2 } });
    expect(t.failure(check(), { step: 3 }).path).toEqual(['step']);
    expect(saveGame(t.game)).toBe(before);
  });

  it('stays stale after the game is taken back to that step', () => {
    const t = fight();
    t.submit(wait('bo'), { ...P2, step: 1 });
    t.submit({ type: 'rewind', to: 1 });
    expect(t.refusal(wait('bo'), { ...P2, step: 1 })).toBe('staleStep');
  });
});

describe('a game', () => {
  it('is left as it was by the commands that follow it', () => {
    const { game } = fight();
    const before = toReplay(game);
    const [one, two] = [unwrap(submit(game, punch())), unwrap(submit(game, punch()))];
    expect([toReplay(game), one.line]).toEqual([before, two.line]);
  });

  it('keeps its own copy of a command', () => {
    const command = punch();
    const step = unwrap(submit(fight().game, command));
    command.target = 'changed';
    expect(JSON.parse(step.line).command).toEqual(punch());
  });
});

describe("the GM's faces and the host's dice", () => {
  it('must fit the dice exactly', () => {
    const t = fight();
    const refusal = (...faces) => t.refusal(check(), { faces });
    expect([refusal(1), refusal(1, 2, 3), refusal(1, 7), refusal(0, 1)]).toEqual([
      'tooFewFaces',
      'tooManyFaces',
      'notAFace',
      'notAFace',
    ]);
    expect(t.failure(check(), { faces: [1, 7] }).path).toEqual(['faces', 1]);
  });

  it('leave the generator where it was, and are marked in the history', () => {
    const [t, plain] = [fight(), fight()];
    t.do(check(), 6, 5);
    t.submit(check(), { ...P1, dice: (sides) => sides - 2 });
    expect(t.submit(check())).toEqual(plain.submit(check()));
    expect(historyOf(t.game).slice(1, 3)).toMatchObject([
      { source: 'supplied', faces: [6, 5] },
      { source: 'host', faces: [4, 4] },
    ]);
  });

  it('are refused together, or if the function fails', () => {
    const t = fight();
    expect(t.refusal(check(), { faces: [1, 1], dice: () => 1 })).toBe('facesAndDice');
    expect([0, 7, 1.5, '3'].map((face) => t.refusal(check(), { dice: () => face }))).toEqual(Array(4).fill('notAFace'));
    const dice = () => JSON.parse('{');
    expect(t.failure(check(), { dice })).toMatchObject({ code: 'hostDiceFailed', path: ['dice'] });
  });

  it('turn a d3 from the host into a Fudge die', () => {
    const t = dolaTable({ rules: { unarmedDamage: '3dF+5' } });
    const faces = [20, 1, 2, 3, 10, 10];
    t.submit({ type: 'attack', actor: 'hero', targets: ['orc'] }, { dice: () => faces.shift() });
    expect(t.event('damageRolled').faces).toEqual([-1, 0, 1]);
  });
});

describe('GM', () => {
  it('is the same as giving no seat, in either build', () => {
    const t = fight();
    expect(t.submit({ type: 'hide', target: 'ogre' }, { seat: GM })).toEqual(eventsFor(t.game, GM));
    for (const read of [summarize, prompts, choices]) expect(read(t.game, GM)).toEqual(read(t.game));
    expect([viewFor(t.game, GM), logFor(t.game, GM)]).toEqual([gmView(t.game), gmLog(t.game)]);
    expect(GM).toBe(Symbol.for('trpg-rules.GM'));
  });

  it('is not what a missing user gets', () => {
    const t = fight();
    expect(t.failure({ type: 'endCombat' }, { seat: undefined })).toMatchObject({ code: 'notASeat', path: ['seat'] });
    expect(t.refusal({ type: 'endCombat' }, { seat: 'GM' })).toBe('gmOnly');
    for (const read of [summarize, prompts, choices, viewFor, eventsFor, logFor]) {
      expect(() => read(t.game, undefined)).toThrow(TypeError);
    }
  });

  it.each([
    [{ difficulty: 3 }, { field: 'difficulty' }],
    [{ secret: true }, { field: 'secret' }],
    [{ difficulty: 3, secret: true }, {}],
  ])('alone may state %j', (more, params) => {
    const failure = risusTable().failure({ type: 'check', actor: 'hero', trait: 'sword', ...more }, P1);
    expect([failure.code, failure.params]).toEqual(['gmOnly', params]);
  });
});
