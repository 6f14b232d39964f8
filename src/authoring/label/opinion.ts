import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { nameOf, questionsOf, type Labelled, type UnsealedSample } from '../../dataset/sample.js';
import { itemAt } from '../../model/collections.js';
import {
  encodeOpinion,
  OPINIONS,
  questionDigest,
  readOpinions,
  standingOpinions,
  type Opinion,
} from '../../signing/opinions.js';
import { signPayloads } from '../../signing/ssh-keygen.js';
import { prettyJson, writeWhole } from '../../system/write-whole.js';
import { fileStemOf, type Signer } from '../sign/signer.js';
import type { SigningPlan } from '../sign/signing-plan.js';
import { versionAboveBase, type VersionAboveBase } from '../versions.js';
import { sheetOf, type AnswerSheet } from './answers.js';

/** A valid sample or draft, put to one annotator. */
export interface Assignment {
  plan: SigningPlan;
  signer: Signer;
  versionFor: VersionAboveBase;
  sample: UnsealedSample;
  content: Labelled;
  question: string;
  /** Everybody's, oldest first. */
  opinions: readonly Opinion[];
}

export async function assignmentsOf(plan: SigningPlan, signer: Signer): Promise<Assignment[]> {
  const versionFor = await versionAboveBase(plan.workspace);
  return plan.items.flatMap(({ sample }) => {
    const content = sample && questionsOf(sample);
    if (!sample || !content) return [];
    const question = questionDigest(sample.contentDigests, content);
    return {
      plan,
      signer,
      versionFor,
      sample,
      content,
      question,
      opinions: readOpinions(sample, plan.roster.keys),
    };
  });
}

/** What the annotator has signed already. */
export function ownAnswers({ opinions, question, signer }: Assignment): AnswerSheet {
  const own = opinions.filter(({ annotator }) => annotator === signer.person.name);
  return sheetOf([...standingOpinions(own, question).values()].flat());
}

/** Signs the answers that are news, in a file of their own: an earlier opinion is never overwritten. */
export function storeOpinion(
  assignment: Assignment,
  sheet: AnswerSheet,
): { file?: string; opinions: readonly Opinion[] } {
  const { plan, signer, sample, content, question, opinions } = assignment;
  const annotator = signer.person.name;
  const earlier = ownAnswers(assignment);
  const judged = new Set(
    opinions
      .filter((each) => each.annotator === annotator && each.question === question)
      .map(({ symbolId }) => symbolId),
  );
  const targets = content.truth.targets
    .flatMap(({ symbolId }) => sheet.get(symbolId) ?? [])
    .filter((answer) => !isDeepStrictEqual(answer, earlier.get(answer.symbolId)))
    .map((answer) => (judged.has(answer.symbolId) ? { ...answer, revised: true } : answer));
  if (targets.length === 0) return { opinions };

  const fileOf = (number: number): string =>
    `${sample.folder.path}/${OPINIONS}${fileStemOf(signer.person)}.${String(number)}.json`;
  let sequence = (opinions.at(-1)?.sequence ?? 0) + 1;
  while (existsSync(resolve(plan.place.root, fileOf(sequence)))) sequence++;
  const envelopes = signPayloads([encodeOpinion(nameOf(sample), question, { sequence, targets })], signer);
  writeWhole(resolve(plan.place.root, fileOf(sequence)), prettyJson(itemAt(envelopes, 0)));
  const added = targets.map((target) => ({ ...target, annotator, sequence, question, retired: false }));
  return { file: fileOf(sequence), opinions: [...opinions, ...added] };
}
