import { createGame, LIMITS, loadGame, saveGame, unwrap } from 'trpg-rules';
import { createScene, risus } from 'trpg-rules/risus';
import { Codec, sum } from 'trpg-rules/system';
import { describe, expect, it } from 'vitest';
import { ann, bo, brawl, check, fight, ogre, risusTable, thief } from '../fixtures.js';

/** A brawl in which each check does something more. Its state may hold anything if `isLoose`. */
function checkingWith(more, isLoose = false, extras = []) {
  const anything = new Codec(
    'anything',
    () => true,
    () => [],
    () => ({}),
  );
  const codecs = isLoose ? { ...brawl.codecs, state: anything } : brawl.codecs;
  const apply = (table, command) => (command.type === 'check' && more(table), brawl.apply(table, command));
  return fight({}, [ann, bo, ogre, thief, ...extras], { ...brawl, codecs, apply });
}

describe('a command whose step could not be read back', () => {
  const dice = (count) => (table) => table.chance.roll(table.read('ann'), 'more', { count, sides: 6, read: sum });

  it.each([
    ['too many faces', dice(LIMITS.faces)],
    ['a number past 2^53 in the state', (table) => (table.state.round = 2 ** 53)],
    ['such a number in an event', (table) => table.events.push({ type: 'roundStarted', round: 2 ** 53 })],
    ['NaN', (table) => (table.actor('bo').bruises = NaN)],
  ])('is refused for %s', (_, more) => {
    expect(checkingWith(more).refusal(check())).toBe('tooLargeToStore');
  });

  it('is refused for one bad number among many actors that were copied and not changed', () => {
    const crowd = Array.from({ length: 500 }, (_, i) => ({ ...ann, id: `extra${i}`, name: `Extra ${i}` }));
    const setting = (bruises) => (table) => {
      table.state.actors.forEach((_, i) => table.actorAt(i));
      table.actor('extra250').bruises = bruises;
    };
    expect(checkingWith(setting(NaN), false, crowd).refusal(check())).toBe('tooLargeToStore');
    expect(checkingWith(setting(1), false, crowd).submit(check())[0].type).toBe('checked');
  });

  it('is accepted just within the limits', () => {
    expect(checkingWith(dice(LIMITS.faces - 2)).submit(check())[0].type).toBe('checked');
    expect(checkingWith((table) => (table.state.round = 2 ** 52)).submit(check())[0].type).toBe('checked');
  });

  it('is refused when the state has grown too large, a step at a time', () => {
    const note = 'x'.repeat(LIMITS.save / 3);
    const t = checkingWith((table) => (table.state.notes = [...(table.state.notes ?? []), note]), true);
    t.submit(check());
    t.submit(check());
    expect(t.refusal(check())).toBe('tooLargeToStore');
    expect(saveGame(t.game).length).toBeLessThan(LIMITS.save);
  });
});

describe('new input that is too large', () => {
  const sheet = (id, count) => ({
    id,
    name: id,
    side: 'party',
    traits: [{ name: 'axe', dice: 2 }],
    items: Array.from({ length: count }, (_, i) => ({ name: `item ${i}`, meta: { note: 'x'.repeat(9000) } })),
  });

  it('is refused as a setup, a scene or a command', () => {
    const actors = [sheet('a', 150), sheet('b', 150)];
    const codes = [createGame(risus, { seed: 's', actors }), createScene(actors)].map(({ left }) => left?.code);
    const joining = risusTable().refusal({ type: 'join', sheet: { ...actors[0], pets: [actors[1]] } });
    expect([...codes, joining]).toEqual(Array(3).fill('inputTooLarge'));
  });

  it('is refused when sheets add up, and play goes on', () => {
    const t = risusTable();
    for (const id of ['a', 'b', 'c']) t.submit({ type: 'join', sheet: sheet(id, 150) });
    expect(t.refusal({ type: 'join', sheet: sheet('d', 150) })).toBe('tooLargeToStore');
    expect(t.submit({ type: 'check', actor: 'hero', trait: 'sword' })[0].type).toBe('checked');
  });
});

describe('sides that look alike', () => {
  it.each(['Party', 'ｐａｒｔｙ', ' party', 'par ty', 'party\u200b'])('are refused, such as %j and party', (side) => {
    const sheet = { id: 'new', name: 'New', side, traits: [{ name: 'axe', dice: 2 }] };
    const failures = [
      createGame(brawl, { seed: 's', actors: [ann, { ...ogre, side }] }).left,
      createScene([{ ...sheet, id: 'old', side: 'party' }, sheet]).left,
    ];
    for (const failure of failures) expect(failure).toMatchObject({ code: 'sidesAlike', path: ['actors', 1, 'side'] });
    expect(risusTable().refusal({ type: 'join', sheet })).toBe('sidesAlike');
  });

  it('stay playable in a stored game', () => {
    const t = fight({}, [ann, bo, ogre]);
    t.game = unwrap(loadGame(brawl, saveGame(t.game).replace('"foes"', '"Party"')));
    expect(t.submit(check())[0].type).toBe('checked');
  });
});
