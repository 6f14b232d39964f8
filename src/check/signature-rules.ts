import { nameOf, type Sample } from '../dataset/sample.js';
import type { SignatureNeed } from '../model/generated/report.js';
import { GROUND_TRUTH } from '../model/layout.js';
import { error, warning, type Problem } from '../model/problem.js';
import { plural, quote, shellWord } from '../model/text.js';
import { countQuorum, describeSigners, type Quorum } from '../signing/quorum.js';
import { readRemovalRecords, type RemovalRecords } from '../signing/removal-records.js';
import type { Keyring } from '../signing/roster.js';
import { verifySignatures, sampleStatement } from '../signing/statement.js';
import type { Case } from './cases.js';
import { reviewRoster, type RosterReview } from './roster-rules.js';
import type { Sides } from './sides.js';
import { historyProblems } from './version-rules.js';

export interface SignatureReview {
  problems: Problem[];
  needs: SignatureNeed[];
  signers: Map<Case, string[]>;
}

export async function reviewSignatures(sides: Sides, cases: readonly Case[]): Promise<SignatureReview> {
  const changesSamples = cases.some(({ change }) => change !== 'unchanged');
  const [roster, removals] = await Promise.all([
    reviewRoster(sides, changesSamples),
    readRemovalRecords(sides.base && sides.head.dataset),
  ]);
  const review: SignatureReview = {
    problems: [...roster.problems],
    needs: [...roster.needs],
    signers: new Map(),
  };
  for (const each of cases) reviewCase(each, roster, removals, review);
  return { ...review, problems: review.problems.concat(await historyProblems(sides, cases, removals)) };
}

function reviewCase(
  each: Case,
  roster: RosterReview,
  removals: RemovalRecords,
  review: SignatureReview,
): void {
  const { base, head, change, touched } = each;
  const { sample } = each.latest;
  const action = head ? 'approve' : 'remove';
  const statement = sampleStatement(action, sample);
  const signatures = head ? verifySignatures(sample.signatures) : (removals.get(sample.sampleId) ?? []);
  // Relabelling a contested sample must not spare it the third signature.
  const contested = sample.contested || base?.sample.contested === true;
  const rules = { contested, retiredKeysCount: change === 'unchanged' };
  const quorum = countQuorum(statement, signatures, roster.keyring, rules);
  review.signers.set(each, quorum.signers);

  // An unchanged sample has to keep a quorum that it had, but not to gain one.
  const needsQuorum =
    change !== 'unchanged' ||
    !base ||
    (touched && countQuorum(statement, verifySignatures(base.sample.signatures), roster.keyring, rules).met);
  if (needsQuorum && !quorum.met) {
    review.problems.push(...quorumProblems(sample, action, quorum));
    const { missingAnnotators: annotators, missingSecurity: security } = quorum;
    review.needs.push({ action, path: sample.folder.path, annotators, security });
  }
  if (roster.selfEnrolled && (change === 'modified' || change === 'removed')) {
    const message = `${quote(nameOf(sample))} is ${change}, but base has no roster that could say who may do that.`;
    review.problems.push(
      error({
        code: 'roster',
        ...placeOf(sample),
        message,
        fix: 'Merge the roster first, in a change of its own.',
      }),
    );
  }
  const holdsUnder = (keyring: Keyring): boolean =>
    countQuorum(statement, signatures, keyring, { contested: sample.contested, retiredKeysCount: true }).met;
  if (head && roster.nextKeyring && holdsUnder(roster.keyring) && !holdsUnder(roster.nextKeyring)) {
    const message = `${quote(nameOf(sample))} loses its quorum under the new roster.`;
    const fix = 'Have it signed again, or list the key under retiredKeys if it is still trusted.';
    review.problems.push(warning({ code: 'signatures-missing', ...placeOf(sample), message, fix }));
  }
}

function placeOf(sample: Sample): Pick<Problem, 'file' | 'line' | 'sampleId'> {
  return { file: `${sample.folder.path}/${GROUND_TRUTH}`, line: 1, sampleId: nameOf(sample) };
}

function quorumProblems(sample: Sample, action: 'approve' | 'remove', quorum: Quorum): Problem[] {
  const what = `${action === 'remove' ? 'Removing ' : ''}${quote(nameOf(sample))}`;
  const command = (flags: string): string =>
    quote(
      `reach-groundtruth sign ${flags}${action === 'remove' ? '--remove ' : ''}${shellWord(sample.folder.path)}`,
    );
  const problems: Problem[] = [];
  if (quorum.missingAnnotators > 0) {
    const message = `${what} needs ${plural(quorum.missingAnnotators, 'more annotator')}. ${describeSigners(quorum)}`;
    const fix = `An annotator who agrees runs ${command('')} and commits the signature.`;
    problems.push(error({ code: 'signatures-missing', ...placeOf(sample), message, fix }));
  }
  if (quorum.missingSecurity) {
    const message = `${what} needs a third person, for security, since the sample is or was contested. ${describeSigners(quorum)}`;
    const fix = `Somebody with the security role runs ${command('--role security ')} and commits the signature.`;
    problems.push(error({ code: 'security-review-missing', ...placeOf(sample), message, fix }));
  }
  return problems;
}
