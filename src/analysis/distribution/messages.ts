import { refusalsOf, type Refuse } from '../../core/data/failure.js';

/** The failures of exact distributions. */
export const distributionMessages = {
  distributionTooLarge: (p: { max: number }) =>
    `this exact distribution takes more than ${p.max} steps; use fewer dice or give a low depth, or sample it with roll()`,
  notDistributionOptions: (p: { got: string; max: number }) =>
    `the options are values, and depth as a whole number from 0 to ${p.max}, not ${p.got}`,
  everyRollCutOff: (p: { depth: number }) => `every roll explodes past the depth of ${p.depth}; raise the depth`,
};

declare global {
  interface TrpgRulesFailures {
    distribution: typeof distributionMessages;
  }
}

export const refuse: Refuse<typeof distributionMessages> = refusalsOf(distributionMessages);
