import { failuresOf, type MakeFailure, refusalsOf, type Refuse } from '../core/data/failure.js';

/** The failures of `odds`, `simulate` and `advise`. */
export const analysisMessages = {
  tooManyBranches: (p: { max: number }) =>
    `exact odds would take more than ${p.max} steps; ask for one target's odds, or use simulate`,
  questionTooLarge: (p: { max: number }) => `the commands and guesses of one call may hold at most ${p.max} values`,
  notInOdds: (p: { name: string; options: readonly string[] }) =>
    `these odds say nothing of "${p.name}", only of ${p.options.join(', ')}`,
  tooManyRolls: (p: { dice: string }) => `${p.dice} can fall in too many ways for exact odds; use simulate`,
  fightTooLarge: () => 'this fight is too large or too long to play out for advice',
  notANumber: (p: { got: string; min: number; max: number }) =>
    `expected a number from ${p.min} to ${p.max}, not ${p.got}`,
  guessWithoutSeat: () => 'guesses are for a seat; the GM knows every number',
  unseenAttacker: () => 'nothing can be worked out while an unseen attacker waits for a response',
  secretNumber: () => "these odds would rest on a secret number, such as a secret attack's roll or a fire's total",
  seatsSave: () => "a player's save lacks some actors' numbers; this needs the GM's game",
  secretDifficulty: () => 'the difficulty of this requested check is secret; ask with a guess at its difficulty',
  callbackFailed: (p: { cause: string }) => `this function threw: ${p.cause}`,
  otherSimulation: () => 'only reports of the same game, seed, round limit and skilled side can be merged',
  trialsOverlap: (p: { trial: number }) => `trial ${p.trial} is in more than one report`,
};

declare global {
  interface TrpgRulesFailures {
    analysis: typeof analysisMessages;
  }
}

export const analysisFailure: MakeFailure<typeof analysisMessages> = failuresOf(analysisMessages);

export const refuse: Refuse<typeof analysisMessages> = refusalsOf(analysisMessages);
