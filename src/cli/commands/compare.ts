import { isValid } from '../../dataset/sample.js';
import type { Comparison } from '../../model/generated/comparison.js';
import { asWarning, CannotRun } from '../../model/problem.js';
import { renderComparisonCsv } from '../../report/comparison-csv.js';
import { renderComparison, renderFailures } from '../../report/comparison-terminal.js';
import { compareResults, omissionsOf, refuse, runEveryAnalyzer } from '../../study/compare.js';
import { originOf } from '../../study/origin.js';
import { prettyJson } from '../../system/write-whole.js';
import { writeOutput } from '../../workspace/outputs.js';
import { readSealed } from '../../workspace/read.js';
import { datasetRefusals } from '../../workspace/refusals.js';
import type { Settings } from '../../workspace/settings.js';
import type { AddCommand } from '../definition.js';
import { openWith, outputPath, settingsOf, type Flags } from '../flags.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  add({
    usage: 'compare',
    description: 'Rank every analyzer on the samples of its languages, beside two baselines.',
    options: ['dataset', 'samples', 'cache-dir', 'shard', 'jobs'],
    examples: [
      'compare --csv comparison.csv',
      'compare --analyzer rta osv-scanner --cache-dir ~/.cache/reach',
    ],
    run: compareCommand,
  })
    .option('--analyzer <names...>', 'Run only these entries of analyzers.json.')
    .option('--output <file>', 'Where to write the comparison as JSON.')
    .option('--csv <file>', 'Where to write its tables as CSV.');
}

type CompareFlags = Flags & { analyzer?: string[] };

const RENDERERS = { output: prettyJson, csv: renderComparisonCsv };

async function compareCommand(
  terminal: Terminal,
  { analyzer: names, ...flags }: CompareFlags,
): Promise<number> {
  const files = Object.entries(RENDERERS).flatMap(([flag, render]) => {
    const path = outputPath(flags[flag]);
    return path === undefined ? [] : [{ path, render }];
  });
  const settings = {
    ...settingsOf(flags, terminal.cwd),
    base: 'none',
    otherOutputs: files.map(({ path }) => path),
  };
  const comparison = await runComparison(terminal, settings, names);
  if (settings.shard) {
    terminal.write(renderFailures(comparison, terminal.paint()));
    terminal.say('This shard is in the cache. A last run without --shard gives the comparison.');
    return 0;
  }
  terminal.write(renderComparison(comparison, terminal.paint()));
  for (const { path, render } of files) writeOutput(path, render(comparison));
  return 0;
}

async function runComparison(terminal: Terminal, settings: Settings, names?: string[]): Promise<Comparison> {
  const workspace = await openWith(settings);
  const { place, head, cache } = workspace;
  const origin = await originOf(place, settings);
  refuse(datasetRefusals(workspace));
  const samples = await readSealed(workspace);
  terminal.printProblems([
    ...head.dataset.problems.map(asWarning),
    ...head.config.problems,
    ...samples.flatMap(omissionsOf),
  ]);
  if (!samples.some(isValid))
    throw new CannotRun('No sample is left to compare on.', 'Do what the warnings above say.');
  const { jobs, shard } = settings;
  const results = await runEveryAnalyzer(head, samples, {
    names,
    jobs,
    shard,
    cache,
    observer: terminal.observer,
  }).finally(() => head.checkout.close());
  return compareResults(samples, results, origin);
}
