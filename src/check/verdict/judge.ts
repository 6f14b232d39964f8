import { nameOf } from '../../dataset/sample.js';
import type { Result } from '../../evaluate/evaluate.js';
import type { KnownFailure } from '../../model/generated/known-failures.js';
import type { Standing } from '../../model/generated/report.js';
import { wrongAnswersOf, type Expectation } from '../../scoring/compare.js';
import { isFalselyAllowed } from '../../scoring/subject.js';
import {
  entriesFor,
  entriesNotIn,
  failingOf,
  failureKey,
  failuresOf,
} from '../../workspace/known-failures.js';
import type { Workspace } from '../../workspace/open.js';
import type { SampleResults } from '../evaluate-sides.js';

export interface Judgement {
  expectation: Expectation;
  standing: Exclude<Standing, 'holds'>;
  excuse?: KnownFailure;
}

export interface Verdict {
  /** For head's results, of each wrong answer in them. */
  judgements: ReadonlyMap<Result, Judgement[]>;
  newEntries: KnownFailure[];
  /** The entries that no longer happen, each with whether that fails the check. */
  staleEntries: ReadonlyMap<KnownFailure, boolean>;
}

/** In an affected sample, the wrong answers must be exactly those of known-failures.json. An audit affects none. */
export function judge({ base, head }: Workspace, samples: readonly SampleResults[]): Verdict {
  const entries = head.known.document.knownFailures;
  const newEntries = new Set(base ? entriesNotIn(entries, base.known.document.knownFailures) : []);
  const judgements = new Map<Result, Judgement[]>();
  const staleEntries = new Map<KnownFailure, boolean>();

  for (const { base: before, head: result, change, isAffected = false } of samples) {
    if (!result?.outcome) continue;
    const { sample, analyzer, outcome } = result;
    const own = entriesFor(head.known, sample, analyzer);
    // An entry that base's run did not need would excuse the fault's return.
    const neededAtBase = base && (!change.base || before?.outcome) ? failuresOf(before) : undefined;
    const excuses = new Map(
      own
        .filter((each) => each.flaky || newEntries.has(each) || neededAtBase?.has(failureKey(each)) !== false)
        .map((entry) => [failureKey(entry), entry]),
    );
    const judged = wrongAnswersOf(outcome).map((expectation): Judgement => {
      const excuse = excuses.get(failureKey(failingOf(nameOf(sample), expectation)));
      const fails = base ? isAffected : isFalselyAllowed(expectation);
      return { expectation, excuse, standing: excuse ? 'known' : fails ? 'failing' : 'older' };
    });
    judgements.set(result, judged);
    const happening = failuresOf(result);
    // An analyzer that is only compared says nothing of an entry that does not name it.
    for (const entry of own.filter((each) => analyzer.required || each.analyzer !== undefined))
      if (!entry.flaky && !happening.has(failureKey(entry))) staleEntries.set(entry, isAffected);
  }

  const [idsBefore, ids] = [base, head].map(
    (side) => new Set(side?.dataset.folders.map((each) => each.sampleId)),
  );
  // A sample whose id cannot be read may be any entry's.
  for (const entry of ids?.has(undefined) ? [] : entries)
    if (!entry.flaky && !ids?.has(entry.sampleId))
      staleEntries.set(entry, newEntries.has(entry) || idsBefore?.has(entry.sampleId) === true);
  return { judgements, newEntries: [...newEntries], staleEntries };
}
