import type { Datasets, UnsealedChange } from '../../dataset/change.js';
import { nameOf, type Sample } from '../../dataset/sample.js';
import { concatenated, itemAt } from '../../model/collections.js';
import type { SignatureNeed } from '../../model/generated/report.js';
import { error, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { annotatorsOf, opposingOpinions } from '../../signing/consensus.js';
import { readOpinions } from '../../signing/opinions.js';
import { countQuorum, type Quorum, type Rules, type Signable } from '../../signing/quorum.js';
import { readRemovalRecords, type RemovalRecords } from '../../signing/removal-records.js';
import { sampleStatement, signaturesOf, type VerifiedSignature } from '../../signing/statement.js';
import { quorumProblems } from './quorum-problems.js';
import { placeOf, rosterEffects } from './roster-effects.js';
import { reviewRoster, type RosterReview } from './roster-rules.js';
import { readHistory, recordProblems, versionProblems, type PastVersions } from './version-rules.js';

export interface SignatureReview {
  problems: Problem[];
  roster: RosterReview;
  /** One for each change, in the same order. */
  samples: SampleReview[];
  /** What a new roster does to the samples. */
  effects: Problem[];
}

export interface SampleReview extends Signable {
  sample: Sample;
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
    changes.flatMap(({ head, kind }, at) =>
      head ? { sample: head, kind, signatures: itemAt(samples, at).signatures } : [],
    ),
  );
  return {
    problems: roster.problems.concat(
      concatenated(samples, ({ problems }) => problems),
      effects,
      recordProblems(history, removals),
    ),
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
  history: PastVersions,
): SampleReview {
  const { base, head, kind, latest: sample } = change;
  const action = head ? 'approve' : 'remove';
  const statement = sampleStatement(action, sample);
  const findDissenters = (): string[] =>
    head ? annotatorsOf(opposingOpinions(head, readOpinions(head, keyring))) : [];
  // An approval that is merged counts until the sample changes.
  const rules = { ...rulesFor(change), dissenters: kind === 'unchanged' ? undefined : findDissenters() };
  const count = (some: readonly VerifiedSignature[], retiredKeysCount = rules.retiredKeysCount): Quorum =>
    countQuorum(statement, some, keyring, { ...rules, retiredKeysCount });
  const signatures = head ? signaturesOf(head) : (removals.get(sample.sampleId) ?? []);
  const quorum = count(signatures);
  const problems: Problem[] = [];

  const isAudit = !base && kind === 'unchanged';
  const isTouched = !isAudit && base?.folder !== head?.folder;
  const atBase = isTouched && base && kind === 'unchanged' ? signaturesOf(base) : [];
  // An unchanged sample has to keep a quorum that it had, but not to gain one.
  const lacksQuorum = !quorum.met && (kind !== 'unchanged' || isAudit || count(atBase).met);
  if (lacksQuorum)
    problems.push(...quorumProblems(change, quorum, keyring, rules.dissenters ?? findDissenters()));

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
    problems.push(
      error({
        code: 'signatures-missing',
        ...placeOf(sample),
        file: signature.file,
        message,
        fix,
        remedy: 'delete',
      }),
    );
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
    sample,
    statement,
    signatures,
    rules,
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
