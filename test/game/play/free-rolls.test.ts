import { checkReplay, choices, loadGame, prompts, saveGame, toReplay, unwrap } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { ann, bo, brawl, check, dolaTable, fight, ogre, P1, P2, punch, risusTable, roll, wait } from '../fixtures.js';

const asked = (game, ...seat) => prompts(game, ...seat).flatMap(({ kind, actor }) => (kind === 'roll' ? [actor] : []));

function twoChecks(actors?) {
  const t = fight({ physicalDice: ['p1', 'p2'] }, actors);
  t.submit(check(), P1);
  t.submit(check('bo'), P2);
  return t;
}

describe("a check's physical roll", () => {
  it('holds up its own seat, and nobody else', () => {
    const t = fight({ physicalDice: ['p1'] });
    t.submit(check(), P1);
    expect([t.refusal(wait(), P1), choices(t.game, 'p1')]).toEqual(['awaitingRoll', []]);
    expect(choices(t.game, 'p2')).toContainEqual(wait('bo'));
    t.submit(wait('bo'), P2);
    t.submit({ type: 'endCombat' });
    expect(t.submit(roll(2, 3), P1).at(-1)).toMatchObject({ type: 'checked', faces: [2, 3] });
  });

  it('can be open for several seats, who answer in any order', () => {
    const t = twoChecks();
    expect(asked(t.game)).toEqual(['ann', 'bo']);
    t.game = unwrap(loadGame(brawl, saveGame(t.game)));
    expect(t.submit(roll(1, 2), P2).at(-1).actor).toBe('bo');
    expect([asked(t.game), t.refusal(roll(1, 2), P2)]).toEqual([['ann'], 'noRollAwaited']);
    expect(saveGame(unwrap(checkReplay(brawl, toReplay(t.game))))).toBe(saveGame(t.game));
  });

  it('is named by its actor when the GM answers or cancels it', () => {
    const t = twoChecks();
    expect(t.submit({ type: 'cancelRoll', actor: 'bo' })).toEqual([{ type: 'rollCancelled', actor: 'bo' }]);
    expect(t.refusal({ ...roll(1, 2), actor: 'bo' })).toBe('noRollAwaited');
    expect(t.submit(roll(1, 2)).at(-1).actor).toBe('ann');
  });

  it('waits behind a roll that holds up the game', () => {
    const t = fight({ physicalDice: ['p1', 'p2'] });
    t.submit(check('bo'), P2);
    t.submit(punch(), P1);
    expect([asked(t.game), t.refusal(roll(1, 1), P2)]).toEqual([['ann'], 'notYours']);
    t.submit(roll(1, 1), P1);
    expect(asked(t.game)).toEqual(['bo']);
  });

  it('asks for other dice, or is cancelled, when play changes it', () => {
    const t = risusTable({ physicalDice: ['p1'] });
    t.submit({ type: 'check', actor: 'hero', trait: 'sword' }, P1);
    t.submit({ type: 'adjust', target: 'hero', dice: { sword: -1 } });
    expect([t.events.at(-1).type, prompts(t.game)[0].dice]).toEqual(['rollRequested', '2d6']);
    t.submit({ type: 'leave', target: 'hero' });
    expect([t.events.at(-1), prompts(t.game)]).toEqual([{ type: 'rollCancelled', actor: 'hero' }, []]);
  });

  it('of a hidden actor shows in nothing that another seat gets', () => {
    const t = twoChecks([{ ...ann, hidden: true }, bo, ogre]);
    t.submit(roll(1, 1), P2);
    expect([asked(t.game, 'p2'), t.refusal(roll(1, 1), P2)]).toEqual([[], 'noRollAwaited']);
  });
});

it("makes a seat wait for another's roll in its own command, so that it cannot pile them up", () => {
  const t = dolaTable({ physicalDice: ['p2'] }, { owner: 'p2', side: 'party', npc: false });
  const shove = { type: 'attack', actor: 'hero', targets: ['orc'] };
  t.submit(shove, P1);
  t.game = unwrap(loadGame(dola, saveGame(t.game)));
  expect([t.refusal(shove, P1), choices(t.game, 'p1')]).toEqual(['awaitingRoll', []]);
  t.submit(roll(20), P2);
  expect(t.submit(shove, P1)[0].type).toBe('rollRequested');
});
