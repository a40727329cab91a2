import { checkReplay, eventsFor, logFor, saveFor, saveGame, toReplay, unwrap, viewFor } from 'trpg-rules';
import { describe, expect, it } from 'vitest';
import { brawl, check, fight, P1, roll, UNDO } from '../fixtures.js';

const RESEED = { type: 'reseed', seed: 'a new secret' };
const nextFaces = (t) => [1, 2, 3, 4, 5].flatMap(() => t.submit(check())[0].faces);

describe('reseed', () => {
  it('makes the dice depend on the new seed alone', () => {
    const [one, other] = [fight(), fight({ seed: 'other' })];
    for (const t of [one, other]) t.submit(RESEED);
    expect(nextFaces(one)).toEqual(nextFaces(other));
    expect(saveGame(unwrap(checkReplay(brawl, toReplay(one.game))))).toBe(saveGame(one.game));
  });

  it("is the GM's, and reaches no seat", () => {
    const t = fight();
    const refusal = t.failure(RESEED, P1);
    t.submit(RESEED);
    const sent = [refusal, ...[eventsFor, logFor, viewFor, saveFor].map((read) => read(t.game, 'p1'))];
    expect([refusal.code, eventsFor(t.game, 'p1')]).toEqual(['gmOnly', []]);
    expect(JSON.stringify(sent)).not.toContain(RESEED.seed);
  });

  it.each([[[UNDO]], [[{ type: 'rewind', to: 1 }]], [[UNDO, { type: 'rewind', to: 1, sameDice: true }]]])(
    'is not taken back by %j',
    (commands) => {
      const [t, straight] = [fight(), fight()];
      for (const command of [RESEED, ...commands]) t.submit(command);
      straight.submit(RESEED);
      expect(nextFaces(t)).toEqual(nextFaces(straight));
    },
  );

  it('is taken in the middle of a physical roll', () => {
    const t = fight({ physicalDice: ['p1'] });
    t.submit({ type: 'attack', actor: 'ann', target: 'ogre' }, P1);
    t.submit(RESEED);
    expect(t.submit(roll(1, 1), P1).at(-1).type).toBe('missed');
  });
});
