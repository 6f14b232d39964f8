import { check, fillCache } from '../check/pipeline.js';
import { abortedReport } from '../check/reporting/build-report.js';
import type { Report } from '../model/generated/report.js';
import { CannotRun } from '../model/problem.js';
import { reportFiles } from '../report/files.js';
import { renderTerminal } from '../report/terminal.js';
import { writeOutput } from '../workspace/outputs.js';
import { findPlace } from '../workspace/place.js';
import { openWith, outputPath, settingsOf, type Flags } from './flags.js';
import { Terminal } from './terminal.js';

/** What `check` and `bench` share. */
export async function runCheck(terminal: Terminal, flags: Flags, rules: 'check' | 'bench'): Promise<number> {
  const settings = settingsOf(flags, terminal.cwd);
  const workspace = await (rules === 'bench'
    ? openWith({ ...settings, base: 'none' }, 'disk')
    : openWith(settings));
  if (settings.shard) {
    terminal.printProblems(await fillCache(workspace, settings, terminal.observer));
    terminal.say('This shard is in the cache. A last run without --shard gives the verdict.');
    return 0;
  }
  const { report, cacheUse } = await check(workspace, settings, terminal.observer, rules);
  save(report, flags);
  terminal.write(renderTerminal(report, { base: workspace.base?.name, cacheUse }, terminal.paint()));
  return report.passed ? 0 : 1;
}

export function saveAborted(failure: CannotRun, flags: Flags): void {
  save(abortedReport(findPlace(process.cwd(), flags.dataset).dataset, failure), flags);
}

function save(report: Report, flags: Flags): void {
  const files = { output: outputPath(flags.output), junit: outputPath(flags.junit) };
  for (const [path, content] of reportFiles(report, files)) writeOutput(path, content);
}
