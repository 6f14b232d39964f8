import type { Outcome } from '../scoring/compare.js';
import type { Result } from './evaluate.js';

/** One sample's results before and after a change. */
export interface ResultPair {
  base?: Result;
  head?: Result;
}

export function pairResults(base: readonly Result[], head: readonly Result[]): ResultPair[] {
  const before = new Map(base.map((result) => [result.sample.sampleId, result]));
  const pairs = head.map((result): ResultPair => ({
    base: before.get(result.sample.sampleId),
    head: result,
  }));
  for (const { sample } of head) before.delete(sample.sampleId);
  return pairs.concat([...before.values()].map((result) => ({ base: result })));
}

/** What failed at head is left out of base too, or a delta would compare different samples. */
export function outcomeAt(side: keyof ResultPair, pair: ResultPair): Outcome | undefined {
  return pair.head?.failure ? undefined : pair[side]?.outcome;
}
