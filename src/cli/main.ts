#!/usr/bin/env node
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import { runWorker } from './commands/workers.js';
import { run } from './run.js';

// Workers start from this same file, so that the package needs only one entry for the command line.
if (isMainThread) {
  process.exitCode = await run(process.argv.slice(2), {
    stdin: () => process.stdin,
    stdout: process.stdout,
    stderr: process.stderr,
    locale: () => new Intl.NumberFormat().resolvedOptions().locale,
    cores: availableParallelism(),
    workerFile: new URL(import.meta.url),
  });
} else runWorker();
