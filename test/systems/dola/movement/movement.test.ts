import { unwrap } from 'trpg-rules';
import { reachable } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { ally, fight, hero, imp, orc, punch, scene } from '../fixtures.js';

const at = (x, y, more?) => ({ position: [x, y], ...more });
const to = (x, y) => ({ type: 'move', actor: 'hero', to: [x, y] });
const cells = (t) =>
  Object.fromEntries(unwrap(reachable(t.state(), 'hero')).map(({ position, cost }) => [position, cost]));

describe('movement', () => {
  it('is 2, with diagonals of 1 on squares and six neighbours on hexes', () => {
    const actors = [hero(at(0, 0)), orc(at(9, 9))];
    expect(Object.keys(cells(fight(actors)))).toHaveLength(24);
    const hex = cells(fight(actors, { grid: 'hex' }));
    expect([Object.keys(hex).length, hex['1,-1'], hex['1,1']]).toEqual([18, 1, 2]);
    expect(fight(actors).refusal(to(3, 0))).toBe('tooFar');
    expect(fight(actors, { movement: 3 }).do(to(3, 0))[0].cost).toBe(3);
  });

  it('decides what is adjacent for melee', () => {
    const actors = [hero(at(0, 0)), orc(at(1, 1))];
    expect(fight(actors, { grid: 'hex' }).refusal(punch)).toBe('outOfRange');
    expect(fight(actors).do(punch, 15).at(-1).type).toBe('damaged');
  });

  it("costs 1 more to leave an enemy's side, however many there are, and nothing to approach or circle", () => {
    const t = fight([hero(at(0, 0)), orc(at(1, 0)), imp(at(1, -1))]);
    expect(cells(t)).toMatchObject({ '-1,0': 2, '0,-1': 1, '0,1': 2 });
    expect(t.refusal(to(-2, 0))).toBe('tooFar');
    expect(fight([hero(at(0, 0)), orc(at(3, 0))]).do(to(2, 0))[0].cost).toBe(2);
  });

  it('is free beside the fallen, whose cell is still taken', () => {
    const t = fight([hero(at(0, 0)), orc(at(1, 0)), imp(at(9, 9))]);
    t.hurt('orc', 20);
    expect([cells(t)['-2,0'], t.refusal(to(1, 0))]).toEqual([2, 'cellOccupied']);
  });

  it('passes through allies but not enemies', () => {
    const rules = { grid: 'hex', leavingCost: 0 };
    expect(cells(fight([hero(at(0, 0)), ally(at(1, 0)), orc(at(9, 9))], rules))['2,0']).toBe(2);
    expect(fight([hero(at(0, 0)), orc(at(1, 0))], rules).refusal(to(2, 0))).toBe('tooFar');
  });

  it('finds a cheaper way than the straight one', () => {
    expect(fight([hero(at(0, 0)), orc(at(1, 2))]).do(to(2, 1))[0].cost).toBe(2);
    expect(fight([hero(at(0, 0)), orc(at(0, 2))]).do(to(2, 1))[0].cost).toBe(2);
  });

  it.each(['p', undefined])('is not hindered by a hidden enemy, with the owner %s', (owner) => {
    const t = fight([hero(at(0, 0, { owner })), orc(at(1, 0, { hidden: true }))]);
    expect(Object.keys(cells(t))).toHaveLength(24);
    expect(t.do(to(1, 0))[0].cost).toBe(1);
  });

  it('is told in steps without a map', () => {
    const t = fight([hero(), orc()]);
    const move = { type: 'move', actor: 'hero' };
    expect([t.refusal({ ...move, steps: 2, leaving: true }), t.refusal(to(1, 1))]).toEqual(['tooFar', 'notOnMap']);
    expect(t.do({ ...move, leaving: true })).toEqual([
      { type: 'moved', actor: 'hero', from: null, to: null, path: null, cost: 2 },
    ]);
  });

  it("pays the house rule's cost of leaving without a map too", () => {
    const t = fight([hero(), orc()], { leavingCost: 2, movement: 3 });
    expect(t.do({ type: 'move', actor: 'hero', leaving: true })[0].cost).toBe(3);
  });

  it('goes any distance outside combat, to another cell', () => {
    const t = scene([hero(at(0, 0))]);
    expect([t.refusal(to(0, 0)), t.refusal({ type: 'move', actor: 'hero' })]).toEqual([
      'alreadyThere',
      'needsDestination',
    ]);
    expect(t.do(to(30, 0))[0]).toMatchObject({ to: [30, 0], cost: null });
  });
});
