import { analyzerFor, type AnalyzerConfig } from '../analyzer/config.js';
import { findRivals } from '../dataset/duplicate-ids.js';
import { areSameFolders, type Folder } from '../dataset/folder.js';
import type { Report } from '../model/generated/report.js';
import { ROSTER } from '../model/layout.js';
import { pathSelector } from '../model/path-selector.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import { isSameEntry } from '../snapshot/snapshot.js';
import { areSameAnalyzers, touchedFolders } from './differences.js';
import { entriesNotIn } from './known-failures.js';
import { pairFolders, type Pair } from './pairing.js';
import { fromRoot } from './place.js';
import type { Settings } from './settings.js';
import type { Side, Sides } from './sides.js';

export interface PlannedPair extends Pair {
  /** Some file differs, or the folder moved. Whether the content changed shows only once it is read. */
  touched: boolean;
  analyzerChanged: boolean;
  /** To be analyzed even if it is not affected. */
  wanted: boolean;
  /** Within the `samples` option. */
  selected: boolean;
}

export interface Plan {
  scope: Report['scope'];
  /** The pairs to read. The others cannot have any bearing on the verdict. */
  pairs: PlannedPair[];
  skipsSamples: boolean;
  rivals: ReadonlyMap<Folder, Folder>;
}

export function scopeOf({ head, base }: Sides, settings: Settings): Report['scope'] {
  if (!base) return 'dataset';
  const isCostly =
    [head, base].some(({ config }) => config.analyzers?.length) && settings.cacheDir === undefined;
  return settings.scope ?? (isCostly ? 'affected' : 'dataset');
}

export function planRun(sides: Sides, settings: Settings): Plan {
  const { head, base, identities } = sides;
  const scope = scopeOf(sides, settings);
  const isSelected = selector(sides, settings.samples);
  if (!base) {
    const pairs = head.dataset.folders.map((folder) => ({
      head: folder,
      touched: false,
      analyzerChanged: false,
      wanted: true,
      selected: isSelected(folder),
    }));
    return { scope, pairs, skipsSamples: false, rivals: new Map() };
  }

  const idOf = (folder: Folder): string | undefined => identities.get(folder)?.sampleId;
  const fingerprint = ({ analyzers }: AnalyzerConfig, folder: Folder): string | undefined =>
    analyzers && (analyzerFor(analyzers, identities.get(folder)?.language)?.fingerprint ?? '');
  const [knownBefore, knownNow] = [base.known.document.knownFailures, head.known.document.knownFailures];
  const reaccepted = new Set(
    [...entriesNotIn(knownNow, knownBefore), ...entriesNotIn(knownBefore, knownNow)].map(
      ({ sampleId }) => sampleId,
    ),
  );
  const rosterTouched = !isSameEntry(base.dataset.loose.get(ROSTER), head.dataset.loose.get(ROSTER));

  // An untouched sample under any other id is its own partner, and keeps whatever rivals it had.
  const ids = new Set([
    ...touchedFolders(base.dataset.folders, head.dataset.folders).map(idOf),
    ...reaccepted,
  ]);
  const concernsAll = scope === 'dataset' || rosterTouched || !areSameAnalyzers(base.config, head.config);
  const concerned = ({ dataset: { folders } }: Side): Folder[] =>
    concernsAll ? folders : folders.filter((folder) => ids.has(idOf(folder)));
  const [atBase, atHead] = [concerned(base), concerned(head)];
  const rivals = new Map([...findRivals(atHead, idOf), ...findRivals(atBase, idOf)]);
  const all = pairFolders(atBase, atHead, idOf);
  const pairs: PlannedPair[] = [];
  for (const { base: before, head: now } of all) {
    const both = before !== undefined && now !== undefined;
    const touched = !both || !areSameFolders(before, now);
    const analyzerChanged = both && fingerprint(base.config, before) !== fingerprint(head.config, now);
    const wanted = scope === 'dataset' || (now !== undefined && reaccepted.has(idOf(now) ?? ''));
    const rivalryChanged = both && rivals.has(before) !== rivals.has(now);
    if (touched || analyzerChanged || wanted || rivalryChanged || rosterTouched) {
      const selected = [before, now].some((folder) => folder && isSelected(folder));
      pairs.push({ base: before, head: now, touched, analyzerChanged, wanted, selected });
    }
  }
  return {
    scope,
    pairs,
    skipsSamples: pairs.length < all.length || atHead.length < head.dataset.folders.length,
    rivals,
  };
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
