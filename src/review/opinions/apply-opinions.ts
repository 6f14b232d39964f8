import type { Change, UnsealedChange } from '../../dataset/change.js';
import { nameOf, withheldSample } from '../../dataset/sample.js';
import { concatenated, itemAt } from '../../model/collections.js';
import type { SignatureNeed } from '../../model/generated/report.js';
import type { Problem, ProblemCode } from '../../model/problem.js';
import type { SampleReview, SignatureReview } from '../signatures/signature-rules.js';
import { lostOpinions } from './lost-opinions.js';
import { reviewOpinions } from './opinion-rules.js';

/** The changes, as far as a run may know them, and what people have said of them. */
export interface Reviewed {
  changes: readonly Change[];
  signatures?: SignatureReview & { needs: SignatureNeed[]; signers: ReadonlyMap<Change, string[]> };
  /** Warnings of opinions that differ, or that the change deletes. */
  disagreements: Problem[];
}

// To ask for a signature would send people to see the labels, and the third signature tells of an X.
const PREMATURE: readonly ProblemCode[] = [
  'signatures-missing',
  'security-review-missing',
  'version-not-raised',
];

/** Takes the labels out of each sample that is withheld, so that no later step can score or publish them. */
export function applyOpinions(
  loaded: readonly UnsealedChange[],
  signatures: SignatureReview,
): Required<Reviewed> {
  const { roster } = signatures;
  const reviews = loaded.map((change, at) => {
    const review = itemAt(signatures.samples, at);
    const { isWithheld, waiting, warnings = [] } = reviewOpinions(change, roster, review.signers.length > 1);
    const disagreements = [...warnings, ...lostOpinions(change, roster.keyring)];
    if (!waiting) return { change, review, disagreements };
    const latest = isWithheld
      ? withheldSample(change.latest, waiting)
      : { ...change.latest, problems: waiting };
    // Base's copy may hold the very same labels.
    const sealed: Change = { kind: change.kind, head: change.head && latest, latest };
    // A sample that base has as it is fails nothing by waiting, so there the signatures' problems must stand.
    const failsAnyway = change.head !== undefined && !(change.base && change.kind === 'unchanged');
    // Who has signed, and whether it is contested, would tell who agrees with a label.
    const blank: SampleReview = failsAnyway
      ? {
          ...review,
          sample: latest,
          signers: [],
          signatures: [],
          problems: [],
          need: undefined,
          rules: { contested: false, retiredKeysCount: false },
        }
      : { ...review, sample: latest, signers: [] };
    return { change: sealed, review: blank, disagreements, failsAnyway };
  });
  const failing = new Set<string | undefined>(
    reviews.flatMap(({ change, failsAnyway }) => (failsAnyway ? nameOf(change.latest) : [])),
  );
  const samples = reviews.map(({ review }) => review);
  return {
    changes: reviews.map(({ change }) => change),
    signatures: {
      ...signatures,
      problems: signatures.problems.filter(
        ({ code, sampleId }) => !(failing.has(sampleId) && PREMATURE.includes(code)),
      ),
      needs: [roster.change, ...samples].flatMap((each) => each?.need ?? []),
      signers: new Map(reviews.map(({ change, review }) => [change, review.signers])),
      samples,
    },
    disagreements: concatenated(reviews, ({ disagreements }) => disagreements),
  };
}
