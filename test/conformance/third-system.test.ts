import { readdirSync, readFileSync } from 'node:fs';
import { eventsFor, fromReplay, loadGame, prompts, saveGame, stateOf, toReplay, unwrap, viewFor } from 'trpg-rules';
import { chanceToHit, odds, simulate } from 'trpg-rules/analysis';
import { conformance } from 'trpg-rules/testing';
import { describe, expect, it } from 'vitest';
import { brawl } from '../../examples/third-system/brawl.js';
import { brawls } from '../../examples/third-system/conformance.js';
import { play } from '../support/play.js';

const cook = { id: 'cook', name: 'Cook', side: 'party', owner: 'p', might: 2, grit: 8 };
const ogre = { id: 'ogre', name: 'Ogre', side: 'foes', might: 3, grit: 9 };
const thief = { id: 'thief', name: 'Thief', side: 'foes', might: 1, grit: 3, hidden: true };
const punch = { type: 'attack', actor: 'cook', target: 'ogre' };

function fight(setup?, actors = [cook, ogre, thief]) {
  const t = play(brawl, actors, undefined, setup);
  t.do({ type: 'startCombat' });
  return t;
}

describe('the third system keeps the law', () => {
  for (const law of conformance(brawl, brawls)) it(law.name, law.check);
});

describe('the third system', () => {
  it('imports nothing but the public API and fast-check', () => {
    const folder = new URL('../../examples/third-system/', import.meta.url);
    const source = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), 'utf8'));
    const imports = new Set(source.join().match(/(?<=from ')(?!\.\/\w+\.js')[^']+/g));
    expect([...imports].sort()).toEqual(['fast-check', 'trpg-rules/system', 'trpg-rules/testing']);
  });

  it('checks a budget', () => {
    expect(unwrap(brawl.createCharacter(cook))).toEqual(cook);
    expect(brawl.createCharacter({ ...cook, grit: 11 }).left).toMatchObject({ code: 'overBudget', path: ['grit'] });
  });

  it('gets saves and replays', () => {
    const t = fight();
    t.submit(punch);
    expect(stateOf(unwrap(loadGame(brawl, saveGame(t.game))))).toEqual(stateOf(t.game));
    expect(toReplay(unwrap(fromReplay(brawl, toReplay(t.game))))).toBe(toReplay(t.game));
  });

  it('gets seats', () => {
    const t = fight();
    expect(t.refusal({ type: 'wait', actor: 'ogre' }, { seat: 'p' })).toBe('notYours');
    expect(t.refusal({ type: 'endCombat' }, { seat: 'p' })).toBe('gmOnly');
    expect(t.submit(punch, { seat: 'p' })[0].type).toBe('punched');
  });

  it('gets secrets', () => {
    const t = fight();
    t.do(punch, 6, 6, 3);
    expect([t.event('bruised').left, eventsFor(t.game, 'p').at(-1)]).toEqual([6, { type: 'bruised', actor: 'ogre' }]);
    expect(JSON.stringify(viewFor(t.game, 'p'))).not.toContain('thief');
    expect(viewFor(t.game, 'p').details.brawlers).toEqual([{ id: 'cook', might: 2 }]);
    t.submit({ type: 'check', actor: 'cook', secret: true });
    expect(eventsFor(t.game, 'p')).toEqual([]);
  });

  it('gets physical dice', () => {
    const t = fight({ physicalDice: ['p'] });
    t.submit(punch, { seat: 'p' });
    t.submit({ type: 'roll', faces: [4, 4] }, { seat: 'p' });
    expect(prompts(t.game)).toEqual([{ kind: 'roll', actor: 'cook', seat: 'p', dice: '1d4', purpose: 'damage' }]);
    t.submit({ type: 'roll', faces: [4] }, { seat: 'p' });
    expect(t.has('ogre')).toEqual({ grit: 5 });
  });

  it('gets undo', () => {
    const t = fight();
    t.submit({ type: 'wait', actor: 'cook' }, { seat: 'p' });
    t.submit({ type: 'undo' }, { seat: 'p' });
    t.submit(punch, { seat: 'p' });
    expect(t.refusal({ type: 'undo' }, { seat: 'p' })).toBe('tooLateToUndo');
  });

  it('gets exact odds, for a seat from its guess', () => {
    // 2d6 + 2 beats 9 on 8 or more, and beats 6 on 5 or more.
    expect(chanceToHit(unwrap(odds(fight().game, punch)), 'ogre')).toBeCloseTo(15 / 36);
    const guessed = odds(fight().game, punch, { seat: 'p', guesses: [{ ...ogre, might: 0 }] });
    expect(chanceToHit(unwrap(guessed), 'ogre')).toBeCloseTo(30 / 36);
  });

  it('gets simulation', () => {
    const { wins } = unwrap(simulate(fight({}, [cook, { ...ogre, might: 6 }]).game, { trials: 200, seed: 's' }));
    expect(wins.party + wins.foes).toBe(200);
    expect(wins.foes).toBeGreaterThan(190);
  });
});
