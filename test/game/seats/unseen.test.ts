import { eventsFor, GM, loadGame, logFor, saveFor, saveGame, stateOf, summarize, unwrap, viewFor } from 'trpg-rules';
import { actions, choices, prompts } from 'trpg-rules';
import { advise, chanceToHit, odds, simulate } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { play } from '../../support/play.js';
import { ann, brawl, check, dolaTable, exampleFight, fight, P1, thief } from '../fixtures.js';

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

describe("a seat's odds against an attack", () => {
  const dodge = { type: 'respond', actor: 'hero', with: 'dodge', trait: 'sword' };
  const asked = { ...P1, guesses: [assassin] };

  it('are refused if its roll is secret, though advice is given', () => {
    const t = cultsTurn(false);
    t.do({ ...stab, secret: true }, 1, 2, 3);
    const client = unwrap(loadGame(risus, saveFor(t.game, 'p1')));
    for (const game of [t.game, client]) expect(odds(game, dodge, asked).left.code).toBe('secretNumber');
    expect(chanceToHit(unwrap(odds(t.game, dodge)))).toBeCloseTo(10 / 216);
    expect(unwrap(advise(t.game, { ...asked, actor: 'hero', seed: 'hint' }))[0].command.type).toBe('respond');
  });

  it('need a guess at the attacker, whose bonus they rest on', () => {
    const t = cultsTurn(false);
    t.do(stab, 1, 2, 3);
    expect(odds(t.game, dodge, P1).left).toMatchObject({ code: 'needsGuess', params: { actor: 'assassin' } });
    expect(chanceToHit(unwrap(odds(t.game, dodge, asked)))).toBeCloseTo(10 / 216);
  });

  it.each([
    ['burning', { type: 'putOut', actor: 'hero', target: 'hero', trait: 'sword' }],
    [
      'burning',
      { type: 'act', actor: 'hero', trait: 'sword', parts: [{ type: 'putOut', target: 'hero', difficulty: 1 }] },
    ],
    ['nausea', { type: 'endTurn' }],
  ])('are refused for the %s that it left, until the attacker is revealed: %j', (inflicts, command) => {
    const strong = { ...hero, traits: [{ name: 'sword', dice: 5 }] };
    const t = play(risus, [strong, { ...assassin, traits: [{ name: 'knife', dice: 3, inflicts }] }]);
    t.submit({ type: 'startCombat', first: 'cult' });
    t.do(stab, 5, 5, 6);
    t.do(dodge, 1, 2, 3, 2, 2);
    if (inflicts === 'burning') t.submit({ type: 'endTurn' });
    expect(odds(t.game, command, asked).left.code).toBe('secretNumber');
    t.submit({ type: 'reveal', target: 'assassin' });
    const chances = (options) => unwrap(odds(t.game, command, options)).outcomes.map(({ probability }) => probability);
    expect(chances(P1)).toEqual(chances({}));
  });

  it('do not count its hidden targets, except for their owner', () => {
    const spy = { ...hero, id: 'spy', name: 'Spy', owner: 'p2', hidden: true };
    const [alone, both] = [['hero'], ['hero', 'spy']].map((targets) => {
      const t = play(risus, [hero, assassin, spy]);
      t.submit({ type: 'startCombat', first: 'cult' });
      t.do({ ...stab, targets }, 2, 3, 4);
      return t.game;
    });
    expect(saveFor(both, 'p1')).toBe(saveFor(alone, 'p1'));
    expect(odds(both, dodge, asked)).toEqual(odds(alone, dodge, asked));
    expect(stateOf(unwrap(loadGame(risus, saveFor(both, 'p2')))).attacks[1]).toMatchObject({ actor: 'spy', total: 7 });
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

  const clientOf = (game, seat) => unwrap(loadGame([risus, dola, brawl], saveFor(game, seat)));
  const menuOf = (game, seat) => actions(game, seat).actions.filter(({ fixed }) => fixed.type !== 'undo');
  function expectSameMenus(game, ...seats) {
    for (const seat of seats) {
      expect(menuOf(clientOf(game, seat), seat)).toEqual(menuOf(game, seat));
      expect(prompts(clientOf(game, seat), seat)).toEqual(prompts(game, seat));
    }
  }

  it('has the open rolls that the seat is told of', () => {
    const t = fight({ physicalDice: ['p1'] });
    t.submit(check(), P1);
    expectSameMenus(t.game, 'p1', 'p2');
    expect(saveFor(t.game, 'stranger')).toContain('"waiting":null');
  });

  it("lets a seat roll in another's command, which it does not hold", () => {
    const t = dolaTable({ physicalDice: ['p1'] });
    t.submit({ type: 'attack', actor: 'orc', targets: ['hero'], bonus: 4321 });
    expectSameMenus(t.game, 'p1');
    expect(menuOf(clientOf(t.game, 'p1'), 'p1').find(({ fixed }) => fixed.type === 'roll').refusal).toBeNull();
    expect(saveFor(t.game, 'p1')).not.toContain('4321');
    expect(saveFor(t.game, 'stranger')).not.toContain('defence');
  });

  it('lets a seat answer a hidden attacker, of whom it holds nothing', () => {
    const [t, other] = [cultsTurn(true), cultsTurn(true)];
    t.do(stab, 1, 2, 3);
    other.do(stab, 6, 6, 6);
    expectSameMenus(t.game, 'p1');
    expect(saveFor(t.game, 'p1')).toBe(saveFor(other.game, 'p1'));
    expect(saveFor(t.game, 'p1')).not.toMatch(/assassin|cult\b|knife/i);
    const dodge = { type: 'respond', actor: 'hero', with: 'dodge' };
    for (const game of [t.game, clientOf(t.game, 'p1')]) expect(odds(game, dodge, P1).left.code).toBe('unseenAttacker');
  });

  it('gives no odds from its placeholders, though the call names no seat', () => {
    const { game } = dolaTable();
    const [client, punch] = [clientOf(game, 'p1'), { type: 'attack', actor: 'hero', targets: ['orc'] }];
    const guesses = [{ id: 'orc', name: 'Orc', side: 'foes', npc: true }];
    expect(odds(unwrap(loadGame(dola, saveGame(client))), punch).left.code).toBe('needsGuess');
    expect(simulate(client, { seed: 'study', trials: 1 }).left.code).toBe('seatsSave');
    expect(unwrap(odds(client, punch, { guesses }))).toEqual(unwrap(odds(game, punch, { ...P1, guesses })));
  });
});
