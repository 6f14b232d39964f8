import { pathIn } from '../dataset/discover.js';
import { ANALYZERS, KNOWN_FAILURES, ROSTER } from '../model/layout.js';
import type { Problem } from '../model/problem.js';
import { readRoster } from '../signing/roster.js';
import { selectedFolders, type Workspace } from '../workspace/open.js';
import { readUnsealed, samplesOf } from '../workspace/read.js';
import { datasetRefusals } from '../workspace/refusals.js';
import { confidenceWarnings } from './confidence.js';

/** Every problem of the selected samples, and of the dataset's own files where they are selected too. */
export async function validateWorkspace(workspace: Workspace): Promise<Problem[]> {
  const { dataset, config, known } = workspace.head;
  const folders = selectedFolders(workspace);
  const includes = (path: string): boolean => workspace.isSelected({ path });
  const ownFiles = [ROSTER, ANALYZERS, KNOWN_FAILURES].filter((name) => dataset.loose.has(name));
  const onlyOwnFiles =
    folders.length === 0 &&
    !includes(pathIn(dataset, '*')) &&
    ownFiles.some((name) => includes(pathIn(dataset, name)));
  const refusals = onlyOwnFiles ? [] : datasetRefusals({ head: { dataset: { ...dataset, folders } } });
  const roster = await readRoster(dataset);
  const own = [
    ...dataset.problems,
    ...(roster?.problems ?? []),
    ...config.problems,
    ...config.problemsIfChanged,
    ...known.problems,
  ];
  const samples = refusals.length > 0 ? [] : samplesOf(await readUnsealed(workspace));
  return [
    ...new Set([...refusals, ...own.filter(({ file = '' }) => includes(file))]),
    ...samples.flatMap((sample) => [...sample.problems, ...confidenceWarnings(sample, config)]),
  ];
}
