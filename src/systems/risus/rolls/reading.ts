import { highest, type Reading } from '../../../core/chance/chance.js';
import type { Rules } from '../model/house-rules.js';

const PLAIN = 0;
const CRITICAL = 1;
const FUMBLE = 2;

/** 大成功 and 大失敗, judged on natural faces. */
function luckOf(sixes: number, ones: number, dice: number, rule: Rules['criticals']): number {
  switch (rule) {
    case 'pairs':
      return sixes >= 2 === ones >= 2 ? PLAIN : sixes >= 2 ? CRITICAL : FUMBLE;
    case 'cancelling':
      return sixes - ones >= 2 ? CRITICAL : ones - sixes >= 2 ? FUMBLE : PLAIN;
    case 'majority':
      return 2 * sixes > dice ? CRITICAL : 2 * ones > dice ? FUMBLE : PLAIN;
    case 'none':
      return PLAIN;
  }
}

// A reading is one number, so that equal rolls are one branch of the odds: the sum, with the luck in its low bits.
function read(faces: readonly number[], rule: Rules['criticals'], dropsHighest: boolean): number {
  let sum = 0;
  let sixes = 0;
  let ones = 0;
  for (let i = 0; i < faces.length; i++) {
    const face = faces[i]!;
    sum += face;
    sixes += +(face === 6);
    ones += +(face === 1);
  }
  return 4 * (dropsHighest ? sum - highest(faces) : sum) + luckOf(sixes, ones, faces.length, rule);
}

const readingsUnder = (rule: Rules['criticals']): readonly [all: Reading, lower: Reading] => [
  (faces) => read(faces, rule, false),
  (faces) => read(faces, rule, true),
];

const READINGS = {
  pairs: readingsUnder('pairs'),
  cancelling: readingsUnder('cancelling'),
  majority: readingsUnder('majority'),
  none: readingsUnder('none'),
};

/** Reads the sum of the faces, or of all but the highest, with its critical or fumble. */
export const summing = (rules: Rules, dropsHighest: boolean): Reading =>
  READINGS[rules.criticals][dropsHighest ? 1 : 0];

export const sumIn = (reading: number): number => reading >> 2;
export const isCritical = (reading: number): boolean => (reading & 3) === CRITICAL;
export const isFumble = (reading: number): boolean => (reading & 3) === FUMBLE;

/** Reads the sum of the sixes, which is what a teammate adds. */
export const sixes: Reading = (faces) => 6 * faces.filter((face) => face === 6).length;
