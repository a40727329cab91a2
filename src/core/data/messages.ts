import { failuresOf, type MakeFailure, refusalsOf, type Refuse } from './failure.js';

/** The failures of malformed data, and of rules that all systems share. */
export const coreMessages = {
  missing: () => 'this field is required',
  unknownField: (p: { known: readonly string[] }) => `there is no such field; the fields are ${p.known.join(', ')}`,
  reservedKey: () => 'this key is not allowed',
  notAnInteger: (p: { got: string; min: number; max: number }) =>
    `expected a whole number from ${p.min} to ${p.max}, not ${p.got}`,
  notAText: (p: { got: string; min: number; max: number }) =>
    `expected a text of ${p.min} to ${p.max} characters, not ${p.got}`,
  notAList: (p: { got: string; min: number; max: number }) =>
    `expected a list of ${p.min} to ${p.max} entries, not ${p.got}`,
  notAnObject: (p: { got: string }) => `expected an object, not ${p.got}`,
  notAFunction: (p: { got: string }) => `expected a function, not ${p.got}`,
  notMeta: (p: { got: string; max: number; depth: number }) =>
    `expected JSON of at most ${p.max} characters and ${p.depth} levels, not ${p.got}`,
  notOneOf: (p: { got: string; options: readonly string[] }) => `expected one of ${p.options.join(', ')}, not ${p.got}`,
  facesAndDice: () => 'give either faces or dice, not both',
  hostDiceFailed: (p: { cause: string }) => `the host's dice function threw: ${p.cause}`,
  notProvided: (p: { member: string }) => `this system has no ${p.member}`,
  inputTooLarge: (p: { max: number }) => `this is too large; it may take at most ${p.max} characters`,
  tooManyEntries: (p: { max: number }) => `there may be at most ${p.max} entries`,
  repeated: (p: { name: string }) => `"${p.name}" is used more than once`,
  inconsistent: () => 'this contradicts the rest of the state',
  unknownActor: (p: { actor: string }) => `there is no actor "${p.actor}"`,
  idTaken: (p: { id: string }) => `the id "${p.id}" is already in use`,
  tooManyActors: (p: { max: number }) => `a game holds at most ${p.max} actors`,
  unknownStatus: (p: { status: string }) => `no status "${p.status}" is defined`,
  statusNotHeld: (p: { actor: string; status: string }) => `${p.actor} does not have the status "${p.status}"`,
  inCombat: () => 'this cannot be done during combat',
  notInCombat: () => 'this can only be done during combat',
  sidesAlike: (p: { one: string; other: string }) =>
    `the sides ${p.one} and ${p.other} would fight each other; spell them the same, or rename one`,
  needsTwoSides: () => 'combat needs two sides with someone standing',
  notYourTurn: (p: { actor: string }) => `${p.actor} may only act on their own turn`,
  actionSpent: (p: { actor: string }) => `${p.actor} has one action a round, and has used it`,
  actorDefeated: (p: { actor: string }) => `${p.actor} is defeated, and can neither act nor roll`,
  targetDefeated: (p: { target: string }) => `${p.target} is already defeated`,
  selfTarget: (p: { actor: string }) => `${p.actor} cannot be their own target here`,
  needsGuess: (p: { actor: string }) => `the numbers of ${p.actor} are not revealed; give a guess at their sheet`,
};

declare global {
  interface TrpgRulesFailures {
    core: typeof coreMessages;
  }
}

/** Makes one of the shared failures. */
export const coreFailure: MakeFailure<typeof coreMessages> = failuresOf(coreMessages);

/** Raises one of the shared failures. */
export const refuseCore: Refuse<typeof coreMessages> = refusalsOf(coreMessages);
