import { resolve } from 'node:path';
import { findPlace } from '../check/place.js';
import type { Settings } from '../check/settings.js';
import { openSides } from '../check/sides.js';
import { diskSources } from '../check/sources.js';
import { isValid } from '../dataset/sample.js';
import type { Comparison } from '../model/generated/comparison.js';
import { asWarning, CannotRun, isError } from '../model/problem.js';
import { plural, quote } from '../model/text.js';
import { renderComparisonCsv } from '../report/comparison-csv.js';
import { renderComparison, renderFailures } from '../report/comparison-terminal.js';
import { compareAnalyzers, samplesToCompare } from '../study/compare.js';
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
    return path && !flags.shard ? [{ path: resolve(terminal.cwd, path), render }] : [];
  });
  // An earlier result must not outlive a run that fails, and a wrong path should show before the work is done.
  for (const { path } of files) writeOutput(path, '');
  const settings = { ...settingsOf(flags, terminal.cwd), otherOutputs: files.map(({ path }) => path) };
  const comparison = await runComparison(terminal, settings, names);
  if (settings.shard) {
    terminal.write(renderFailures(comparison, terminal.paint()));
    terminal.say('This shard is in the cache. A last run without --shard gives the comparison.');
  } else terminal.write(renderComparison(comparison, terminal.paint()));
  for (const { path, render } of files) writeOutput(path, render(comparison));
  return 0;
}

async function runComparison(terminal: Terminal, settings: Settings, names?: string[]): Promise<Comparison> {
  const sides = await openSides(diskSources(findPlace(terminal.cwd, settings.dataset)), settings);
  const { head, cache } = sides;
  const samples = await samplesToCompare(sides, settings);
  const invalid = samples.filter((sample) => !isValid(sample));
  const causes = invalid.flatMap(({ problems }) => problems.find(isError) ?? []);
  terminal.printProblems([...head.dataset.problems, ...causes].map(asWarning));
  if (invalid.length === samples.length)
    throw new CannotRun('No sample is valid.', `Mend what ${quote('reach-groundtruth validate')} reports.`);
  if (invalid.length > 0) terminal.say(`Left out: ${plural(invalid.length, 'invalid sample')}.`, '');
  const { jobs, shard } = settings;
  return compareAnalyzers(head, samples, { names, jobs, shard, cache, observer: terminal.observer });
}
