import fc from 'fast-check';
import { checkReplay, eventsFor, gmLog, logFor, saveGame, stateOf, submit, toReplay, unwrap } from 'trpg-rules';
import { describe, expect, it } from 'vitest';
import { ann, bo, brawl, check, fight, ogre, P1, P2, punch, roll, thief, UNDO, wait } from '../../fixtures.js';

const amend = (step, command) => ({ type: 'amend', step, command });
const undoneSteps = (game) => gmLog(game).flatMap(({ step, undone }) => (undone ? [step] : []));
const standingRolls = (game) =>
  gmLog(game, { asOfNow: true }).flatMap(({ events }) => events.filter((event) => 'faces' in event));

/** Ann hits the ogre for 3 in step 2, and Bo for 4 in step 3. */
function twoPunches(actors?) {
  const t = fight({}, actors);
  for (const [actor, seat, faces] of [
    ['ann', 'p1', [6, 5, 3]],
    ['bo', 'p2', [6, 6, 4]],
  ]) {
    const left = [...faces];
    t.submit(punch(actor), { seat, dice: () => left.shift() });
  }
  return t;
}

describe('amend', () => {
  it('replaces a command, and keeps its faces and those of the later ones', () => {
    const t = twoPunches();
    t.submit(amend(2, punch('ann', 'thief')));
    expect([t.has('thief').grit, t.has('ogre').grit]).toEqual([57, 66]);
    expect(t.events[0]).toMatchObject({ type: 'amended', step: 2, illegal: [] });
    expect(t.event('punched').faces).toEqual([6, 5]);
  });

  it('drops a command with null, and leaves standing a later one that comes out the same', () => {
    const t = fight();
    t.submit(check(), P1);
    const [later] = t.submit(check('bo'), P2);
    t.submit(amend(2, null));
    expect([undoneSteps(t.game), standingRolls(t.game)]).toEqual([[2], [later]]);
  });

  it('lists the commands that became illegal, and drops them', () => {
    const t = twoPunches();
    t.submit(amend(2, wait('bo')));
    expect([t.events[0].illegal, t.has('ogre').grit, undoneSteps(t.game)]).toEqual([[3], 70, [2, 3]]);
  });

  it('plays later commands for their own seats', () => {
    const t = fight();
    t.submit({ type: 'reveal', target: 'thief' });
    t.submit(punch('ann', 'thief'), P1);
    t.submit(punch('bo', 'thief'));
    expect(t.submit(amend(2, null))[0].illegal).toEqual([3]);
  });

  it('draws fresh dice only where others are asked for', () => {
    const t = fight();
    t.submit(wait(), P1);
    t.do(punch('bo'), 1, 1);
    t.submit(amend(2, punch()), { faces: [6, 6, 2] });
    expect([t.has('ogre').grit, standingRolls(t.game).map(({ faces }) => faces.join())]).toEqual([
      68,
      ['6,6', '2', '1,1'],
    ]);
    expect(t.refusal(amend(2, punch()), { faces: [6] })).toBe('tooFewFaces');
  });

  it('builds on an earlier amend, with the dice that it drew', () => {
    const t = fight();
    for (const command of [wait(), wait('bo')]) t.submit(command);
    t.submit(amend(2, punch()), { faces: [6, 6, 2] });
    t.submit(amend(3, punch('bo')), { faces: [6, 6, 4] });
    expect([t.has('ogre').grit, undoneSteps(t.game)]).toEqual([64, [2, 3, 4]]);
  });

  it('is taken back by an undo', () => {
    const t = twoPunches();
    const before = stateOf(t.game);
    t.submit(amend(2, null));
    t.submit(UNDO);
    expect([stateOf(t.game), undoneSteps(t.game)]).toEqual([before, [4]]);
  });

  it('keeps typed faces, and asks for none again', () => {
    const t = fight({ physicalDice: ['p1'] });
    for (const command of [punch(), roll(6, 5), roll(3)]) t.submit(command, P1);
    t.submit(amend(2, punch('ann', 'thief')));
    expect([t.has('thief').grit, t.has('ogre').grit]).toEqual([57, 70]);
  });

  it("is the GM's, and needs a legal command for a step that stands", () => {
    const t = twoPunches();
    expect(t.refusal(amend(2, null), P1)).toBe('gmOnly');
    expect(t.failure(amend(2, punch('ann', 'nobody')))).toMatchObject({ code: 'unknownActor', path: ['command'] });
    expect(t.failure(amend(2, UNDO)).path).toEqual(['command', 'type']);
    t.submit(UNDO);
    expect([0, 3, 4, 5].map((step) => t.refusal(amend(step, null)))).toEqual([
      'notAmendable',
      'notAmendable',
      'notAmendable',
      'noSuchStep',
    ]);
  });

  it('shows a seat no secret roll, no hidden actor, and no step that it did not see', () => {
    const t = fight({}, [ann, bo, ogre, thief]);
    t.submit({ ...check('ogre'), secret: true });
    t.submit(wait('thief'));
    t.submit(amend(2, { ...check(), secret: true }));
    expect(eventsFor(t.game, 'p1')).toEqual([]);
    expect(t.submit(amend(2, wait('thief')))[0].illegal).toEqual([3]);
    t.submit({ type: 'reveal', target: 'thief' });
    expect(logFor(t.game, 'p1').map(({ events }) => events[0].type)).toEqual(['combatStarted', 'appeared']);
  });

  it('changes nothing when a command replaces itself, after any play; and its file opens', () => {
    const moves = fc.array(fc.tuple(fc.nat(7), fc.nat(30)), { maxLength: 25 });
    const property = fc.property(moves, fc.nat(), (picks, target) => {
      const t = fight();
      let file = toReplay(t.game);
      for (const [kind, n] of picks) {
        const step = 1 + (n % t.game.step);
        const others = [UNDO, amend(step, null), amend(step, check()), { type: 'rewind', to: step }];
        const result = submit(t.game, others[kind] ?? brawl.bot(stateOf(t.game)));
        if (result._tag === 'Right') [t.game, file] = [result.right.game, file + result.right.line];
      }
      expect(saveGame(unwrap(checkReplay(brawl, file)))).toBe(saveGame(t.game));

      const standing = gmLog(t.game, { asOfNow: true });
      if (standing.length === 0) return;
      const { step, command } = standing[target % standing.length];
      const [state, rolls] = [stateOf(t.game), standingRolls(t.game)];
      t.submit(amend(step, command));
      expect(stateOf(t.game)).toEqual(state);
      expect(standingRolls(t.game).map(JSON.stringify).sort()).toEqual(rolls.map(JSON.stringify).sort());
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

it.each([2, 3, 4])('takes back every physical roll of a command, given its step %i', (step) => {
  const t = fight({ physicalDice: ['p1'] });
  for (const command of [punch(), roll(6, 6), roll(3)]) t.submit(command, P1);
  t.submit(amend(step, null));
  expect([undoneSteps(t.game), standingRolls(t.game)]).toEqual([[2, 3, 4], []]);
});

describe('amending typed faces', () => {
  function typedPunch() {
    const t = fight({ physicalDice: ['p1'] });
    for (const command of [punch(), roll(6, 6), roll(3)]) t.submit(command, P1);
    return t;
  }
  const facesOf = ({ game }) => standingRolls(game).map(({ faces }) => faces);

  it('corrects that roll alone, for good', () => {
    const t = typedPunch();
    t.submit(amend(4, roll(1)));
    t.submit(amend(3, roll(5, 6)));
    expect(facesOf(t)).toEqual([[5, 6], [1]]);
    t.submit(amend(1, { type: 'startCombat' }));
    expect([facesOf(t), t.has('ogre').grit]).toEqual([[[5, 6], [1]], 69]);
    expect(saveGame(unwrap(checkReplay(brawl, toReplay(t.game))))).toBe(saveGame(t.game));
  });

  it('keeps the faces that an amend in between had no use for', () => {
    const t = typedPunch();
    t.submit(amend(3, roll(1, 1)));
    expect(facesOf(t)).toEqual([[1, 1]]);
    t.do(amend(3, roll(6, 5)));
    expect(facesOf(t)).toEqual([[6, 5], [3]]);
  });

  it('refuses other dice, a step with no typed faces, and a dropped command', () => {
    const t = typedPunch();
    for (const wrong of [amend(3, roll(6)), amend(3, roll(7, 1)), amend(2, roll(6, 6))]) t.failure(wrong);
    t.submit(amend(2, null));
    expect(t.refusal(amend(3, roll(6, 6)))).toBe('notAmendable');
  });
});
