import { openCache, type AnswerCache } from '../analyzer/cache.js';
import { readAnalyzers, type AnalyzerConfig } from '../analyzer/config.js';
import { discover, type Dataset } from '../dataset/discover.js';
import { Identities } from '../dataset/identity.js';
import type { Base } from '../git/history.js';
import type { Repository } from '../git/run.js';
import { checkOutTemporarily } from '../git/temporary-checkout.js';
import type { CommitListing } from '../git/work-tree.js';
import { isWithin } from '../model/layout.js';
import { commitSnapshot, workTreeSnapshot } from '../snapshot/git.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Scratch } from '../system/cleanup.js';
import { readKnownFailures, type KnownFile } from './known-failures.js';
import { fromRoot, resolveBase, type Place } from './place.js';
import type { Settings } from './settings.js';

export interface BaseSource {
  mergeBase: Snapshot;
  tip: Snapshot;
  checkOut: () => Promise<Scratch>;
}

/** What a run reads. Without a base it is an audit. */
export interface Sources {
  place: Place;
  /** Listing a large work tree takes a while, in which base can be read. */
  head: () => Promise<Snapshot>;
  base?: () => Promise<BaseSource>;
}

export interface Side {
  dataset: Dataset;
  config: AnalyzerConfig;
  known: KnownFile;
}

export interface Sides {
  head: Side;
  /** Of every folder of base, tip and head. Empty in an audit, which reads every sample anyway. */
  identities: Identities;
  cache?: AnswerCache;
  base?: Side & { tip: Dataset; checkOut: BaseSource['checkOut'] };
}

export async function baseSource(repository: Repository, base: Base, dataset: string): Promise<BaseSource> {
  const mergeBase = await commitSnapshot(repository, base.mergeBase, dataset);
  const tip = base.tip === base.mergeBase ? mergeBase : await commitSnapshot(repository, base.tip, dataset);
  return { mergeBase, tip, checkOut: () => checkOutTemporarily(repository, base.mergeBase) };
}

/** The work tree against a base. It is listed as a change to base, while base is being read. */
export function workTreeSources(place: Place, revision: string | undefined): Sources {
  let opened: Promise<[Base, BaseSource]> | undefined;
  const open = (): Promise<[Base, BaseSource]> =>
    (opened ??= resolveBase(place, revision).then(async (base) => [
      base,
      await baseSource(place, base, place.dataset),
    ]));
  const listing = async (): Promise<CommitListing> => {
    const [{ mergeBase: commit }, { mergeBase }] = await open();
    // A link above the dataset is listed in its place, but is no part of it.
    return {
      commit,
      entries: mergeBase.entries.some(({ path }) => isWithin(path, place.dataset)) ? mergeBase.entries : [],
    };
  };
  return {
    place,
    head: () => workTreeSnapshot(place, place.dataset, listing()),
    base: async () => (await open())[1],
  };
}

export async function openSides({ place, head, base }: Sources, settings: Settings): Promise<Sides> {
  const cache = settings.cacheDir === undefined ? undefined : await openCache(settings.cacheDir, place);
  const ownPaths = [settings.cacheDir, settings.output, settings.junit].flatMap((path) =>
    path === undefined ? [] : fromRoot(place.root, path),
  );
  const options = { ownPaths, fingerprints: base !== undefined || settings.cacheDir !== undefined };
  const open = async (snapshot: Snapshot): Promise<Side> => {
    const dataset = discover(snapshot);
    const [config, known] = await Promise.all([readAnalyzers(dataset, options), readKnownFailures(dataset)]);
    return { dataset, config, known };
  };
  const identities = new Identities();
  if (!base) return { head: await open(await head()), identities, cache };

  const openBase = async ({ mergeBase, tip, checkOut }: BaseSource): Promise<Sides['base']> => {
    const side = await open(mergeBase);
    await identities.read(side.dataset);
    if (tip === mergeBase) return { ...side, tip: side.dataset, checkOut };
    const atTip = discover(tip);
    await identities.read(atTip);
    return { ...side, tip: atTip, checkOut };
  };
  const [baseSide, headSide] = await Promise.all([base().then(openBase), head().then(open)]);
  await identities.read(headSide.dataset);
  return { head: headSide, base: baseSide, identities, cache };
}
