import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { access, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { caught, type Failure, failuresOf, raise } from '../../core/data/failure.js';
import { isObject, lookUp } from '../../core/data/json.js';
import { cliMessages, refuse } from '../messages.js';
import type { Host } from './host.js';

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
async function withFileName<A>(file: string, use: () => Promise<A>): Promise<A> {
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

/** Passes the text of a file, or of standard input for `-`, to `open`. */
export const readFile = <A>(file: string, host: Host, max: number, open: (text: string) => A): Promise<A> =>
  withFileName(file, async () => {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of (file === '-' ? host.stdin() : createReadStream(file)) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > max) refuse('fileTooLarge', { max });
      chunks.push(chunk);
    }
    return open(decode(Buffer.concat(chunks)));
  });

/** Writes beside a file and then renames, so that a failed write leaves the file as it was. */
async function replaceFile(file: string, text: string): Promise<void> {
  const old = await stat(file);
  // Renaming would replace a device or a pipe itself.
  if (!old.isFile()) return writeFile(file, text);
  await access(file, constants.W_OK);
  const path = await realpath(file);
  const temporary = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    await writeFile(temporary, text, { mode: old.mode, flush: true });
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}

export const saveFile = (file: string, text: string, mayReplace: boolean): Promise<void> =>
  withFileName(file, () =>
    mayReplace && existsSync(file) ? replaceFile(file, text) : writeFile(file, text, { flag: 'wx' }),
  );

/** Editors and keyboards differ in whether they write an accent as a character of its own. */
function composed(_key: string, value: unknown): unknown {
  if (typeof value === 'string') return value.normalize();
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).map(([key, field]) => [key.normalize(), field]))
    : value;
}

/** The value of a JSON file that a user wrote, with every text in Unicode's composed form. */
export function readJson(text: string): unknown {
  try {
    return JSON.parse(text, composed);
  } catch (error) {
    return refuse('badJson', { cause: (error as SyntaxError).message.replace(/\s+/g, ' ') });
  }
}
