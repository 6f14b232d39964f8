import { setFailed } from '@actions/core';
import { messageOf } from '../model/problem.js';
import { logLine } from '../report/log-text.js';
import { exitOnInterrupt } from '../system/cleanup.js';

exitOnInterrupt();
try {
  // Loaded inside the try, since @actions/github parses the event file when it is imported.
  const { context } = await import(/* webpackMode: "eager" */ '@actions/github');
  const { run } = await import(/* webpackMode: "eager" */ './run.js');
  process.exitCode = await run(context);
} catch (thrown) {
  setFailed(logLine(`The check could not run: ${messageOf(thrown)}`));
  process.exitCode = 2;
}
