import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { nameOf } from '../../dataset/sample.js';
import { itemAt } from '../../model/collections.js';
import { answerOf, encodeOpinion, type Opinion } from '../../signing/opinions.js';
import { signPayloads } from '../../signing/ssh-keygen.js';
import { OPINIONS } from '../../signing/statement.js';
import { prettyJson, writeWhole } from '../../system/write-whole.js';
import { fileStemOf } from '../sign/signer.js';
import { ownAnswers, type Assignment } from './assignment.js';
import type { OwnAnswers } from './own-answers.js';

/** Signs the answers that are news, in a file of their own: an earlier opinion is never overwritten. */
export function storeOpinion(
  assignment: Assignment,
  answers: OwnAnswers,
  model: string | undefined,
): { file?: string; opinions: readonly Opinion[] } {
  const { context, signer, sample, content, question, opinions } = assignment;
  const { root } = context.workspace.place;
  const annotator = signer.person.name;
  const earlier = ownAnswers(assignment);
  const judged = new Set(
    opinions.filter((each) => each.annotator === annotator && each.isCurrent).map(({ symbolId }) => symbolId),
  );
  const given = content.truth.targets.flatMap(({ symbolId }) => answers.get(symbolId) ?? []);
  const news = new Set(given.filter((answer) => !isDeepStrictEqual(answer, earlier.get(answer.symbolId))));
  // An answer for a whole vulnerability is stored whole.
  const vulnIds = new Set([...news].flatMap(({ vulnId }) => vulnId ?? []));
  const targets = given
    .filter((answer) => news.has(answer) || (answer.vulnId !== undefined && vulnIds.has(answer.vulnId)))
    .map((answer) => (judged.has(answer.symbolId) ? { ...answer, revised: true } : answer));
  if (targets.length === 0) return { opinions };

  const fileOf = (number: number): string =>
    `${sample.folder.path}/${OPINIONS}${fileStemOf(signer.person)}.${String(number)}.json`;
  let sequence = (opinions.at(-1)?.sequence ?? 0) + 1;
  while (existsSync(resolve(root, fileOf(sequence)))) sequence++;
  const envelopes = signPayloads(
    [encodeOpinion(nameOf(sample), question, { sequence, model, targets })],
    signer,
  );
  writeWhole(resolve(root, fileOf(sequence)), prettyJson(itemAt(envelopes, 0)));
  const origin = { annotator, sequence, model, question, isCurrent: true, retired: false };
  const added = targets.map((target) => ({ ...target, ...origin, answer: answerOf(target, content.facts) }));
  return { file: fileOf(sequence), opinions: [...opinions, ...added] };
}
