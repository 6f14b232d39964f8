import type { Analyzer } from '../analyzer/analyzer.js';
import { evidenceKey } from '../analyzer/cache.js';
import type { Folder } from '../dataset/discover.js';
import { isValid, type UnsealedSample } from '../dataset/sample.js';
import { GROUND_TRUTH, MANIFEST, RUNTIME_FACTS } from '../model/layout.js';
import { entryKey } from '../workspace/known-failures.js';
import type { Side } from '../workspace/side.js';

/**
 * The one place that decides whether a sample is rerun: exactly when its analyzer's fingerprint, its known failures,
 * its input, its labels, its runtime facts or its validity differ between base and head.
 */
export class Reruns {
  private readonly base: Keys;
  private readonly head: Keys;

  constructor(base: Side, head: Side) {
    [this.base, this.head] = [keysOf(base), keysOf(head)];
  }

  /** False where that is clear without reading the sample. An untouched folder is one object on both sides. */
  isPossible(base: Folder | undefined, head: Folder | undefined): boolean {
    return !base || base !== head || this.base.around(base) !== this.head.around(base);
  }

  isNeeded(base: UnsealedSample | undefined, head: UnsealedSample | undefined): boolean {
    if (!base || !head || this.base.around(base.folder) !== this.head.around(head.folder)) return true;
    return base.folder !== head.folder && this.base.within(base) !== this.head.within(head);
  }
}

interface Keys {
  /** What lies outside the sample: its analyzer, its known failures, and whether its id is a duplicate. */
  around: (folder: Folder) => string;
  within: (sample: UnsealedSample) => string | undefined;
}

function keysOf({ analyzers, known, dataset }: Side): Keys {
  const analyzerOf = (folder: Folder): Analyzer | undefined =>
    analyzers.find(({ accepts }) => accepts(folder));
  return {
    around(folder) {
      const { name, fingerprint } = analyzerOf(folder) ?? {};
      const entries = [...new Set(known.bySample.get(folder.sampleId)?.map(entryKey))].sort();
      return JSON.stringify([name, fingerprint, entries, dataset.duplicates.has(folder)]);
    },
    within(sample) {
      const analyzer = analyzerOf(sample.folder);
      if (!analyzer || !isValid(sample)) return undefined;
      // The analyzer does not see all of these, but its answers are judged with them.
      return [
        evidenceKey(analyzer, sample),
        ...[MANIFEST, GROUND_TRUTH, RUNTIME_FACTS].map((name) => sample.contentDigests.get(name)),
      ].join();
    },
  };
}
