import type { Language } from '../phrases.js';

const TOO_NEW = 'this file was written by a newer version of the program, which has to be updated to open it';

/** The failures whose full wording has a field, an id or a name of the API, as players read them. */
export const playerFailures: Language['playerFailures'] = {
  programFault: () => 'something is wrong in the program; tell whoever runs it',
  missing: () => 'something that is required is missing',
  unknownField: () => 'this has an entry that does not belong in it',
  reservedKey: () => 'one of these names cannot be used',
  notOneOf: () => 'that is not one of the choices',
  unknownActor: () => 'there is no such character',
  unknownStatus: () => 'the GM has not set up that status',
  idTaken: () => 'that character is already in the game',
  notYours: () => 'you may only act for your own characters',
  staleStep: () => 'the game has moved on since this command was made, so it was not played',
  awaitingRoll: () => 'the game is waiting for the faces of physical dice, unless the GM cancels the roll',
  facesFromSeat: () => 'only the GM may set the dice; with physical dice, wait until you are asked to roll',
  notASave: () => 'this is a replay, not a save',
  tornLine: () => 'the last line of the file is cut off',
  newerFormat: () => TOO_NEW,
  newerRevision: () => TOO_NEW,
  notMigrated: () => 'this older file is damaged',
  tooManyBranches: () => 'exact odds of this would take too long; ask about one target',
  tooManyRolls: (p) => `${p.dice} can fall in too many ways for exact odds`,
  notInOdds: () => 'these odds say nothing of that',
  distributionTooLarge: () => 'exact odds of these dice would take too long; use fewer',
  everyRollCutOff: () => 'these dice explode too often for exact odds',
};
