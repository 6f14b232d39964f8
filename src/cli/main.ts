#!/usr/bin/env node
import { asCannotRun } from '../model/problem.js';
import { exitOnInterrupt } from '../system/cleanup.js';
import { run } from './run.js';
import { Terminal } from './terminal.js';

exitOnInterrupt();
process.stdout.on('error', (failure: NodeJS.ErrnoException) => {
  // A reader such as head may stop early. Any other failure has lost output.
  if (failure.code === 'EPIPE') return;
  new Terminal(process).printCannotRun(asCannotRun(failure));
  process.exit(2);
});

process.exitCode = await run(process.argv.slice(2), process);
