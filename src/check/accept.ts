import { nameOf } from '../dataset/sample.js';
import type { KnownFailure, KnownFailures } from '../model/generated/known-failures.js';
import { failingOf, failureKey } from '../workspace/known-failures.js';
import type { Checked } from './pipeline.js';

export interface Acceptance {
  document: KnownFailures;
  added: KnownFailure[];
  dropped: number;
}

/** The known failures once they say what a run found: in an audit of every sample, else of the affected ones. */
export function acceptFailures({ workspace, verdict }: Checked, reason: string, now: Date): Acceptance {
  const acceptedAt = now.toISOString();
  // A sample that loses an entry is affected from then on.
  const losing = new Set([...(verdict?.staleEntries.keys() ?? [])].map(({ sampleId }) => sampleId));
  const added = [...(verdict?.judgements ?? [])].flatMap(([{ sample, analyzer }, judgements]) =>
    judgements
      .filter(
        ({ standing }) =>
          standing === 'failing' || (standing === 'older' && (!workspace.base || losing.has(nameOf(sample)))),
      )
      .map(({ expectation }) => ({
        ...failingOf(nameOf(sample), expectation),
        analyzer: analyzer.required ? undefined : analyzer.name,
        reason,
        acceptedAt,
      })),
  );
  const keyOf = (entry: KnownFailure): string => JSON.stringify([failureKey(entry), entry.analyzer]);
  const renewed = new Set(added.map(keyOf));
  const { document } = workspace.head.known;
  const kept = document.knownFailures.filter(
    (entry) => !verdict?.staleEntries.has(entry) && !renewed.has(keyOf(entry)),
  );
  return {
    document: { ...document, knownFailures: [...kept, ...added] },
    added,
    dropped: document.knownFailures.length - kept.length,
  };
}
