import { resolve } from 'node:path';
import { EvidenceCache, openCache } from '../analyzer/cache.js';
import { openDataset, type Dataset, type Folder } from '../dataset/discover.js';
import { groupBy } from '../model/collections.js';
import { findBase, type NamedBase } from './base.js';
import { findPlace, fromRoot, placeAround, type Place } from './place.js';
import { selector, type Selector } from './select.js';
import type { Settings } from './settings.js';
import { openSide, type Side } from './side.js';
import { snapshotOf, type View } from './view.js';

/** A dataset, opened for one command. */
export interface Workspace {
  place: Place;
  head: Side;
  /** The merge base, with the dataset at the tip of the base branch. An audit has none. */
  base?: Side & { name: string; tip: Dataset };
  isSelected: Selector;
  cache: EvidenceCache;
}

export interface OpenOptions {
  /** Default: the work tree. */
  view?: View;
  base?: NamedBase;
  /** Paths, from the current folder, or ids of samples. Default: all. */
  select?: readonly string[];
  /** For a command that runs analyzers. */
  settings?: Settings;
}

/** The one way to open a dataset. `readWorkspace` then gives its samples. */
export async function open(
  place: Place,
  { view = 'work-tree', base, select, settings }: OpenOptions = {},
): Promise<Workspace> {
  const cache = await openCache(settings?.cacheDir, place);
  const datasetAt = async (at: View, earlier?: Dataset): Promise<Dataset> =>
    openDataset(await snapshotOf(place, at), { earlier, includeTop: place.isSample });
  const now = await datasetAt(view);
  const usesAnswersTwice = base !== undefined || cache.isKept || settings?.reusesAnswers === true;
  const options = {
    analyzer: settings?.analyzer,
    fingerprinting: settings && usesAnswersTwice ? { ownPaths: ownPaths(place, settings) } : undefined,
  };
  const head = await openSide(place, now, options);
  if (!base) return { place, head, cache, isSelected: selector(select, [now]) };

  const before = await datasetAt({ commit: base.mergeBase }, now);
  const tip = base.tip === base.mergeBase ? before : await datasetAt({ commit: base.tip }, before);
  const side = await openSide(place, before, { ...options, commit: base.mergeBase });
  // An analyzer that did not change needs no checkout of its own.
  const analyzers = side.analyzers.map((analyzer) => ({
    ...(head.analyzers.find(({ fingerprint }) => fingerprint === analyzer.fingerprint) ?? analyzer),
    accepts: analyzer.accepts,
  }));
  return {
    place,
    head,
    base: { ...side, analyzers, tip, name: base.name },
    cache,
    isSelected: selector(select, [now, before]),
  };
}

/** The dataset as a commit has it, with that commit's analyzers. It shares the folders that `other` has too. */
export async function openCommit(other: Workspace, commit: string, settings: Settings): Promise<Workspace> {
  const { place, cache } = other;
  const dataset = await openDataset(await snapshotOf(place, { commit }), { earlier: other.head.dataset });
  const head = await openSide(place, dataset, {
    commit,
    fingerprinting: { ownPaths: ownPaths(place, settings) },
  });
  return { place, head, cache, isSelected: selector(undefined, [dataset]) };
}

/** One workspace for each dataset that the names lie in. No name stands for the whole dataset. */
export async function openNamed(
  names: readonly string[],
  given: { dataset?: string; base?: string },
): Promise<Workspace[]> {
  const cwd = process.cwd();
  const openAt = async (place: Place, select?: string[]): Promise<Workspace> =>
    open(place, { select, base: await findBase(place, given.base) });
  if (names.length === 0) return [await openAt(findPlace(cwd, given.dataset))];
  const placed = names.map((name) => ({ name, place: placeAround(cwd, name, given.dataset) }));
  const workspaces: Workspace[] = [];
  for (const group of groupBy(placed, ({ place }) => resolve(place.root, place.dataset)).values())
    workspaces.push(
      await openAt(
        group[0].place,
        group.map(({ name }) => name),
      ),
    );
  return workspaces;
}

/** The samples at head that the user named. */
export function selectedFolders({ head, isSelected }: Workspace): Folder[] {
  return head.dataset.folders.filter(isSelected);
}

/** What a run writes, which is no part of any analyzer. */
export function ownPaths(
  { root }: Place,
  { cacheDir, output, junit, otherOutputs = [] }: Settings,
): string[] {
  return [cacheDir, output, junit, ...otherOutputs].flatMap((path) =>
    path === undefined ? [] : fromRoot(root, path),
  );
}
