import { openCache, type AnswerCache } from '../analyzer/cache.js';
import { readAnalyzers, type AnalyzerConfig } from '../analyzer/config.js';
import { discover, type Dataset } from '../dataset/discover.js';
import type { Base } from '../git/history.js';
import type { Repository } from '../git/run.js';
import { checkOutTemporarily } from '../git/temporary-checkout.js';
import { commitSnapshot } from '../snapshot/git.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Scratch } from '../system/cleanup.js';
import { readKnownFailures, type KnownFile } from './known-failures.js';
import { fromRoot } from './place.js';
import type { Settings } from './settings.js';

export interface BaseSource {
  mergeBase: Snapshot;
  tip: Snapshot;
  checkOut: () => Promise<Scratch>;
}

/** What a run reads. Without a base it is an audit. */
export interface Sources {
  head: Snapshot;
  base?: BaseSource;
}

export interface Side {
  dataset: Dataset;
  config: AnalyzerConfig;
  known: KnownFile;
}

export interface Sides {
  head: Side;
  cache?: AnswerCache;
  base?: Side & { tip: Dataset; checkOut: BaseSource['checkOut'] };
}

export async function baseSource(repository: Repository, base: Base, dataset: string): Promise<BaseSource> {
  const mergeBase = await commitSnapshot(repository, base.mergeBase, dataset);
  const tip = base.tip === base.mergeBase ? mergeBase : await commitSnapshot(repository, base.tip, dataset);
  return { mergeBase, tip, checkOut: () => checkOutTemporarily(repository, base.mergeBase) };
}

export async function openSides({ head, base }: Sources, settings: Settings): Promise<Sides> {
  const cache = settings.cacheDir === undefined ? undefined : await openCache(settings.cacheDir, head);
  const ownPaths = [settings.cacheDir, settings.output, settings.junit].flatMap((path) =>
    path === undefined ? [] : fromRoot(head.root, path),
  );
  const options = { ownPaths, fingerprints: base !== undefined || settings.cacheDir !== undefined };
  const open = async (snapshot: Snapshot): Promise<Side> => {
    const dataset = discover(snapshot);
    const [config, known] = await Promise.all([readAnalyzers(dataset, options), readKnownFailures(dataset)]);
    return { dataset, config, known };
  };
  if (!base) return { head: await open(head), cache };
  const [headSide, baseSide] = await Promise.all([open(head), open(base.mergeBase)]);
  const tip = base.tip === base.mergeBase ? baseSide.dataset : discover(base.tip);
  return { head: headSide, cache, base: { ...baseSide, tip, checkOut: base.checkOut } };
}
