import type { KnownFailure, KnownFailures } from '../model/generated/known-failures.js';
import { nameOf } from '../dataset/sample.js';
import { failingOf } from './known-failures.js';
import type { Checked } from './pipeline.js';

export interface Acceptance {
  document: KnownFailures;
  added: KnownFailure[];
  dropped: number;
}

/**
 * The known failures after accepting what a run found: every mismatch that fails a change, or every
 * mismatch of an audit. Entries that excuse nothing are dropped.
 */
export function acceptFailures({ report, known, scored }: Checked, reason: string, now: Date): Acceptance {
  const acceptedAt = now.toISOString();
  const added = [...(scored?.judgements ?? [])].flatMap(([{ latest }, judgements]) =>
    judgements
      .filter(({ standing }) => standing === 'failing' || (standing === 'older' && report.run === 'audit'))
      .map(({ expectation }) => ({ ...failingOf(nameOf(latest.sample), expectation), reason, acceptedAt })),
  );
  const entries = known.document.knownFailures;
  const kept = entries.filter((entry) => !scored?.staleEntries.has(entry));
  return {
    document: { ...known.document, knownFailures: [...kept, ...added] },
    added,
    dropped: entries.length - kept.length,
  };
}
