import { exists, type Dataset, type Folder } from '../dataset/discover.js';
import type { Sample } from '../dataset/sample.js';
import { resolveCommit } from '../git/history.js';
import { newestCommit, type LoggedCommit } from '../git/log.js';
import { ANALYZERS, ROSTER } from '../model/layout.js';
import { isSameEntry } from '../snapshot/snapshot.js';
import { openCommit, type Workspace } from '../workspace/open.js';
import { readSealed } from '../workspace/read.js';
import { datasetRefusals } from '../workspace/refusals.js';
import type { Settings } from '../workspace/settings.js';
import { isUnrelated } from '../workspace/side.js';

export interface HistoryStep extends LoggedCommit {
  workspace: Workspace;
}

/** The last commits that changed the dataset or an analyzer, oldest first. */
export async function findSteps(
  current: Workspace,
  settings: Settings,
  last: number,
): Promise<HistoryStep[]> {
  const { place } = current;
  const steps: HistoryStep[] = [];
  let at = await resolveCommit(place, 'HEAD');
  let workspace = at === undefined ? undefined : await openCommit(current, at, settings);
  while (at !== undefined && workspace && steps.length < last) {
    const { head } = workspace;
    // With no external analyzer, only a change to the dataset's folder can count, and git finds that at once.
    const logged = await newestCommit(
      place,
      at,
      head.analyzers.some(({ external }) => external) ? undefined : place.dataset,
    );
    if (!logged) break;
    at = logged.firstParent;
    const parent: Workspace | undefined =
      at === undefined ? undefined : await openCommit(workspace, at, settings);
    if (parent ? !isUnrelated({ head, base: parent.head }) : exists(head.dataset))
      steps.unshift({ ...logged, workspace });
    workspace = parent;
  }
  return steps;
}

export interface ReadStep {
  dataset: Dataset;
  samples: ReadonlyMap<Folder, Sample>;
}

/** A step's samples. Those of the step before are kept, unless something that bears on every sample has changed. */
export async function readStep(workspace: Workspace, before: ReadStep | undefined): Promise<ReadStep> {
  const { dataset } = workspace.head;
  const isAlike =
    before !== undefined &&
    before.dataset.duplicates.size + dataset.duplicates.size === 0 &&
    [ROSTER, ANALYZERS].every((name) => isSameEntry(before.dataset.loose.get(name), dataset.loose.get(name)));
  const kept = isAlike ? before.samples : new Map<Folder, Sample>();
  const folders = datasetRefusals(workspace).length > 0 ? [] : dataset.folders;
  const unread = new Set<object>(folders.filter((folder) => !kept.has(folder)));
  const samples = await readSealed({ ...workspace, isSelected: (folder) => unread.has(folder) });
  const read = new Map(samples.map((sample) => [sample.folder.path, sample]));
  return {
    dataset,
    samples: new Map(
      folders.map((folder) => [folder, kept.get(folder) ?? (read.get(folder.path) as Sample)]),
    ),
  };
}
