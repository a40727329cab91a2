import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { caught, type Failure, failuresOf, raise } from '../../core/data/failure.js';
import { lookUp } from '../../core/data/json.js';
import type { Host } from '../commands/command.js';
import { cliMessages, refuse } from '../words/messages.js';

/** A failure, and the file that it is about. */
export type FileFailure = Failure & { readonly file?: string };

const CAUSES = {
  ENOENT: 'noSuchFile',
  ENOTDIR: 'noSuchFile',
  EISDIR: 'isFolder',
  EACCES: 'notAllowed',
  EPERM: 'notAllowed',
  EEXIST: 'fileExists',
  EPIPE: 'outputClosed',
} as const;

/** Whatever was thrown, as a failure: a refusal, an error of the system, or a bug. */
export function failureOf(thrown: unknown): FileFailure {
  if (!(thrown instanceof Error)) return caught(thrown);
  const failure = failuresOf(cliMessages);
  const { code = '', syscall } = thrown as NodeJS.ErrnoException;
  const known = lookUp(CAUSES, code);
  if (known) return failure(known, {});
  return syscall ? failure('systemError', { cause: code }) : failure('crashed', { cause: thrown.message });
}

/** Names `file` in any failure of `use`. */
async function about<A>(file: string, use: () => Promise<A>): Promise<A> {
  try {
    return await use();
  } catch (thrown) {
    const failure: FileFailure = { ...failureOf(thrown), ...(file !== '-' && { file }) };
    return raise(failure);
  }
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('notUtf8', {});
  }
}

/** Hands the text of a file, or of standard input for `-`, to `open`. */
export const readFile = <A>(file: string, host: Host, max: number, open: (text: string) => A): Promise<A> =>
  about(file, async () => {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of (file === '-' ? host.stdin() : createReadStream(file)) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > max) refuse('fileTooLarge', { max });
      chunks.push(chunk);
    }
    return open(decode(Buffer.concat(chunks)));
  });

export const saveFile = (file: string, text: string, mayReplace: boolean): Promise<void> =>
  about(file, () => writeFile(file, text, { flag: mayReplace ? 'w' : 'wx' }));

export function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse('badJson', { cause: (error as SyntaxError).message.replace(/\s+/g, ' ') });
  }
}
