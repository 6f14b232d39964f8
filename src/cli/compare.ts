import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { findPlace } from '../check/place.js';
import type { Settings } from '../check/settings.js';
import { openSides } from '../check/sides.js';
import { diskSources } from '../check/sources.js';
import { isValid } from '../dataset/sample.js';
import type { Comparison } from '../model/generated/comparison.js';
import { asWarning, CannotRun } from '../model/problem.js';
import { renderComparisonCsv } from '../report/comparison-csv.js';
import { renderComparison, renderFailures } from '../report/comparison-terminal.js';
import { compareAnalyzers, omissionsOf, samplesToCompare } from '../study/compare.js';
import { writeOutput } from '../system/write-output.js';
import { prettyJson } from '../system/write-whole.js';
import { settingsOf, type Flags } from './check.js';
import type { Terminal } from './terminal.js';

type CompareFlags = Flags & { analyzer?: string[] };

const RENDERERS = { output: prettyJson, csv: renderComparisonCsv };

export async function compareCommand(
  terminal: Terminal,
  { analyzer: names, ...flags }: CompareFlags,
): Promise<number> {
  const files = Object.entries(RENDERERS).flatMap(([flag, render]) => {
    const path = flags[flag]?.trim();
    return path ? [{ path: resolve(terminal.cwd, path), render }] : [];
  });
  try {
    const settings = { ...settingsOf(flags, terminal.cwd), otherOutputs: files.map(({ path }) => path) };
    const comparison = await runComparison(terminal, settings, names);
    if (settings.shard) {
      terminal.write(renderFailures(comparison, terminal.paint()));
      terminal.say('This shard is in the cache. A last run without --shard gives the comparison.');
      return 0;
    }
    terminal.write(renderComparison(comparison, terminal.paint()));
    for (const { path, render } of files) writeOutput(path, render(comparison));
    return 0;
  } catch (thrown) {
    // The result of an earlier run must not stay behind and be read as this one's.
    for (const { path } of files) if (existsSync(path)) writeOutput(path, '');
    throw thrown;
  }
}

async function runComparison(terminal: Terminal, settings: Settings, names?: string[]): Promise<Comparison> {
  const sides = await openSides(diskSources(findPlace(terminal.cwd, settings.dataset)), settings);
  const { head, cache } = sides;
  const samples = await samplesToCompare(sides, settings);
  terminal.printProblems([
    ...head.dataset.problems.map(asWarning),
    ...head.config.problems,
    ...samples.flatMap(omissionsOf),
  ]);
  if (!samples.some(isValid))
    throw new CannotRun('No sample is left to compare on.', 'Do what the warnings above say.');
  const { jobs, shard } = settings;
  return compareAnalyzers(head, samples, { names, jobs, shard, cache, observer: terminal.observer });
}
