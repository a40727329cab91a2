import { expect, test } from 'vitest';
import { Roller, sum } from '../../../src/core/chance/chance.js';
import { FaceList } from '../../../src/core/chance/faces.js';
import { formulaOf } from '../../../src/dice/formula.js';

const actor = { id: 'ann' };

test('a roller records the latest roll and every face, and leaves earlier lists alone', () => {
  const roller = new Roller(new FaceList([1, 2, 6, 3, 4]), true);
  roller.roll(actor, 'check', { count: 2, sides: 6, read: sum });
  const [faces, drawn] = [roller.faces, roller.drawn];
  expect(roller.total(actor, 'damage', formulaOf('1d6!+1d4').right)).toBe(13);
  expect([roller.dice, roller.faces, roller.drawn]).toEqual(['1d6+1d6+1d4', [6, 3, 4], [1, 2, 6, 3, 4]]);
  expect([faces, drawn]).toEqual([
    [1, 2],
    [1, 2],
  ]);
  roller.total(actor, 'damage', formulaOf('3').right);
  expect([roller.dice, roller.faces]).toEqual(['', []]);
});
