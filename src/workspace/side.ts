import { isDeepStrictEqual } from 'node:util';
import type { Analyzer } from '../analyzer/analyzer.js';
import { Checkout } from '../analyzer/checkout.js';
import { namedAnalyzers, requiredAnalyzers, type AnalyzerSource } from '../analyzer/choose.js';
import { readAnalyzers } from '../analyzer/config.js';
import type { Dataset } from '../dataset/discover.js';
import { checkOutTemporarily } from '../git/temporary-checkout.js';
import { areSameEntries } from '../snapshot/snapshot.js';
import { readKnownFailures, type KnownFile } from './known-failures.js';
import type { Place } from './place.js';

/** A dataset as the work tree or one commit has it, with its own files read and its samples still unread. */
export interface Side extends AnalyzerSource {
  /** Each sample is accepted by one of them at most. Whoever runs them closes the checkout. */
  analyzers: Analyzer[];
  known: KnownFile;
}

export interface SideOptions extends Pick<AnalyzerSource, 'fingerprinting'> {
  /** The one analyzer to score, in place of the required ones. */
  analyzer?: string;
  /** The commit whose analyzers run, in a checkout of their own. Default: those of the work tree. */
  commit?: string;
}

export async function openSide(
  place: Place,
  dataset: Dataset,
  { analyzer, commit, fingerprinting }: SideOptions,
): Promise<Side> {
  const [config, known] = await Promise.all([readAnalyzers(dataset), readKnownFailures(dataset)]);
  const checkout = new Checkout(
    place.root,
    commit === undefined ? undefined : (below) => checkOutTemporarily(place, commit, below),
  );
  const source = { dataset, config, checkout, fingerprinting };
  const analyzers = await (analyzer === undefined
    ? requiredAnalyzers(source)
    : namedAnalyzers(source, [analyzer]));
  return { ...source, analyzers, known };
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
