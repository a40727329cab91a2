import { createRequire } from 'node:module';
import { describeValue, raise } from '../core/data/failure.js';
import { lookUp } from '../core/data/json.js';
import type { CliCommand, Output } from './commands/command.js';
import { odds } from './commands/odds.js';
import { play } from './commands/play.js';
import { replay } from './commands/replay.js';
import { roll } from './commands/roll.js';
import { simulate } from './commands/simulate.js';
import { Args } from './io/args.js';
import { failureOf } from './io/files.js';
import type { Host } from './io/host.js';
import { jsonLine, print } from './io/terminal.js';
import { refuse, usageMessages } from './messages.js';
import { checkLang, langOf, Translator } from './words/translator.js';

const COMMANDS: Readonly<Record<string, CliCommand>> = { roll, odds, play, replay, simulate };

function outputOf(args: Args, host: Host, translator: Translator): Output | Promise<Output> {
  const [name, ...inputs] = args.positionals;
  const { help } = translator.words;
  if (args.has('help') || name === 'help') return { json: () => ({ help }), lines: () => help.split('\n') };
  args.check();
  checkLang(args.text('lang'));
  if (args.has('version')) {
    const { version } = createRequire(import.meta.url)('trpg-rules/package.json') as { version: string };
    return { json: () => ({ version }), lines: () => [version] };
  }
  if (name === undefined) refuse('noCommand', {});
  const command =
    lookUp(COMMANDS, name) ?? refuse('unknownCommand', { got: describeValue(name), commands: Object.keys(COMMANDS) });
  args.allowOnly(name, command.options);
  // A shell splits 2d6 + 1 into three arguments.
  const input = inputs.join(' ');
  if (command.takes === 'notation' && input.trim() === '') refuse('needsNotation', { command: name });
  if (command.takes === 'file' && (inputs.length > 1 || input === '')) refuse('needsOneFile', { command: name });
  return command.run({ input, args, host, translator });
}

/** Runs the command line, and gives its exit status: 0, 1 for bad input, or 2 for bad arguments. */
export async function run(typed: readonly string[], host: Host): Promise<number> {
  const args = new Args(typed);
  const translator = new Translator(langOf(args.text('lang') ?? host.locale()) ?? 'en');
  try {
    const output = await outputOf(args, host, translator);
    await print(host.stdout, args.has('json') ? [jsonLine(output.json())] : output.lines());
    return output.failure ? raise(output.failure) : 0;
  } catch (thrown) {
    const failure = failureOf(thrown);
    // If this cannot be written either, only the exit status reports the failure.
    await print(host.stderr, [args.has('json') ? jsonLine(failure) : translator.failure(failure)]).catch(
      () => undefined,
    );
    return failure.code in usageMessages ? 2 : 1;
  }
}
