import type { Change, UnsealedChange } from '../../dataset/change.js';
import { nameOf, withheldSample } from '../../dataset/sample.js';
import type { Problem, ProblemCode } from '../../model/problem.js';
import type { SignatureReview } from '../signatures/signature-rules.js';
import { lostOpinions } from './lost-opinions.js';
import { reviewOpinions } from './opinion-rules.js';

/** The changes, as far as a run may know them, and what people have said of them. */
export interface Reviewed {
  changes: readonly Change[];
  signatures?: SignatureReview;
  /** Warnings of opinions that differ, or that the change deletes. */
  disagreements: Problem[];
}

// To ask for a signature would send people to see the labels, and the third signature tells of an X.
const PREMATURE: readonly ProblemCode[] = [
  'signatures-missing',
  'security-review-missing',
  'version-not-raised',
];

/** Takes the labels out of each sample that waits for opinions, so that no later step can score or publish them. */
export function applyOpinions(
  loaded: readonly UnsealedChange[],
  signatures: SignatureReview,
): Required<Reviewed> {
  const unapproved = new Set(signatures.needs.map(({ path }) => path));
  const reviews = loaded.map((change) => {
    const approval = {
      signers: signatures.signers.get(change) ?? [],
      hasQuorum: !unapproved.has(change.latest.folder.path),
    };
    return { change, ...reviewOpinions(change, signatures.roster, approval) };
  });
  const changes = reviews.map(({ change, withheld, problems }): Change => {
    if (!withheld) return change;
    const head = withheldSample(change.latest, problems);
    // Base's copy may hold the very same labels.
    return { kind: change.kind, head, latest: head };
  });
  // A draft that base already has fails nothing, so there the signatures' problems must stand.
  const failing = reviews.flatMap(({ change, withheld }) =>
    withheld && !(change.base && change.kind === 'unchanged') ? change : [],
  );
  const ids = new Set<string | undefined>(failing.map(({ latest }) => nameOf(latest)));
  const paths = new Set(failing.map(({ latest }) => latest.folder.path));
  return {
    changes,
    signatures: {
      ...signatures,
      problems: signatures.problems.filter(
        ({ code, sampleId }) => !(ids.has(sampleId) && PREMATURE.includes(code)),
      ),
      needs: signatures.needs.filter(({ action, path }) => action !== 'approve' || !paths.has(path)),
    },
    disagreements: reviews.flatMap(({ change, withheld, problems }) => [
      ...(withheld ? [] : problems),
      ...lostOpinions(change, signatures.roster.keyring),
    ]),
  };
}
