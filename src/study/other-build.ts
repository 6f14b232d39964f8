import { nameOf } from '../dataset/sample.js';
import type { Result } from '../evaluate/evaluate.js';
import type { KnownFailure } from '../model/generated/known-failures.js';
import { quote } from '../model/text.js';
import { entriesFor, entriesNotIn, failureKey, failuresOf } from '../workspace/known-failures.js';
import { haveSameAnalyzers, type Side } from '../workspace/side.js';
import type { HistoryStep } from './history-steps.js';

/**
 * A tool that was built before this run is today's at every commit. That shows where an old commit's answers lack a
 * failure that it records, or have one that a later change of the analyzer brought. Says so, as the reason for a gap.
 */
export function otherBuild(
  results: readonly Result[],
  [step, ...later]: readonly HistoryStep[],
  today: Side,
): string | undefined {
  if (!step) return undefined;
  const { config, known } = step.workspace.head;
  const brought = new Set(
    later.flatMap((each, at) => broughtBy(each, later[at - 1] ?? step)).map(failureKey),
  );
  const suspect = results.find((result) => {
    const { sample, analyzer } = result;
    const entry = config.entries?.find(({ name }) => name === analyzer.name);
    if (
      !entry ||
      entry.setup !== undefined ||
      today.analyzers.some(({ fingerprint }) => fingerprint === analyzer.fingerprint)
    )
      return false;
    const [wrong, entries] = [failuresOf(result), entriesFor(known, sample, analyzer)];
    const recorded = new Set(entries.map(failureKey));
    return (
      entries.some((each) => !each.flaky && !wrong.has(failureKey(each))) ||
      [...wrong].some((failure) => brought.has(failure) && !recorded.has(failure))
    );
  });
  return (
    suspect &&
    `The answers on ${quote(nameOf(suspect.sample))} contradict this commit's known failures, so the analyzer may be a later build. Build it in ${quote('setup')}.`
  );
}

function broughtBy(
  { workspace: { head } }: HistoryStep,
  { workspace: { head: before } }: HistoryStep,
): KnownFailure[] {
  if (haveSameAnalyzers(head, before)) return [];
  return entriesNotIn(head.known.document.knownFailures, before.known.document.knownFailures);
}
