#!/usr/bin/env node
import { CommanderError } from 'commander';
import { asCannotRun } from '../model/problem.js';
import { exitOnInterrupt } from '../system/cleanup.js';
import { printCannotRun } from './console.js';
import { buildProgram } from './program.js';

exitOnInterrupt();
process.stdout.on('error', (failure: NodeJS.ErrnoException) => {
  // A reader such as head may stop early. Any other failure has lost output.
  if (failure.code === 'EPIPE') return;
  printCannotRun(asCannotRun(failure));
  process.exit(2);
});

try {
  await buildProgram().parseAsync();
} catch (thrown) {
  const isHelp = thrown instanceof CommanderError && thrown.exitCode === 0;
  if (!(thrown instanceof CommanderError)) printCannotRun(asCannotRun(thrown));
  process.exitCode = isHelp ? 0 : 2;
}
