import { failuresOf, type MakeFailure } from '../../core/data/failure.js';

/** The failures of reading a typed command. A `field` is the name of a field of the command. */
export const inputMessages = {
  lineTooLong: (p: { max: number }) => `a command has at most ${p.max} words`,
  noCommand: () => 'this names no command',
  commandNotOpen: (p: { word: string }) => `"${p.word}" is not something that you can do now`,
  fieldNotOpen: (p: { field: string }) => `you cannot set the ${p.field} now`,
  unplacedWord: (p: { word: string }) => `"${p.word}" has no place in this command`,
  unclearCommand: () => 'this can be read in more than one way; put it differently',
  anothersAction: (p: { name: string }) => `you cannot act for ${p.name}`,
  anothersBelonging: (p: { name: string }) => `you cannot use what belongs to ${p.name}`,
  mayBeActor: (p: { name: string }) => `this reads as if ${p.name} does it; to name a target, put the name last`,
  /** `lines` has, for each of the `candidates`, the typed line with that answer put in. */
  needsChoice: (p: { field: string; candidates: readonly string[]; lines: readonly string[] }) =>
    `choose the ${p.field}: ${p.candidates.join(', ')}`,
  notACandidate: (p: { field: string; name: string; candidates: readonly string[] }) =>
    `${p.name} cannot be the ${p.field} now, unlike: ${p.candidates.join(', ') || 'none'}`,
  tooManyPicks: (p: { field: string; max: number }) => `choose at most ${p.max} for the ${p.field}`,
  needsValue: (p: { field: string }) => `give the ${p.field} too`,
  numberOutOfRange: (p: { field: string; min: number; max: number }) =>
    `the ${p.field} must be from ${p.min} to ${p.max}`,
  tooManyToAct: () => 'too many could do this; start with the name of the one who does',
  actorOmitted: (p: { actor: string }) => `the actions of ${p.actor} are not among those listed`,
  needsData: () => 'this command takes a sheet or a definition, so it cannot be typed as a sentence',
};

declare global {
  interface TrpgRulesFailures {
    input: typeof inputMessages;
  }
}

/** Makes one of the failures of reading a typed command. */
export const inputFailure: MakeFailure<typeof inputMessages> = failuresOf(inputMessages);
