import { failuresOf, type MakeFailure, refusalsOf, type Refuse } from '../../core/data/failure.js';

/** The failures of hosting a game: seats, physical dice, undo and files. */
export const gameMessages = {
  notAGame: () => 'expected a game from createGame, submit, loadGame or fromReplay',
  notASystem: () => 'expected a rule system, such as risus or dola',
  notASeat: (p: { got: string }) => `expected a player's seat or GM, not ${p.got}`,
  staleStep: (p: { given: number; step: number }) =>
    `this command was made against step ${p.given}, and the game is at step ${p.step}`,
  gmOnly: (p: { field?: string }) =>
    `only the GM may give this ${p.field === undefined ? 'command' : 'field; the command is allowed without it'}`,
  notYours: (p: { seat: string }) => `the seat "${p.seat}" may only act for its own actors`,
  facesFromSeat: () => 'only the GM may supply faces; a seat with physical dice answers the roll prompt',
  awaitingRoll: () => "the game is waiting for physical dice, and takes only their faces or the GM's cancelRoll",
  noRollAwaited: () => 'the game is not waiting for physical dice',
  nothingToUndo: () => 'there is no command to take back',
  notYourCommand: () => 'a player may only take back the last command, and only their own',
  tooLateToUndo: () => 'this command rolled dice or revealed something, so only the GM may take it back',
  notAmendable: (p: { step: number }) =>
    `step ${p.step} has no command to amend: it was taken back, is unfinished, or did not play anything`,
  stepUndone: (p: { step: number }) => `step ${p.step} was taken back`,
  tooLargeToStore: () => 'this would make the game, or one of its steps, too large to be stored and opened again',
  noSuchStep: (p: { step: number; first: number; last: number }) =>
    `there is no step ${p.step}; the history runs from ${p.first} to ${p.last}`,
  stepNotStored: (p: { step: number }) => `step ${p.step} was played under older rules, and has no snapshot`,
  emptyFile: () => 'the file is empty',
  notJson: () => 'this is not JSON',
  notASave: () => 'this is a replay, not a save; open it with fromReplay',
  unknownFormat: () => 'this is neither a save nor a replay: it does not start with a format version',
  newerFormat: (p: { format: number; known: number }) =>
    `the file has format ${p.format}, and this release reads up to ${p.known}; upgrade trpg-rules`,
  otherSystem: (p: { got: string; system: string }) => `the file is of the system ${p.got}, not "${p.system}"`,
  newerRevision: (p: { revision: number; known: number }) =>
    `the file has rules revision ${p.revision}, and this release has ${p.known}; upgrade trpg-rules`,
  olderRevision: (p: { revision: number; known: number }) =>
    `the file has rules revision ${p.revision}, so revision ${p.known} can open it but cannot check it`,
  tornLine: () => 'the last line is cut off; open the lines before it with { dropTornLine: true }',
  stepOutOfOrder: (p: { got: number; step: number }) =>
    `expected step ${p.step}, not ${p.got}; a line is missing or repeated`,
  badPatch: () => 'this change is malformed, or does not fit the snapshot that it is for',
  notMigrated: (p: { cause: string }) => `the data of an older revision is damaged, and cannot be migrated: ${p.cause}`,
  replayDiffers: () => 'running the command again gives something else than is stored',
  rulesChanged: () => "this line comes after the last snapshot, and today's rules give something else than is stored",
};

declare global {
  interface TrpgRulesFailures {
    game: typeof gameMessages;
  }
}

/** Makes one of the game's failures. */
export const gameFailure: MakeFailure<typeof gameMessages> = failuresOf(gameMessages);

/** Raises one of the game's failures. */
export const refuse: Refuse<typeof gameMessages> = refusalsOf(gameMessages);
