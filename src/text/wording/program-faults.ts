/** The failures that only a mistake in the host's program causes. Players are all told the same of them. */
// prettier-ignore
export const PROGRAM_FAULTS: readonly string[] = [
  'notAGame', 'notASystem', 'notASeat', 'notActions', 'notASeed', 'notAGenerator', 'notAFunction', 'notMeta',
  'notProvided', 'facesAndDice', 'hostDiceFailed', 'callbackFailed', 'notANotationTree', 'notARollResult',
  'notDistributionOptions', 'guessWithoutSeat',
];
