import { isDeepStrictEqual } from 'node:util';
import type { Folder } from '../../dataset/discover.js';
import type { Report } from '../../model/generated/report.js';
import { ROSTER } from '../../model/layout.js';
import { pathSelector } from '../../model/path-selector.js';
import { CannotRun } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { areSameEntries, isSameEntry } from '../../snapshot/snapshot.js';
import { fromRoot } from '../place.js';
import type { Settings } from '../settings.js';
import type { Side, Sides } from '../sides.js';
import { pairFolders, type Pair } from './pairing.js';
import { Reruns } from './rerun.js';

export interface Difference {
  scope: Report['scope'];
  /** The pairs to read. The others have no bearing on the verdict, but for a rate. */
  pairs: Pair[];
  skipsSamples: boolean;
  /** Absent in an audit. */
  reruns?: Reruns;
  /** Whether a folder is within the `samples` option. */
  isSelected: (folder: Folder) => boolean;
}

export function haveSameAnalyzers(a: Side, b: Side): boolean {
  const fingerprintsOf = ({ analyzers }: Side): unknown => analyzers.map(({ fingerprint }) => fingerprint);
  return isDeepStrictEqual(fingerprintsOf(a), fingerprintsOf(b));
}

/** True if the change touches neither the dataset nor an analyzer. */
export function isUnrelated({ head, base }: { head: Side; base?: Side }): boolean {
  if (!base) return false;
  const [before, now] = [base.dataset, head.dataset];
  return (
    haveSameAnalyzers(base, head) &&
    isDeepStrictEqual(base.config.problems, head.config.problems) &&
    areSameEntries(before.outside, now.outside) &&
    before.folders.length === now.folders.length &&
    before.folders.every((folder, at) => folder === now.folders[at])
  );
}

export function scopeOf({ head, base, cache }: Sides, settings: Settings): Report['scope'] {
  if (!base) return 'dataset';
  const isCostly = !cache.isKept && [...head.analyzers, ...base.analyzers].some(({ external }) => external);
  return settings.scope ?? (isCostly ? 'affected' : 'dataset');
}

export function diff(sides: Sides, settings: Settings): Difference {
  const { head, base } = sides;
  const [scope, isSelected] = [scopeOf(sides, settings), selector(sides, settings.samples)];
  const all = pairFolders(base?.dataset.folders ?? [], head.dataset.folders);
  if (!base) return { scope, pairs: all, skipsSamples: false, isSelected };

  const reruns = new Reruns(base, head);
  // A new roster can take any sample's quorum away.
  const readsAll =
    scope === 'dataset' || !isSameEntry(base.dataset.loose.get(ROSTER), head.dataset.loose.get(ROSTER));
  const pairs = readsAll ? all : all.filter((pair) => reruns.isPossible(pair.base, pair.head));
  return { scope, pairs, skipsSamples: pairs.length < all.length, reruns, isSelected };
}

function selector({ head, base }: Sides, samples: string[] | undefined): (folder: Folder) => boolean {
  if (!samples) return () => true;
  const folders = [...head.dataset.folders, ...(base?.dataset.folders ?? [])];
  const isSelected = pathSelector(samples.map((path) => fromRoot(head.dataset.snapshot.root, path)));
  // A typing mistake must not turn into a run that analyzes nothing and passes.
  if (folders.some(isSelected)) return isSelected;
  const fix = `Name folders at or above samples, or files in them, below ${quote(head.dataset.snapshot.dataset)}.`;
  throw new CannotRun(`The option ${quote('samples')} matches no sample.`, fix);
}
