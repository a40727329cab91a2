import { refusalsOf, type Refuse } from '../core/data/failure.js';

/** What is wrong with the arguments themselves. These exit with 2. */
export const usageMessages = {
  noCommand: () => 'name a command; see trpg-rules --help',
  unknownCommand: (p: { got: string; commands: readonly string[] }) =>
    `there is no command ${p.got}; the commands are ${p.commands.join(', ')}`,
  unknownOption: (p: { option: string }) => `there is no option ${p.option}; see trpg-rules --help`,
  optionNotForCommand: (p: { option: string; command: string }) => `${p.command} does not take ${p.option}`,
  needsValue: (p: { option: string }) => `${p.option} needs a value`,
  takesNoValue: (p: { option: string }) => `${p.option} takes no value`,
  badNumber: (p: { option: string; got: string; min: number; max: number }) =>
    `${p.option} takes a whole number from ${p.min} to ${p.max}, not ${p.got}`,
  badFraction: (p: { option: string; got: string; min: number; max: number }) =>
    `${p.option} takes a share from ${p.min} to ${p.max}, such as 0.01 or 1%, not ${p.got}`,
  unknownSide: (p: { got: string; options: readonly string[] }) =>
    `--skilled takes a side of the scenario (${p.options.join(', ')}), not ${p.got}`,
  unknownLanguage: (p: { got: string }) => `--lang takes en or zh-TW, not ${p.got}`,
  needsNotation: (p: { command: string }) => `${p.command} needs dice notation, such as 2d6+1`,
  needsOneFile: (p: { command: string }) => `${p.command} takes one file, or - for standard input`,
};

/** The failures of the command line. */
export const cliMessages = {
  ...usageMessages,
  noSuchFile: () => 'there is no such file or folder',
  isFolder: () => 'this is a folder, not a file',
  notAllowed: () => 'permission was denied',
  fileExists: () => 'this file exists already; add --force to replace it',
  outputClosed: () => 'the output was closed before all of it was written',
  systemError: (p: { cause: string }) => `the system reported ${p.cause}`,
  fileTooLarge: (p: { max: number }) => `a file of this kind has at most ${p.max} bytes`,
  notUtf8: () => 'this is not UTF-8 text; save it again with the encoding UTF-8',
  badJson: (p: { cause: string }) => `this is not JSON (${p.cause})`,
  notJsonLines: () => 'a replay has one JSON object a line, and this file has been reformatted',
  notAScenario: () => 'this is a replay or a save, not a scenario; open it with replay',
  notAReplay: () => 'this is a scenario, not a replay; open it with play',
  lastLineCutOff: (p: { line: number }) => `line ${p.line} is cut off; remove it to open the lines before it`,
  crashed: (p: { cause: string }) => `trpg-rules itself failed: ${p.cause}`,
};

declare global {
  interface TrpgRulesFailures {
    cli: typeof cliMessages;
  }
}

export const refuse: Refuse<typeof cliMessages> = refusalsOf(cliMessages);
