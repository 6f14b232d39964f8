import { resolve } from 'node:path';
import { findPlace } from '../check/place.js';
import { readSettings, type Settings } from '../check/settings.js';
import type { Report } from '../model/generated/report.js';
import { asCannotRun } from '../model/problem.js';
import { reportFiles } from '../report/files.js';
import { renderTerminal } from '../report/terminal.js';
import { writeWhole } from '../system/write-whole.js';
import { observer, paintFor, printProblems, say } from './console.js';
import { openDisk, openWorkTree } from './sources.js';

export type Flags = Partial<Record<string, string>> & { samples?: string[] };

export function settingsOf(flags: Flags): Settings {
  const camelCase = (name: string): string =>
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const settings = readSettings((name) => flags[camelCase(name)], process.cwd());
  return { ...settings, samples: flags.samples?.map((path) => resolve(path)) };
}

export function checkCommand(flags: Flags): Promise<number> {
  return runAndReport(settingsOf(flags), openWorkTree, true);
}

export function benchCommand(flags: Flags): Promise<number> {
  return runAndReport(settingsOf(flags), openDisk, false);
}

async function runAndReport(settings: Settings, open: typeof openWorkTree, signed: boolean): Promise<number> {
  const place = findPlace(process.cwd(), settings.dataset);
  if (settings.shard) {
    const { fillCache } = await import(/* webpackMode: "eager" */ '../check/pipeline.js');
    printProblems(await fillCache(open(place, settings), settings, observer));
    say('This shard is in the cache. A last run without --shard gives the verdict.');
    return 0;
  }
  const save = (report: Report): void => {
    for (const [path, content] of reportFiles(report, settings)) writeWhole(path, content, { flush: false });
  };
  let report: Report;
  try {
    const sources = open(place, settings);
    // Loaded only now, so that git or a second thread can start meanwhile.
    const { check } = await import(/* webpackMode: "eager" */ '../check/pipeline.js');
    ({ report } = await check(sources, settings, observer, { signed }));
  } catch (thrown) {
    const { abortedReport } = await import(/* webpackMode: "eager" */ '../check/build-report.js');
    // The report of an earlier run must not stay behind and be read as this one's.
    save(abortedReport(place.dataset, asCannotRun(thrown)));
    throw thrown;
  }
  save(report);
  process.stdout.write(renderTerminal(report, { base: settings.base }, paintFor(process.stdout)));
  return report.passed ? 0 : 1;
}
