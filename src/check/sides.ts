import type { Analyzer } from '../analyzer/analyzer.js';
import { openCache, type EvidenceCache } from '../analyzer/cache.js';
import { Checkout } from '../analyzer/checkout.js';
import { namedAnalyzers, requiredAnalyzers, type Setting } from '../analyzer/choose.js';
import { needsGraph, readAnalyzers } from '../analyzer/config.js';
import { openDataset, type Dataset } from '../dataset/discover.js';
import type { NeedsGraph } from '../dataset/load.js';
import { readKnownFailures, type KnownFile } from './known-failures.js';
import { fromRoot } from './place.js';
import type { Settings } from './settings.js';
import type { Sources } from './sources.js';

export interface Side extends Setting {
  /** Each sample is accepted by one of them at most. */
  analyzers: Analyzer[];
  /** An analyzer that was asked for by name needs no graph either. */
  needsGraph: NeedsGraph;
  known: KnownFile;
}

export interface Sides {
  head: Side;
  /** The merge base, with the dataset at the tip of the base branch. An audit has none. */
  base?: Side & { tip: Dataset };
  cache: EvidenceCache;
}

export async function openSides({ place, head, base }: Sources, settings: Settings): Promise<Sides> {
  const cache = await openCache(settings.cacheDir, place);
  const [now, source] = await Promise.all([head().then((snapshot) => openDataset(snapshot)), base?.()]);
  const usesAnswersTwice = source !== undefined || cache.isKept || settings.reusesAnswers === true;
  const headSide = await openSide(now, new Checkout(place.root), settings, usesAnswersTwice);
  if (!source) return { head: headSide, cache };

  const before = await openDataset(source.mergeBase, { earlier: now });
  const tip = source.tip === source.mergeBase ? before : await openDataset(source.tip, { earlier: before });
  const baseSide = await openSide(before, new Checkout(place.root, source.checkOut), settings, true);
  // An analyzer that did not change needs no checkout of its own.
  const analyzers = baseSide.analyzers.map((analyzer) => ({
    ...(headSide.analyzers.find(({ fingerprint }) => fingerprint === analyzer.fingerprint) ?? analyzer),
    accepts: analyzer.accepts,
  }));
  return { head: headSide, base: { ...baseSide, analyzers, tip }, cache };
}

/** Whoever runs the side's analyzers closes its checkout. */
export async function openSide(
  dataset: Dataset,
  checkout: Checkout,
  settings: Settings,
  usesAnswersTwice: boolean,
): Promise<Side> {
  const [config, known] = await Promise.all([readAnalyzers(dataset), readKnownFailures(dataset)]);
  const ownPaths = [
    settings.cacheDir,
    settings.output,
    settings.junit,
    ...(settings.otherOutputs ?? []),
  ].flatMap((path) => (path === undefined ? [] : fromRoot(dataset.snapshot.root, path)));
  const setting = { dataset, config, checkout, fingerprinting: usesAnswersTwice ? { ownPaths } : undefined };
  const { analyzer: name } = settings;
  const analyzers = await (name === undefined ? requiredAnalyzers(setting) : namedAnalyzers(setting, [name]));
  const isTaken = (language: string): boolean =>
    analyzers.some(({ external, accepts }) => external && accepts({ language }));
  return {
    ...setting,
    analyzers,
    known,
    needsGraph: (language) => needsGraph(config)(language) && !isTaken(language),
  };
}
