import type { Change } from '../dataset/change.js';
import type { FolderPair } from '../dataset/pairing.js';
import type { Report } from '../model/generated/report.js';
import type { Workspace } from '../workspace/open.js';
import { isTouched, pairsOf } from '../workspace/read.js';
import type { Settings } from '../workspace/settings.js';
import { Reruns } from './rerun.js';

export interface Difference {
  /** The samples to read. The others have no bearing on the verdict, but for a rate. */
  pairs: FolderPair[];
  unread: FolderPair[];
  /** An affected sample is rerun. With `once`, head's result counts on both sides. */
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
  const reruns = base && new Reruns(base, head);
  const isRead = (pair: FolderPair): unknown =>
    scope === 'dataset' || isTouched(workspace, pair) || reruns?.isPossible(pair.base, pair.head);
  const analysisOf: Difference['analysisOf'] = ({ base: before, head: now }) => {
    if (now?.state === 'withheld' || ![before, now].some((sample) => sample && isSelected(sample.folder)))
      return 'none';
    return reruns?.isNeeded(before, now) ? 'rerun' : scope === 'dataset' ? 'once' : 'none';
  };
  return { pairs: all.filter(isRead), unread: all.filter((pair) => !isRead(pair)), analysisOf };
}
