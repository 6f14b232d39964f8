import type { Change } from '../dataset/change.js';
import type { FolderPair } from '../dataset/pairing.js';
import type { Report } from '../model/generated/report.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { Workspace } from '../workspace/open.js';
import { isPairSelected, isTouched, pairsOf } from '../workspace/read.js';
import type { Settings } from '../workspace/settings.js';
import { Reruns } from './rerun.js';

export interface Difference {
  scope: Report['scope'];
  /** The pairs to read. The others have no bearing on the verdict, but for a rate. */
  pairs: FolderPair[];
  skipsSamples: boolean;
  /** With `once`, head's result counts on both workspace. */
  analysisOf: (change: Change) => 'rerun' | 'once' | 'none';
}

export function scopeOf({ head, base, cache }: Workspace, settings: Settings): Report['scope'] {
  if (!base) return 'dataset';
  const isCostly = !cache.isKept && [...head.analyzers, ...base.analyzers].some(({ external }) => external);
  return settings.scope ?? (isCostly ? 'affected' : 'dataset');
}

export function diff(workspace: Workspace, settings: Settings): Difference {
  const { head, base, isSelected } = workspace;
  const [scope, all] = [scopeOf(workspace, settings), pairsOf(workspace)];
  // A typing mistake must not turn into a run that analyzes nothing and passes.
  if (!all.some((pair) => isPairSelected(workspace, pair)) && settings.samples) {
    const fix = `Name folders at or above samples, or files in them, below ${quote(workspace.place.dataset)}.`;
    throw new CannotRun(`The option ${quote('samples')} matches no sample.`, fix);
  }
  const reruns = base && new Reruns(base, head);
  const pairs = all.filter(
    (pair) => scope === 'dataset' || isTouched(workspace, pair) || reruns?.isPossible(pair.base, pair.head),
  );
  const analysisOf: Difference['analysisOf'] = ({ base: before, head: now }) => {
    if (now?.state === 'withheld' || ![before, now].some((sample) => sample && isSelected(sample.folder)))
      return 'none';
    return reruns?.isNeeded(before, now) ? 'rerun' : scope === 'dataset' ? 'once' : 'none';
  };
  return { scope, pairs, skipsSamples: pairs.length < all.length, analysisOf };
}
