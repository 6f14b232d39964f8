import { readKnownFailures } from '../check/known-failures.js';
import { datasetRefusals } from '../check/changes/validity.js';
import { pathIn } from '../dataset/discover.js';
import { ANALYZERS, KNOWN_FAILURES, ROSTER } from '../model/layout.js';
import type { Problem } from '../model/problem.js';
import { readRoster } from '../signing/roster.js';
import { confidenceWarnings } from './confidence.js';
import { loadSelection, type Selection } from './selection.js';

/** Every problem of the selected samples, and of the dataset's own files where they are selected too. */
export async function validateSelection(selection: Selection): Promise<Problem[]> {
  const { dataset, config, folders, includes } = selection;
  const ownFiles = [ROSTER, ANALYZERS, KNOWN_FAILURES].filter((name) => dataset.loose.has(name));
  const onlyOwnFiles =
    folders.length === 0 &&
    !includes(pathIn(dataset, '*')) &&
    ownFiles.some((name) => includes(pathIn(dataset, name)));
  const refusals = onlyOwnFiles ? [] : datasetRefusals({ head: { dataset: { ...dataset, folders } } });
  const [roster, known] = await Promise.all([readRoster(dataset), readKnownFailures(dataset)]);
  const own = [
    ...dataset.problems,
    ...(roster?.problems ?? []),
    ...config.problems,
    ...config.problemsIfChanged,
    ...known.problems,
  ];
  const samples = refusals.length > 0 ? [] : await loadSelection(selection);
  return [
    ...new Set([...refusals, ...own.filter(({ file = '' }) => includes(file))]),
    ...samples.flatMap((sample) => [...sample.problems, ...confidenceWarnings(sample, config)]),
  ];
}
