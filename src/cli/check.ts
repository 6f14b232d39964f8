import { resolve } from 'node:path';
import { findPlace } from '../check/place.js';
import { readSettings, type Settings } from '../check/settings.js';
import type { Report } from '../model/generated/report.js';
import { asCannotRun } from '../model/problem.js';
import { reportFiles } from '../report/files.js';
import { renderTerminal } from '../report/terminal.js';
import { writeWhole } from '../system/write-whole.js';
import type { Terminal } from './terminal.js';
import { openDisk, openWorkTree } from './sources.js';

export type Flags = Partial<Record<string, string>> & { samples?: string[] };

export function settingsOf(flags: Flags, cwd: string): Settings {
  const camelCase = (name: string): string =>
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const settings = readSettings((name) => flags[camelCase(name)], cwd);
  return { ...settings, samples: flags.samples?.map((path) => resolve(cwd, path)) };
}

export function checkCommand(terminal: Terminal, flags: Flags): Promise<number> {
  return runAndReport(terminal, settingsOf(flags, terminal.cwd), openWorkTree, true);
}

export function benchCommand(terminal: Terminal, flags: Flags): Promise<number> {
  return runAndReport(terminal, settingsOf(flags, terminal.cwd), openDisk, false);
}

async function runAndReport(
  terminal: Terminal,
  settings: Settings,
  open: typeof openWorkTree,
  signed: boolean,
): Promise<number> {
  const place = findPlace(terminal.cwd, settings.dataset);
  if (settings.shard) {
    const { fillCache } = await import(/* webpackMode: "eager" */ '../check/pipeline.js');
    terminal.printProblems(await fillCache(open(place, settings), settings, terminal.observer));
    terminal.say('This shard is in the cache. A last run without --shard gives the verdict.');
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
    ({ report } = await check(sources, settings, terminal.observer, { signed }));
  } catch (thrown) {
    const { abortedReport } = await import(/* webpackMode: "eager" */ '../check/build-report.js');
    // The report of an earlier run must not stay behind and be read as this one's.
    save(abortedReport(place.dataset, asCannotRun(thrown)));
    throw thrown;
  }
  save(report);
  terminal.write(renderTerminal(report, { base: settings.base }, terminal.paint()));
  return report.passed ? 0 : 1;
}
