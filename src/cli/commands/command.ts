import type { Readable, Writable } from 'node:stream';
import type { Failure } from '../../core/data/failure.js';
import type { Args, Option } from '../io/args.js';
import type { Translator } from '../words/translator.js';

/** All that the command line takes from its process. */
export interface Host {
  readonly stdin: () => Readable;
  readonly stdout: Writable;
  readonly stderr: Writable & { readonly isTTY?: boolean };
  /** The user's language, for when `--lang` is not given. */
  readonly locale: () => string;
  readonly cores: number;
  /** The module that a worker thread starts from. */
  readonly workerFile: URL;
}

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
  /** Reported after the output, which is worth having all the same. */
  readonly failure?: Failure;
}

export interface Command {
  readonly takes: 'notation' | 'file';
  readonly options: readonly Option[];
  readonly run: (call: Call) => Output | Promise<Output>;
}
