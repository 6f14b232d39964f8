import { isDeepStrictEqual } from 'node:util';
import type { KnownFailure } from '../../model/generated/known-failures.js';
import type { Standing } from '../../model/generated/report.js';
import {
  expectationsOf,
  holds,
  isMiscounted,
  type Expectation,
  type Outcome,
} from '../../scoring/compare.js';
import { claimKey, claimsOf, isFalselyAllowed, subjectKey, subjectOf } from '../../scoring/subject.js';
import { failingOf, failureKey } from '../../workspace/known-failures.js';

/** What base says of a sample: its outcome, that it lacks the sample, that it has no result, or that there is no base. */
export type Baseline = Outcome | 'absent' | 'no-result' | 'audit';

export interface Excuse {
  entry: KnownFailure;
  isNew: boolean;
}

export interface Judgement {
  expectation: Expectation;
  standing: Exclude<Standing, 'holds'>;
  /** The same expectation at base. */
  before?: Expectation;
  excuse?: KnownFailure;
}

interface Context {
  analyzer?: string;
  excusedAtBase?: ReadonlySet<Expectation>;
}

/** Says of each expectation that does not hold, or that lowers F1, whether it fails the check. `excuses` go by `failureKey`. */
export function judgeSample(
  sampleId: string,
  head: Outcome,
  baseline: Baseline,
  excuses: ReadonlyMap<string, readonly Excuse[]>,
  { analyzer, excusedAtBase }: Context = {},
): Judgement[] {
  const failing = expectationsOf(head).filter(isWrong);
  if (failing.length === 0) return [];
  const keyOf = (expectation: Expectation): string => subjectKey(subjectOf(expectation));
  const atBase = new Map(
    typeof baseline === 'string' ? [] : expectationsOf(baseline).map((each) => [keyOf(each), each]),
  );

  return failing.map((expectation) => {
    const before = atBase.get(keyOf(expectation));
    const failure = failureKey(failingOf(sampleId, expectation));
    // An old entry that base no longer needed must not excuse the fault's return.
    const wasNeeded =
      baseline === 'audit' ||
      baseline === 'no-result' ||
      (before !== undefined && isWrong(before) && failureKey(failingOf(sampleId, before)) === failure);
    const excuse = excuses
      .get(failure)
      ?.find(({ entry, isNew }) => (isNew || wasNeeded) && (entry.analyzer ?? analyzer) === analyzer)?.entry;
    if (excuse) return { expectation, standing: 'known', before, excuse };
    // A failure that loses its excuse would fail the next audit.
    const lostExcuse = before !== undefined && excusedAtBase?.has(before) === true;
    const fails =
      baseline === 'audit' ? isFalselyAllowed(expectation) : lostExcuse || isWorse(expectation, before);
    return { expectation, standing: fails ? 'failing' : 'older', before };
  });
}

function isWrong(expectation: Expectation): boolean {
  return !holds(expectation) || isMiscounted(expectation);
}

function isWorse(now: Expectation, before: Expectation | undefined): boolean {
  if (holds(now)) return false;
  if (!before || isEdited(now, before)) return true;
  // A false allow needs a decision that differs from block, so a new one is always a new mismatch.
  return now.mismatches.some((field) => !before.mismatches.includes(field));
}

/** A new display name or new reasoning is no edit of the expectation. */
function isEdited(now: Expectation, before: Expectation): boolean {
  if (claimKey(claimsOf(now).expected) !== claimKey(claimsOf(before).expected)) return true;
  return !isDeepStrictEqual(uncomparedPart(now), uncomparedPart(before));
}

function uncomparedPart({ kind, expected }: Expectation): unknown {
  if (kind === 'gate') return expected.expectedReason;
  if (kind === 'uncertainty') return undefined;
  const { bucket, pathLength = null, path = null } = expected.expected;
  return [bucket, pathLength, path];
}
