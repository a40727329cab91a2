import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';
import { run } from '../../src/cli/run.js';

export const example = (system) => fileURLToPath(new URL(`../../examples/scenarios/${system}.json`, import.meta.url));
export const scenarioOf = (system) => JSON.parse(readFileSync(example(system), 'utf8'));

function recorder(isTTY = false) {
  const stream = new Writable({ write: (chunk, _, done) => ((stream.text += chunk), done()) });
  return Object.assign(stream, { text: '', isTTY });
}

/** Runs the command line in this process. */
export async function cli(args, { stdin = '', locale = 'en-US', isTTY = false, ...rest } = {}) {
  const [stdout, stderr] = [recorder(), recorder(isTTY)];
  const host = { stdin: () => Readable.from([Buffer.from(stdin)]), stdout, stderr, locale: () => locale, cores: 1 };
  const status = await run(args, { ...host, ...rest });
  return { status, out: stdout.text, err: stderr.text };
}

export async function json(args, options) {
  const { status, out, err } = await cli([...args, '--json'], options);
  expect({ status, err }).toEqual({ status: 0, err: '' });
  return JSON.parse(out);
}

/** The one line with which a call is refused. */
export async function refusal(args, status = 1, options) {
  const result = await cli(args, options);
  expect(result).toEqual({ status, out: '', err: expect.stringMatching(/^trpg-rules: .+\n$/) });
  return result.err.slice('trpg-rules: '.length, -1);
}

/** A folder for one file of tests. It gives the path of a name in it, and writes any content there. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'trpg-rules-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, content) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}
