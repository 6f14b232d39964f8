import { loadCases, type Version } from '../check/cases.js';
import { readKnownFailures } from '../check/known-failures.js';
import { planRun } from '../check/plan.js';
import { analyzerProblems, runAnalyzers, type Observer } from '../check/run-analyzers.js';
import type { Settings } from '../check/settings.js';
import { Identities } from '../dataset/identity.js';
import type { Problem } from '../model/problem.js';
import { compare } from '../scoring/compare.js';
import type { Selection } from './selection.js';

/** Runs the selected samples through their own analyzers, as an audit would, and nothing else. */
export async function examine(
  { dataset, config, folders }: Selection,
  settings: Settings,
  observer: Observer,
): Promise<{ versions: Version[]; problems: Problem[] }> {
  const sides = {
    identities: new Identities(),
    head: { dataset: { ...dataset, folders }, config, known: await readKnownFailures(dataset) },
  };
  const cases = await loadCases(sides, planRun(sides, settings), false);
  await runAnalyzers(sides, cases, settings, observer);
  const versions = cases.map(({ latest }) => {
    const { labelled } = latest.sample;
    return {
      ...latest,
      outcome:
        labelled && latest.answer && compare(labelled.truth, latest.answer, labelled.facts !== undefined),
    };
  });
  return {
    versions,
    problems: [
      ...config.problems,
      ...versions.flatMap(({ sample }) => sample.problems),
      ...analyzerProblems(cases),
    ],
  };
}
