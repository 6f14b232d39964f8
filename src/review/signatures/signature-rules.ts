import type { Change, Datasets, UnsealedChange } from '../../dataset/change.js';
import { nameOf, type UnsealedSample } from '../../dataset/sample.js';
import { concatenated } from '../../model/collections.js';
import type { SignatureNeed } from '../../model/generated/report.js';
import { error, type Problem } from '../../model/problem.js';
import { plural, quote, shellWord } from '../../model/text.js';
import { countQuorum, describeSigners, type Quorum, type Rules } from '../../signing/quorum.js';
import { readRemovalRecords, type RemovalRecords } from '../../signing/removal-records.js';
import { sampleStatement, verifySignatures, type VerifiedSignature } from '../../signing/statement.js';
import { placeOf, rosterEffects, type Signed } from './roster-effects.js';
import { reviewRoster, type RosterReview } from './roster-rules.js';
import { readHistory, recordProblems, versionProblems, type History } from './version-rules.js';

export interface SignatureReview {
  problems: Problem[];
  needs: SignatureNeed[];
  signers: ReadonlyMap<Change, string[]>;
  roster: RosterReview;
  samples: SampleReview[];
  /** What a new roster does to the samples. */
  effects: Problem[];
}

export interface SampleReview extends Signed {
  signers: string[];
  /** Those of its problems that no signature can fix. */
  obstacles: Problem[];
  problems: Problem[];
  need?: SignatureNeed;
}

export async function reviewSignatures(
  sides: Datasets,
  changes: readonly UnsealedChange[],
): Promise<SignatureReview> {
  const changesSamples = changes.some(({ kind }) => kind !== 'unchanged');
  const [roster, removals, history] = await Promise.all([
    reviewRoster(sides, changesSamples),
    readRemovalRecords(sides.base && sides.head.dataset),
    readHistory(sides.base),
  ]);
  const samples = changes.map((change) => reviewSample(change, roster, removals, history));
  const effects = rosterEffects(
    sides,
    roster,
    samples.filter(({ change }) => change.head),
  );
  return {
    problems: roster.problems.concat(
      concatenated(samples, ({ problems }) => problems),
      effects,
      recordProblems(history, removals),
    ),
    needs: [roster.change, ...samples].flatMap((each) => each?.need ?? []),
    signers: new Map(samples.map(({ change, signers }) => [change, signers])),
    roster,
    samples,
    effects,
  };
}

/** How the signatures of a sample are counted. */
export function rulesFor(change: Pick<UnsealedChange, 'base' | 'latest' | 'kind'>): Rules {
  return { contested: needsSecurityReview(change), retiredKeysCount: change.kind === 'unchanged' };
}

/** Relabelling a contested sample must not spare it the third signature. */
function needsSecurityReview({
  base,
  latest,
  kind,
}: Pick<UnsealedChange, 'base' | 'latest' | 'kind'>): boolean {
  return [base, latest].some(
    (sample) => sample?.contested === true || (kind !== 'unchanged' && sample?.contestedIfChanged),
  );
}

function reviewSample(
  change: UnsealedChange,
  { keyring, selfEnrolled }: RosterReview,
  removals: RemovalRecords,
  history: History,
): SampleReview {
  const { base, head, kind, latest: sample } = change;
  const action = head ? 'approve' : 'remove';
  const rules = rulesFor(change);
  const count = (some: readonly VerifiedSignature[], retiredKeysCount = rules.retiredKeysCount): Quorum =>
    countQuorum(sampleStatement(action, sample), some, keyring, { ...rules, retiredKeysCount });
  const signatures = head ? verifySignatures(head.signatures) : (removals.get(sample.sampleId) ?? []);
  const quorum = count(signatures);
  const problems: Problem[] = [];

  const isAudit = !base && kind === 'unchanged';
  const isTouched = !isAudit && base?.folder !== head?.folder;
  const atBase = isTouched && base && kind === 'unchanged' ? verifySignatures(base.signatures) : [];
  // An unchanged sample has to keep a quorum that it had, but not to gain one.
  const lacksQuorum = !quorum.met && (kind !== 'unchanged' || isAudit || count(atBase).met);
  if (lacksQuorum) problems.push(...quorumProblems(sample, action, quorum));

  // Once merged, any signature by a retired key or role would count. So a change may add none.
  const isInherited = ({ key, role }: VerifiedSignature): boolean =>
    count(atBase.filter((each) => each.key.identity === key.identity && each.role === role)).signers.length >
    0;
  for (const signature of isTouched && head && !selfEnrolled && !lacksQuorum ? signatures : []) {
    const [name] = count([signature], true).signers;
    if (name === undefined || count([signature], false).signers.length > 0 || isInherited(signature))
      continue;
    const message = `The change adds a signature to ${quote(nameOf(sample))} that ${quote(name)} made with a retired key or role.`;
    const fix = `Delete ${quote(signature.file)}. Only the signatures that base already has still count.`;
    problems.push(error({ code: 'signatures-missing', ...placeOf(sample), message, fix }));
  }

  const tooLow = versionProblems(change, history);
  const obstacles = [...tooLow, ...(selfEnrolled ? unruledProblems(change) : [])];
  // Raising the version makes every signature stale.
  const { missingAnnotators: annotators, missingSecurity: security } = tooLow.length > 0 ? count([]) : quorum;
  const need =
    lacksQuorum || tooLow.length > 0
      ? ({ action, path: sample.folder.path, annotators, security } as const)
      : undefined;
  return {
    change,
    sample,
    signatures,
    signers: quorum.signers,
    obstacles,
    problems: [...problems, ...obstacles],
    need,
  };
}

function unruledProblems({ kind, latest: sample }: UnsealedChange): Problem[] {
  if (kind !== 'modified' && kind !== 'removed') return [];
  const message = `${quote(nameOf(sample))} is ${kind}, but base has no roster that could say who may do that.`;
  return [
    error({
      code: 'roster',
      ...placeOf(sample),
      message,
      fix: 'Merge the roster first, in a change of its own.',
    }),
  ];
}

function quorumProblems(sample: UnsealedSample, action: 'approve' | 'remove', quorum: Quorum): Problem[] {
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
