import { openCache, type AnswerCache } from '../analyzer/cache.js';
import { readAnalyzers, type AnalyzerConfig } from '../analyzer/config.js';
import { discover, type Dataset } from '../dataset/discover.js';
import { Identities } from '../dataset/identity.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { readKnownFailures, type KnownFile } from './known-failures.js';
import { fromRoot } from './place.js';
import type { Settings } from './settings.js';
import type { BaseSource, Sources } from './sources.js';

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
