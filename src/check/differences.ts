import type { AnalyzerConfig } from '../analyzer/config.js';
import { areSameFolders, type Folder } from '../dataset/folder.js';
import { areSameEntries } from '../snapshot/snapshot.js';
import type { Sides } from './sides.js';

/** True if the change touches neither the dataset nor an analyzer. */
export function isUnrelated({ head, base }: Sides): boolean {
  if (!base || !areSameAnalyzers(base.config, head.config)) return false;
  const [before, now] = [base.dataset, head.dataset];
  return (
    areSameEntries(before.outside, now.outside) && touchedFolders(before.folders, now.folders).length === 0
  );
}

export function areSameAnalyzers(
  { analyzers: before }: AnalyzerConfig,
  { analyzers: now }: AnalyzerConfig,
): boolean {
  if (!before || before.length !== now?.length) return false;
  return now.every(({ fingerprint }, index) => fingerprint === before[index]?.fingerprint);
}

/** The folders that one side lacks, or has with other files. Both lists are sorted by path. */
export function touchedFolders(base: readonly Folder[], head: readonly Folder[]): Folder[] {
  const touched: Folder[] = [];
  let [left, right] = [0, 0];
  for (;;) {
    const before = base[left];
    const now = head[right];
    if (!before || !now) return touched.concat(base.slice(left), head.slice(right));
    if (areSameFolders(before, now)) {
      left++;
      right++;
    } else if (before.path < now.path) touched.push(base[left++] as Folder);
    else touched.push(head[right++] as Folder);
  }
}
