import { resolve } from 'node:path';
import { check, fillCache } from '../check/pipeline.js';
import { findPlace, type Place } from '../check/place.js';
import { abortedReport } from '../check/reporting/build-report.js';
import { readSettings, type Settings } from '../check/settings.js';
import { diskSources, workTreeSources, type Sources } from '../check/sources.js';
import type { Report } from '../model/generated/report.js';
import { asCannotRun } from '../model/problem.js';
import { reportFiles } from '../report/files.js';
import { renderTerminal } from '../report/terminal.js';
import { writeOutput } from '../system/write-output.js';
import type { Terminal } from './terminal.js';

export type Flags = Partial<Record<string, string>> & { samples?: string[] };

export function settingsOf(flags: Flags, cwd: string): Settings {
  const camelCase = (name: string): string =>
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const settings = readSettings((name) => flags[camelCase(name)], cwd);
  return { ...settings, analyzer: flags.analyzer, samples: flags.samples?.map((path) => resolve(cwd, path)) };
}

export function checkCommand(terminal: Terminal, flags: Flags): Promise<number> {
  return runAndReport(terminal, flags, workTreeSources, { signed: true, strict: false });
}

export function benchCommand(terminal: Terminal, flags: Flags): Promise<number> {
  return runAndReport(terminal, flags, diskSources, { signed: false, strict: true });
}

async function runAndReport(
  terminal: Terminal,
  flags: Flags,
  open: (place: Place, base: string | undefined) => Sources,
  rules: Parameters<typeof check>[3],
): Promise<number> {
  const { cwd, observer } = terminal;
  let report: Report;
  try {
    const settings = settingsOf(flags, cwd);
    const sources = open(findPlace(cwd, settings.dataset), settings.base);
    if (settings.shard) {
      terminal.printProblems(await fillCache(sources, settings, observer));
      terminal.say('This shard is in the cache. A last run without --shard gives the verdict.');
      return 0;
    }
    ({ report } = await check(sources, settings, observer, rules));
  } catch (thrown) {
    saveAborted(cwd, flags, thrown);
    throw thrown;
  }
  save(report, cwd, flags);
  terminal.write(renderTerminal(report, { base: flags.base }, terminal.paint()));
  return report.passed ? 0 : 1;
}

/** The report of an earlier run must not stay behind and be read as this one's. */
export function saveAborted(cwd: string, flags: Flags, thrown: unknown): void {
  save(abortedReport(findPlace(cwd, flags.dataset).dataset, asCannotRun(thrown)), cwd, flags);
}

function save(report: Report, cwd: string, flags: Flags): void {
  const [output, junit] = [flags.output, flags.junit].map((path) =>
    path?.trim() ? resolve(cwd, path.trim()) : undefined,
  );
  for (const [path, content] of reportFiles(report, { output, junit })) writeOutput(path, content);
}
