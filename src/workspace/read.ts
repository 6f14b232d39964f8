import { needsGraph } from '../analyzer/config.js';
import { kindOf, type Change, type UnsealedChange } from '../dataset/change.js';
import type { Folder } from '../dataset/discover.js';
import { inDataset, readSamples } from '../dataset/load.js';
import { pairFolders, type FolderPair } from '../dataset/pairing.js';
import type { Sample, UnsealedSample } from '../dataset/sample.js';
import { ROSTER } from '../model/layout.js';
import { applyOpinions, type Reviewed } from '../review/opinions/apply-opinions.js';
import { reviewSignatures } from '../review/signatures/signature-rules.js';
import { readRoster } from '../signing/roster.js';
import { isSameEntry } from '../snapshot/snapshot.js';
import type { Workspace } from './open.js';
import type { Side } from './side.js';

/** Each sample of either side, with its partner on the other. */
export function pairsOf({ head, base }: Workspace): FolderPair[] {
  return pairFolders(base?.dataset.folders ?? [], head.dataset.folders);
}

function isPairSelected({ isSelected }: Workspace, { base, head }: FolderPair): boolean {
  return [base, head].some((folder) => folder !== undefined && isSelected(folder));
}

function selectedPairs(workspace: Workspace): FolderPair[] {
  return pairsOf(workspace).filter((pair) => isPairSelected(workspace, pair));
}

/** Whether a change can alter what a sample's signatures are worth. A new roster can take any quorum away. */
export function isTouched({ head, base }: Workspace, pair: FolderPair): boolean {
  return (
    !base ||
    pair.base !== pair.head ||
    !isSameEntry(base.dataset.loose.get(ROSTER), head.dataset.loose.get(ROSTER))
  );
}

export function touchedPairs(workspace: Workspace): FolderPair[] {
  return selectedPairs(workspace).filter((pair) => isTouched(workspace, pair));
}

/** Reads, validates and reviews samples. One whose labels wait for opinions comes without them. */
export async function readWorkspace(
  workspace: Workspace,
  pairs = selectedPairs(workspace),
): Promise<Required<Reviewed>> {
  const loaded = await readUnsealed(workspace, pairs);
  // Settled before any analyzer runs, since its code could rewrite the files.
  return applyOpinions(loaded, await reviewSignatures(workspace, loaded));
}

/** Head's samples, for a caller that asks nothing of signatures. Only a blind roster makes it check them. */
export async function readSealed(workspace: Workspace): Promise<Sample[]> {
  const { head, base } = workspace;
  const rosters = await Promise.all([head.dataset, ...(base ? [base.tip] : [])].map(readRoster));
  const isBlind = rosters.some((roster) => roster?.blind);
  return samplesOf(isBlind ? (await readWorkspace(workspace)).changes : await readUnsealed(workspace));
}

/** The samples that head has. */
export function samplesOf<Head extends Sample>(changes: readonly Change<Head>[]): Head[] {
  return changes.flatMap(({ head }) => head ?? []);
}

/** The samples with all their labels, whatever they wait for. A folder that both sides have is read once. */
export async function readUnsealed(
  workspace: Workspace,
  pairs = selectedPairs(workspace),
): Promise<UnsealedChange[]> {
  const { head, base } = workspace;
  const atHead = pairs.flatMap((pair) => pair.head ?? []);
  const onlyAtBase = pairs.flatMap((pair) => (pair.base === pair.head ? [] : (pair.base ?? [])));
  const samples = (await readSamples(head.dataset.snapshot, atHead)).concat(
    base ? await readSamples(base.dataset.snapshot, onlyAtBase) : [],
  );
  const byFolder = new Map(samples.map((sample) => [sample.folder, sample]));
  const sampleOn = (side: Side | undefined, folder: Folder | undefined): UnsealedSample | undefined =>
    side &&
    folder &&
    inDataset(byFolder.get(folder) as UnsealedSample, side.dataset, needsGraph(side.config));
  return pairs.map((pair) => {
    const [before, now] = [sampleOn(base, pair.base), sampleOn(head, pair.head)];
    return {
      base: before,
      head: now,
      latest: (now ?? before) as UnsealedSample,
      kind: base ? kindOf(before, now) : 'unchanged',
    };
  });
}
