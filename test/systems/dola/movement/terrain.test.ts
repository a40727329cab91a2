import fc from 'fast-check';
import { unwrap, viewFor } from 'trpg-rules';
import { createScene, move, reachable } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { isInSight } from '../../../../src/systems/dola/model/map/sight.js';
import { stepToward } from '../../../../src/systems/dola/movement/routes.js';
import { ally, bow, drawn, fight, hero, orc, punch, scene } from '../fixtures.js';

const moveTo = (...to) => ({ type: 'move', actor: 'hero', to });
const far = orc({ position: [40, 40] });

describe('a wall', () => {
  it('is walked round, and the event gives the path', () => {
    const t = fight([hero({ position: [0, 0], movement: 4 }), far], undefined, drawn('.#.', '.#.', '...'));
    expect(t.refusal(moveTo(1, 0))).toBe('cellIsWall');
    t.do(moveTo(2, 0));
    expect(t.event('moved')).toMatchObject({
      cost: 2,
      path: [
        [1, -1],
        [2, 0],
      ],
    });
  });

  it('stops attacks and gifts, until the GM opens the door', () => {
    const t = fight(
      [hero({ position: [0, 1], equipment: [bow] }), orc({ position: [2, 1] })],
      undefined,
      drawn('.#', '.#', '.#'),
    );
    const shot = { type: 'attack', actor: 'hero', targets: ['orc'] };
    expect(t.refusal(shot)).toBe('noLineOfSight');
    t.do({ type: 'setTerrain', kind: 'open', cells: [[1, 1]] });
    expect(viewFor(t.game, 'ann').details.terrain).toEqual([
      {
        kind: 'wall',
        cells: [
          [1, 0],
          [1, 2],
        ],
      },
    ]);
    expect(t.do(shot, 2)[0].type).toBe('attackRolled');
  });

  it('that touches another at a corner lets nothing through, and no enemy threatens across it', () => {
    const t = fight([hero({ position: [0, 0], movement: 1 }), orc({ position: [1, 1] })], undefined, drawn('.#', '#.'));
    expect(t.refusal(punch)).toBe('noLineOfSight');
    expect(t.do(moveTo(-1, -1))[0].cost).toBe(1);
  });

  it('holds outside combat too, however far the walk', () => {
    const t = scene([hero({ position: [1, 1] })], undefined, drawn('###', '#.#', '###'));
    expect([t.refusal(moveTo(9, 9)), t.refusal(moveTo(900_000, 900_000))]).toEqual(['noPath', 'noPath']);
    t.do({ type: 'setTerrain', kind: 'open', cells: [[0, 1]] });
    expect(t.do(moveTo(4, 1))[0].path[0]).toEqual([0, 1]);
    expect(t.do(moveTo(900_000, 900_000))[0]).toMatchObject({ path: null, cost: null });
    t.do({ type: 'setTerrain', kind: 'wall', cells: [[0, 1]] });
    expect(t.refusal(moveTo(1, 1))).toBe('noPath');
  });

  it('has nobody in it', () => {
    const terrain = drawn('#');
    const t = scene([hero({ position: [1, 0] })], undefined, terrain);
    expect(t.refusal({ type: 'setTerrain', kind: 'wall', cells: [[1, 0]] })).toBe('cellOccupied');
    expect(t.refusal({ type: 'join', sheet: ally({ position: [0, 0] }) })).toBe('cellIsWall');
    expect(t.refusal({ type: 'adjust', target: 'hero', position: [0, 0] })).toBe('cellIsWall');
    expect(createScene([hero({ position: [0, 0] })], {}, { terrain }).left).toMatchObject({
      code: 'cellIsWall',
      path: ['actors', 0, 'position'],
    });
  });

  it('is nothing to actors without a position', () => {
    expect(fight([hero(), orc({ position: [1, 1] })], undefined, drawn('###', '#.#', '###')).do(punch, 2)[0].type).toBe(
      'attackRolled',
    );
  });
});

it('difficult ground costs 2 to enter, and leaving an enemy 1 more', () => {
  const terrain = drawn('~~~~', '~~~~', '~~~~');
  const costs = (enemy) => {
    const cells = unwrap(
      reachable(
        unwrap(createScene([hero({ position: [1, 1], movement: 3 }), orc({ position: enemy })], {}, { terrain })),
        'hero',
      ),
    );
    return cells.find(({ position }) => String(position) === '2,1').cost;
  };
  expect([costs([9, 9]), costs([0, 1])]).toEqual([2, 3]);
});

it('a map past the limits is refused', () => {
  expect(
    scene([hero()]).refusal({
      type: 'setTerrain',
      kind: 'wall',
      cells: [
        [0, 0],
        [600, 600],
      ],
    }),
  ).toBe('mapTooLarge');
});

describe('on any map', () => {
  const coordinate = fc.integer({ min: -4, max: 4 });
  const cell = fc.tuple(coordinate, coordinate);
  const maps = fc
    .record({
      grid: fc.constantFrom('square', 'hex'),
      cells: fc.uniqueArray(cell, { selector: String, minLength: 2, maxLength: 60, size: 'max' }),
    })
    .map(({ grid, cells: [from, to, ...cells] }) => ({ grid, from, to, terrain: [{ kind: 'wall', cells }] }));

  /** The fewest steps to each cell, by breadth-first search. */
  function stepsFrom({ grid, from, terrain }) {
    const isWall = (x, y) => terrain[0].cells.some((wall) => wall[0] === x && wall[1] === y);
    const steps = new Map([[String(from), 0]]);
    for (const [key, count] of steps) {
      const [x, y] = key.split(',').map(Number);
      for (const dx of [-1, 0, 1]) {
        for (const dy of [-1, 0, 1]) {
          const squeezed = grid === 'hex' ? dx === dy : isWall(x + dx, y) && isWall(x, y + dy);
          const next = String([x + dx, y + dy]);
          if (Math.max(Math.abs(x + dx), Math.abs(y + dy)) > 9 || squeezed || isWall(x + dx, y + dy)) continue;
          if (!steps.has(next)) steps.set(next, count + 1);
        }
      }
    }
    return steps;
  }

  it('sight is the same both ways, and only where one can walk straight', () => {
    fc.assert(
      fc.property(maps, (map) => {
        const { grid, from, to, terrain } = map;
        const sees = isInSight(grid, terrain, from, to);
        expect(isInSight(grid, terrain, to, from)).toBe(sees);
        if (sees)
          expect(stepsFrom(map).get(String(to))).toBe(stepsFrom({ ...map, terrain: [{ cells: [] }] }).get(String(to)));
      }),
      { numRuns: 200 },
    );
  });

  it('a move takes the fewest steps, each to a neighbour that is no wall', () => {
    fc.assert(
      fc.property(maps, (map) => {
        const { grid, from, to, terrain } = map;
        const state = unwrap(createScene([hero({ position: from, movement: 50 })], { grid }, { terrain }));
        const moved = move(state, { actor: 'hero', to }, { faces: [] }).right?.[0].events[0];
        const steps = stepsFrom(map);
        expect(moved?.cost).toBe(steps.get(String(to)));
        if (moved) expect(moved.path.map((cell) => steps.get(String(cell)))).toEqual(moved.path.map((_, i) => i + 1));
      }),
    );
  });
});

it('a wall blocks a line between cells that are far from it', () => {
  expect(isInSight('square', drawn('#'), [-900_000, 0], [900_000, 0])).toBe(false);
  expect(isInSight('square', drawn('#'), [-900_000, 1], [900_000, 1])).toBe(true);
});

describe('the way to a goal', () => {
  function movesTo(goal, others, terrain) {
    let state = unwrap(createScene([hero({ position: [0, 1] }), ...others], {}, { terrain }));
    let moves = 0;
    for (let to; moves < 500 && (to = stepToward(state, state.actors[0], [goal], 1)); moves++) {
      state = unwrap(move(state, { actor: 'hero', to }, { faces: [] }))[0].scene;
    }
    const [x, y] = state.actors[0].position;
    expect(Math.max(Math.abs(x - goal[0]), Math.abs(y - goal[1]))).toBe(1);
    return moves;
  }

  it('goes round a long wall', () => {
    const cells = Array.from({ length: 201 }, (_, i) => [1, i - 99]);
    expect(movesTo([2, 1], [], [{ kind: 'wall', cells }])).toBe(101);
  });

  it('goes round a corridor with more of the fallen than one move crosses', () => {
    const fallen = [2, 3].map((x) => orc({ id: `orc${x}`, currentHp: 0, position: [x, 1] }));
    expect(movesTo([7, 1], fallen, drawn('.#####', '', '.#####'))).toBe(4);
  });
});

it.each([
  [['.#'], true],
  [['..', '.#'], true],
  [['.#', '.#'], false],
])('a line of sight along the edge of two cells needs only one of them open: %j', (rows, isSeen) => {
  const skills = [{ id: 'dart', spell: { damage: '1' } }];
  const t = fight([hero({ skills, position: [0, 0] }), orc({ position: [2, 1] })], undefined, drawn(...rows));
  const dart = { type: 'useSkill', actor: 'hero', skill: 'dart', targets: ['orc'] };
  if (isSeen) expect(t.do(dart)[0].type).toBe('skillUsed');
  else expect(t.refusal(dart)).toBe('noLineOfSight');
});
