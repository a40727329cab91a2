import type { GeneralMessages, Translations } from '../../phrases.js';
import { analysisFailures } from './analysis.js';
import { coreFailures } from './core.js';
import { diceFailures } from './dice.js';
import { distributionFailures } from './distribution.js';
import { faceFailures } from './faces.js';
import { inputFailures } from './input.js';
import { gameFailures } from './game.js';

/** Every failure that belongs to no one system. */
export const failures: Translations<GeneralMessages> = {
  ...coreFailures,
  ...faceFailures,
  ...gameFailures,
  ...inputFailures,
  ...diceFailures,
  ...distributionFailures,
  ...analysisFailures,
};
