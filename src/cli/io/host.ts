import type { Readable, Writable } from 'node:stream';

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
