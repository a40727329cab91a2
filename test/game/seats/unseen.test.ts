import { eventsFor, GM, loadGame, logFor, saveFor, saveGame, stateOf, summarize, unwrap, viewFor } from 'trpg-rules';
import { choices, prompts } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { play } from '../../support/play.js';
import { ann, brawl, check, exampleFight, fight, P1, thief } from '../fixtures.js';

const hero = { id: 'hero', name: 'Hero', side: 'party', owner: 'p1', traits: [{ name: 'sword', dice: 3 }] };
const assassin = { id: 'assassin', name: 'Assassin', side: 'cult', traits: [{ name: 'knife', dice: 3 }] };
const stab = { type: 'attack', actor: 'assassin', trait: 'knife', targets: ['hero'] };

function cultsTurn(hidden) {
  const t = play(risus, [hero, { ...assassin, hidden }]);
  t.submit({ type: 'startCombat' });
  if (prompts(t.game)[0].actor === 'hero') t.submit({ type: 'endTurn' });
  return t;
}

describe('a side whose actors are all hidden', () => {
  it('is not named when it takes its turn', () => {
    expect(JSON.stringify(logFor(cultsTurn(false).game, 'p1'))).toContain('cult');
    expect(JSON.stringify(logFor(cultsTurn(true).game, 'p1'))).not.toContain('cult');
  });

  it('is not named when it wins', () => {
    const t = fight({}, [{ ...ann, grit: 1 }, thief]);
    t.do({ type: 'attack', actor: 'thief', target: 'ann' }, 6, 6, 4);
    expect([summarize(t.game).winner, eventsFor(t.game, 'p1').at(-1)]).toEqual([
      'foes',
      { type: 'combatEnded', winner: null },
    ]);
    expect(JSON.stringify([viewFor(t.game, 'p1'), saveFor(t.game, 'p1')])).not.toContain('foes');
  });
});

describe('an attack that its target does not see', () => {
  it('is told to the target, without its attacker or its dice', () => {
    const t = cultsTurn(true);
    t.do(stab, 1, 2, 3);
    expect(eventsFor(t.game, 'p1')).toEqual([{ type: 'targeted', actor: 'hero' }]);
  });

  it("has a secret one's total in the GM's view alone", () => {
    const t = cultsTurn(false);
    t.submit({ type: 'reveal', target: 'assassin' });
    t.do({ ...stab, secret: true }, 1, 2, 3);
    expect(eventsFor(t.game, 'p1')).toEqual([{ type: 'targeted', actor: 'hero' }]);
    expect([GM, 'p1'].map((seat) => viewFor(t.game, seat).details.attacks[0].total)).toEqual([6, null]);
  });
});

describe('revealing', () => {
  it("tells a foe's appearing from its numbers being shown", () => {
    const t = fight();
    const types = (more) => t.submit({ type: 'reveal', target: 'thief', ...more }).map(({ type }) => type);
    expect([types({ numbers: false }), types({}), types({ numbers: false })]).toEqual([
      ['appeared'],
      ['revealed'],
      ['numbersHidden'],
    ]);
    t.submit({ type: 'hide', target: 'thief' });
    expect(types({})).toEqual(['appeared', 'revealed']);
  });
});

describe('saveFor', () => {
  it.each([risus, dola])('opens at every step of a $id fight, as the seat sees it', (system) => {
    for (const game of exampleFight(system)) {
      const seat = stateOf(game).actors[0].owner;
      const loaded = unwrap(loadGame(system, saveFor(game, seat)));
      expect([loaded.step, summarize(loaded, seat)]).toEqual([game.step, summarize(game, seat)]);
      expect(choices(loaded, seat)).toEqual(choices(game, seat));
    }
  });

  it("holds no hidden actor, no foe's numbers, and not the game's dice", () => {
    const [one, other] = [fight(), fight({ seed: 'other' }, [ann, { ...thief, id: 'spy' }])];
    expect(saveFor(one.game, 'p1')).not.toMatch(/thief|"grit":70/);
    const rngOf = (text) => JSON.parse(text).snapshot.rng;
    expect(rngOf(saveFor(one.game, 'p1'))).toEqual(rngOf(saveFor(other.game, GM)));
    expect(rngOf(saveFor(one.game, GM)).key).not.toBe(rngOf(saveGame(one.game)).key);
    expect(() => saveFor(one.game, undefined)).toThrow(TypeError);
  });

  it("has the seat's own open roll, and no other's", () => {
    const t = fight({ physicalDice: ['p1'] });
    t.submit(check(), P1);
    const kindFor = (seat) => prompts(unwrap(loadGame(brawl, saveFor(t.game, seat))), seat)[0].kind;
    expect([kindFor('p1'), kindFor('p2')]).toEqual(['roll', 'turn']);
  });
});
