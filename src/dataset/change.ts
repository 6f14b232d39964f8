import type { SampleReport } from '../model/generated/report.js';
import type { Dataset } from './discover.js';
import { haveSameContent, type Sample, type UnsealedSample } from './sample.js';

/** A dataset at head and, unless this is an audit, at the merge base and at the tip of the base branch. */
export interface Datasets {
  head: { dataset: Dataset };
  base?: { dataset: Dataset; tip: Dataset };
}

/** A sample on both sides. In an audit it has no base, and counts as unchanged. */
export interface Change<Head extends Sample = Sample> {
  base?: UnsealedSample;
  head?: Head;
  /** Head, or base for a removed sample. */
  latest: Head;
  /** What became of its content, which is what people sign. */
  kind: SampleReport['change'];
}

export type UnsealedChange = Change<UnsealedSample>;

export function kindOf(base: UnsealedSample | undefined, head: UnsealedSample | undefined): Change['kind'] {
  if (!base) return 'added';
  if (!head) return 'removed';
  return haveSameContent(base, head) ? 'unchanged' : 'modified';
}
