import { nameOf } from '../dataset/sample.js';
import type { KnownFailure, KnownFailures } from '../model/generated/known-failures.js';
import { failingOf } from '../workspace/known-failures.js';
import type { Checked } from './pipeline.js';
import { isClearedByAccepting } from './verdict/thresholds.js';

export interface Acceptance {
  document: KnownFailures;
  added: KnownFailure[];
  dropped: number;
}

/**
 * The known failures after accepting what a run found: every wrong answer that fails a change, and the older
 * ones too in an audit or where they take a rate below its threshold. Entries that excuse nothing are dropped.
 */
export function acceptFailures(
  { report, workspace, verdict }: Checked,
  reason: string,
  now: Date,
): Acceptance {
  const acceptedAt = now.toISOString();
  const takesOlder = report.run === 'audit' || report.problems.some(isClearedByAccepting);
  const added = [...(verdict?.judgements ?? [])].flatMap(([{ sample, analyzer }, judgements]) =>
    judgements
      .filter(({ standing }) => standing === 'failing' || (standing === 'older' && takesOlder))
      .map(({ expectation }) => ({
        ...failingOf(nameOf(sample), expectation),
        analyzer: analyzer.required ? undefined : analyzer.name,
        reason,
        acceptedAt,
      })),
  );
  const { document } = workspace.head.known;
  const kept = document.knownFailures.filter((entry) => !verdict?.staleEntries.has(entry));
  return {
    document: { ...document, knownFailures: [...kept, ...added] },
    added,
    dropped: document.knownFailures.length - kept.length,
  };
}
