import type { Failure } from '../../core/data/failure.js';
import type { Args, Option } from '../io/args.js';
import type { Host } from '../io/host.js';
import type { Translator } from '../words/translator.js';

/** One call of a command. */
export interface Call {
  /** Its notation or its file. */
  readonly input: string;
  readonly args: Args;
  readonly host: Host;
  readonly translator: Translator;
}

/** What a command gives, in both of the forms that it can be printed in. */
export interface Output {
  readonly json: () => unknown;
  readonly lines: () => readonly string[];
  /** Reported after the output, which is printed even so. */
  readonly failure?: Failure;
}

export interface CliCommand {
  readonly takes: 'notation' | 'file';
  readonly options: readonly Option[];
  readonly run: (call: Call) => Output | Promise<Output>;
}
