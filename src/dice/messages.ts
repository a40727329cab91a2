import { failuresOf, type MakeFailure, type ParamsOf, raise } from '../core/data/failure.js';

/** The failures of dice notation. */
export const diceMessages = {
  notNotation: (p: { got: string }) => `expected dice notation such as "2d6+1", not ${p.got}`,
  notationTooLong: (p: { max: number }) => `dice notation may have at most ${p.max} characters`,
  notationEndsEarly: (p: { example: string }) => `the notation ends too early; go on as in ${p.example}`,
  notationExpected: (p: { got: string; example: string }) => `${p.got} cannot stand here; write it as in ${p.example}`,
  notationLeftOver: (p: { got: string }) => `${p.got} is not dice notation; put a space before a comment`,
  diceInComment: (p: { got: string }) =>
    `the dice in ${p.got} would not be rolled; write them as in 1d8[slashing]+2d6[fire], or put # before a comment`,
  arithmeticInComment: (p: { got: string }) =>
    `the number in ${p.got} would not be counted; write it as in 1d4[bless]+5 or 1d4*10, or put # before a comment`,
  modifierInComment: (p: { got: string }) =>
    `${p.got} is not a modifier that can stand here; write one as in 2d20kh1 or 2d6ro1, or put # before a comment`,
  commentInFormula: (p: { got: string }) =>
    `a formula takes no comment; remove ${p.got}, or write it as in 1d8[slashing]+2d6[fire]`,
  notALabel: (p: { got: string }) => `a label is words without dice, as in 2d6[fire], not ${p.got}`,
  repeatsNotAllowed: (p: { got: string }) => `only one roll is made here; remove "${p.got}"`,
  notARepeatCount: (p: { got: number; max: number }) => `a roll can be repeated 1 to ${p.max} times, not ${p.got}`,
  unknownValue: (p: { name: string; options: readonly string[] }) =>
    `@${p.name} has no value; write a number${p.options.length > 0 ? `, or one of @${p.options.join(', @')}` : ''}`,
  notAValue: (p: { name: string; got: string }) => `@${p.name} must be a whole number, not ${p.got}`,
  notationAmbiguous: (p: { got: string; options: readonly string[] }) =>
    `dice rollers read "${p.got}" in different ways; write ${p.options.join(' or ')}`,
  fractionalNumber: () => 'numbers are whole; multiply and divide instead, as in 1d6*3/2',
  comparedTwice: () => 'a total can be compared only once, at the end and outside all parentheses',
  countedTwice: () => 'a pool can count its successes only once; remove one of the conditions',
  comparisonUnused: () => 'only a total is used here; remove the comparison',
  everyFaceTriggers: (p: { modifier: string; die: string; example: string }) =>
    `every face of a ${p.die} triggers "${p.modifier}"; remove it, or name only some faces, as in ${p.example}`,
  noFaceTriggers: (p: { modifier: string; die: string; example: string; comparison: string }) =>
    `no face of a ${p.die} triggers "${p.modifier}"; name a face, as in ${p.example}, ` +
    `or compare the total, as in ${p.comparison}`,
  negativeDice: (p: { got: number }) => `a number of dice is 0 or more, not ${p.got}`,
  impossibleDie: (p: { got: number; max: number }) => `a die has 1 to ${p.max} sides, not ${p.got}`,
  divisionByZero: () => 'this can divide by zero',
  numberTooLarge: (p: { max: number }) => `a number here must be from -${p.max} to ${p.max}`,
  tooManyDice: (p: { max: number }) => `one roll may use at most ${p.max} dice, rerolls and explosions included`,
  tooManyDiceModifiers: (p: { max: number }) => `a pool may have at most ${p.max} modifiers`,
  nestedTooDeeply: (p: { max: number }) => `parentheses and signs may be nested at most ${p.max} deep`,
  notANotationTree: () => 'this is not a notation tree; take one from parseNotation()',
  notARollResult: () => 'this is not the result of a roll; take one from roll() or rollFaces()',
  notAFaceList: (p: { got: string }) => `expected a list of faces, not ${p.got}`,
};

declare global {
  interface TrpgRulesFailures {
    dice: typeof diceMessages;
  }
}

/** Makes one of the failures of dice notation. */
export const diceFailure: MakeFailure<typeof diceMessages> = failuresOf(diceMessages);

/** Raises a failure that points into the text. */
export function refuseAt<C extends keyof typeof diceMessages>(
  position: number | undefined,
  code: C,
  params: ParamsOf<typeof diceMessages, C>,
): never {
  return raise({ ...diceFailure(code, params), position: position ?? 0 });
}
