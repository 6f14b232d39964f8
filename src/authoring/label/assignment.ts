import { kindOf } from '../../dataset/change.js';
import { questionsOf, type Labelled, type UnsealedSample } from '../../dataset/sample.js';
import { itemAt } from '../../model/collections.js';
import { SIGNATURES } from '../../model/layout.js';
import { isError, type Parsed, type Problem } from '../../model/problem.js';
import { withoutLabels } from '../../review/opinions/withholding.js';
import { reviewSignatures, rulesFor } from '../../review/signatures/signature-rules.js';
import { annotatorsOf, opposingOpinions } from '../../signing/consensus.js';
import { opinionsInForce, questionDigest, readOpinions, type Opinion } from '../../signing/opinions.js';
import { sampleStatement, signaturesOf } from '../../signing/statement.js';
import type { Workspace } from '../../workspace/open.js';
import { readUnsealed } from '../../workspace/read.js';
import { confidenceWarnings } from '../confidence.js';
import { findSigner, type Signer } from '../sign/signer.js';
import { namedAtHead, signingContext, type SigningContext, type SigningItem } from '../sign/signing-plan.js';
import { versionAboveBase, type VersionAboveBase } from '../versions.js';
import { byTarget, type OwnAnswers } from './own-answers.js';

/** A valid sample or draft, put to one annotator. */
export interface Assignment {
  context: SigningContext;
  signer: Signer;
  versionFor: VersionAboveBase;
  sample: UnsealedSample;
  /** The sample as base has it. */
  base?: UnsealedSample;
  /** What the check would say of the sample as it is. */
  problems: Problem[];
  content: Labelled;
  question: string;
  /** Everybody's, oldest first. */
  opinions: readonly Opinion[];
}

/** The named samples, or what keeps one from being put to a person, in words that give no label away. */
export async function assignmentsOf(
  workspace: Workspace,
  keyFile: string | undefined,
): Promise<Parsed<Assignment[]>> {
  const changes = await readUnsealed(workspace, namedAtHead(workspace));
  const { roster, samples: reviews } = await reviewSignatures(workspace, changes);
  const context = await signingContext(workspace, roster);
  const refusals = [
    ...(roster.keyring.size === 0 ? roster.problems : []),
    ...reviews.flatMap(({ obstacles }) => obstacles.filter(({ code }) => code === 'roster')),
    ...changes.flatMap(({ latest }) => (questionsOf(latest) ? [] : withoutLabels(latest))),
  ].filter(isError);
  if (refusals.length > 0) return { problems: refusals };
  const signer = findSigner(context, keyFile, 'annotator');
  const versionFor = await versionAboveBase(workspace);
  const value = changes.flatMap(({ base, latest: sample }, at): Assignment[] => {
    const content = questionsOf(sample);
    if (!content) return [];
    const problems = [
      ...sample.problems,
      ...itemAt(reviews, at).obstacles,
      ...confidenceWarnings(sample, workspace.head.config),
    ];
    const [question, opinions] = [
      questionDigest(sample.contentDigests, content),
      readOpinions(sample, roster.keyring),
    ];
    return [{ context, signer, versionFor, sample, base, problems, content, question, opinions }];
  });
  return { value, problems: [] };
}

/** What the annotator has signed already. */
export function ownAnswers({ opinions, signer }: Assignment): OwnAnswers {
  const own = opinions.filter(({ annotator }) => annotator === signer.person.name);
  return byTarget([...opinionsInForce(own).values()].flat());
}

/** The approval of the sample, or of other content for it, such as labels that are not written yet. */
export function approvalOf({ context, base, opinions }: Assignment, sample: UnsealedSample): SigningItem {
  const kind = context.workspace.base ? kindOf(base, sample) : 'unchanged';
  const dissenters = kind === 'unchanged' ? undefined : annotatorsOf(opposingOpinions(sample, opinions));
  return {
    subject: sample,
    statement: sampleStatement('approve', sample),
    signatures: signaturesOf(sample),
    rules: { ...rulesFor({ base, latest: sample, kind }), dissenters },
    folder: `${sample.folder.path}/${SIGNATURES}`,
  };
}
