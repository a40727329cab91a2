import { failuresOf, type MakeFailure, refusalsOf, type Refuse } from '../../../core/data/failure.js';

/** Why a card was refused, and then the notes on one that was read. */
export const cardMessages = {
  emptyCard: () => 'the card is empty',
  cardTooLong: (p: { max: number }) => `a card has at most ${p.max} characters`,
  cardTooManyEntries: () => 'the card has too many lines and entries to read',

  unplaced: (p: { text: string }) => `"${p.text}" was not placed on the sheet`,
  unused: (p: { text: string }) => `"${p.text}" was kept only as text, and has no effect in play`,
  secondCard: () => 'another card starts here, and was not read',
  noName: () => 'the card gives no name',
  noDice: (p: { trait: string }) => `"${p.trait}" has no number of dice, so it was not read as a trait`,
  badDice: (p: { trait: string; max: number }) =>
    `"${p.trait}" was left out: a trait has 1 to ${p.max} dice, and no more left than it has`,
  listedTwice: (p: { name: string }) => `"${p.name}" is listed twice, and only the first was kept`,
  guessedName: (p: { name: string }) => `"${p.name}" was taken as a name`,
  guessedTrait: (p: { trait: string; dice: number }) => `"${p.trait}" was taken as a trait of ${p.dice} dice`,
  guessedUse: (p: { trait: string; text: string }) => `"${p.text}" was taken to describe "${p.trait}", not as a trait`,
  guessedTag: (p: { trait: string; tag: string }) => `"${p.trait}" was given the tag "${p.tag}"`,
  guessedDoublePump: (p: { trait: string }) => `"${p.trait}" was taken as double-pump, for its square brackets`,
  guessedItem: (p: { text: string }) => `"${p.text}" was taken as an item`,
  guessedBonus: (p: { item: string; roll: string; bonus: number }) =>
    `the ${p.bonus < 0 ? '' : '+'}${p.bonus} of "${p.item}" was taken to be on "${p.roll}" rolls`,
  guessedQuantity: (p: { item: string; quantity: number }) => `${p.quantity} was taken as the quantity of "${p.item}"`,
  guessedHeals: (p: { item: string; dice: number }) => `"${p.item}" was taken to give back ${p.dice} dice`,
  guessedInflicts: (p: { name: string; status: string }) => `"${p.name}" was taken to inflict "${p.status}"`,
  guessedCure: (p: { item: string; status: string }) => `"${p.item}" was taken to remove "${p.status}"`,
  guessedSummonedItem: (p: { summon: string }) => `the summon "${p.summon}" was taken as an item, not a creature`,
};

declare global {
  interface TrpgRulesFailures {
    card: typeof cardMessages;
  }
}

export const cardFailure: MakeFailure<typeof cardMessages> = failuresOf(cardMessages);
export const refuse: Refuse<typeof cardMessages> = refusalsOf(cardMessages);
