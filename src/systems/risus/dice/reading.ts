import { highest, type Reading } from '../../../core/chance/chance.js';
import type { Rules } from '../model/house-rules.js';

// A reading is one number, so that equal rolls are one branch of the odds. Only this file knows how it is packed.
const GRADES = 4;
const PLAIN = 0;
const CRITICAL = 1;
const FUMBLE = 2;

/** 大成功 and 大失敗, judged on natural faces. */
function gradeOf(sixes: number, ones: number, dice: number, rule: Rules['criticals']): number {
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

const packSum = (sum: number, grade: number) => GRADES * sum + grade;

/** The sum in a summed roll's reading. */
export const sumIn = (reading: number): number => Math.floor(reading / GRADES);
export const isCritical = (reading: number): boolean => reading % GRADES === CRITICAL;
export const isFumble = (reading: number): boolean => reading % GRADES === FUMBLE;

/** Above any summed reading, and any count of successes. */
const PACKED = 2 ** 16;

/** One reading that holds the results of several, for a roll that is read in more than one way. */
export const packReadings =
  (readings: readonly Reading[]): Reading =>
  (faces) =>
    readings.reduceRight((packed, reading) => packed * PACKED + reading(faces), 0);

/** The result of the reading at `index` of {@link packReadings}. */
export const unpackReading = (packed: number, index: number): number => Math.floor(packed / PACKED ** index) % PACKED;

function read(faces: readonly number[], rule: Rules['criticals'], dropsHighest: boolean): number {
  let sum = 0;
  let sixes = 0;
  let ones = 0;
  for (const face of faces) {
    sum += face;
    sixes += +(face === 6);
    ones += +(face === 1);
  }
  return packSum(dropsHighest ? sum - highest(faces) : sum, gradeOf(sixes, ones, faces.length, rule));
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
export const sumReading = (rules: Rules, dropsHighest: boolean): Reading =>
  READINGS[rules.criticals][dropsHighest ? 1 : 0];
