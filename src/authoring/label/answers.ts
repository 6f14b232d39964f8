import { existsSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import definition from '../../../schema/answers.schema.json';
import type { Labelled } from '../../dataset/sample.js';
import { suggester } from '../../dataset/suggester.js';
import { locate } from '../../json/positions.js';
import { readWrittenJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import { concatenated, groupBy } from '../../model/collections.js';
import type { Answers, GivenAnswer } from '../../model/generated/answers.js';
import { LIMITS } from '../../model/limits.js';
import type { Finding, Parsed } from '../../model/problem.js';
import { plural, quote } from '../../model/text.js';
import { readLimited, type Content } from '../../system/read-limited.js';
import { sha256 } from '../../system/sha256.js';
import { prettyJson, writeWhole } from '../../system/write-whole.js';
import { groupsOf, spellOut, type OwnAnswers } from './own-answers.js';

/** A sample that is put to a person, with what they have signed already. */
interface Asked {
  content: Labelled;
  earlier: OwnAnswers;
}

export interface AnswersFile {
  /** One for each sample that was asked about. */
  answers: OwnAnswers[];
  model?: string;
}

const schema = new Schema<Answers>(definition);

/** The file of `--answers`, as the answers for each sample. Those for the dataset's `otherIds` are passed over. */
export function parseAnswers(
  file: string,
  bytes: Content,
  asked: readonly Asked[],
  otherIds: ReadonlySet<string>,
): Parsed<AnswersFile> {
  const document = readWrittenJson(file, bytes, schema);
  if (!document.value || document.problems.length > 0) return { problems: document.problems };
  const { bySample, findings } = sortOut(document.value.targets, asked, otherIds);
  const answers = asked.map(({ content, earlier }) =>
    spellOut(content, bySample.get(content.manifest.sampleId) ?? [], earlier),
  );
  const missing = asked.flatMap(({ content, earlier }, at) =>
    unanswered(content, (symbolId) => earlier.has(symbolId) || answers[at]?.has(symbolId) === true),
  );
  const all = findings.concat(missing).slice(0, LIMITS.problemsOfOneKindInFile);
  return all.length > 0
    ? { problems: locate(document, all) }
    : { value: { answers, model: document.value.model }, problems: [] };
}

function sortOut(
  answers: readonly GivenAnswer[],
  asked: readonly Asked[],
  otherIds: ReadonlySet<string>,
): { bySample: Map<string, GivenAnswer[]>; findings: Finding[] } {
  const bySample = new Map(
    asked.map(({ content }): [string, GivenAnswer[]] => [content.manifest.sampleId, []]),
  );
  const subjects = concatenated(asked, ({ content: { manifest, truth } }) =>
    [
      ...truth.targets.map(({ symbolId }) => symbolId),
      ...new Set(manifest.vulnerabilities.map(({ vulnId }) => vulnId)),
    ].map((id) => ({ id, sampleId: manifest.sampleId })),
  );
  const owners = groupBy(subjects, ({ id }) => id);
  const suggest = suggester(new Set(owners.keys()));
  const seen = new Set<string>();
  const findings = answers.flatMap((answer, index): Finding[] => {
    const { sampleId, symbolId, vulnId, reachable, reasoning } = answer;
    const key = symbolId === undefined ? 'vulnId' : 'symbolId';
    const fault = (code: Finding['code'], field: string, message: string, fix: string): Finding[] => [
      { code, at: ['targets', index, field], message, fix },
    ];
    if (sampleId !== undefined && !bySample.has(sampleId))
      return otherIds.has(sampleId)
        ? []
        : fault(
            'schema',
            'sampleId',
            `There is no sample ${quote(sampleId)}.`,
            'Use the sampleId of its manifest.',
          );
    const id = symbolId ?? vulnId;
    if (id === undefined || (symbolId === undefined && reachable === true))
      return fault(
        'schema',
        'reachable',
        'The answer names no function.',
        'Give the symbolId of a target. A vulnId alone can only be answered false or null.',
      );
    const name = quote(id);
    const [owner, other] = (owners.get(id) ?? []).filter(
      (each) => (sampleId ?? each.sampleId) === each.sampleId,
    );
    if (!owner) {
      const message = `${name} is no ${symbolId === undefined ? 'vulnerability' : 'target'}${sampleId === undefined ? '' : ` of ${quote(sampleId)}`}.${owners.has(id) ? '' : suggest(id)}`;
      return fault('unknown-symbol', key, message, `Use a ${key} that the sample has.`);
    }
    if (other) {
      const message = `Both ${quote(owner.sampleId)} and ${quote(other.sampleId)} have ${name}, and the answer may differ.`;
      return fault('duplicate-target', key, message, 'Give an answer for each, with its sampleId.');
    }
    if (seen.size === seen.add(JSON.stringify(owner)).size)
      return fault('duplicate-target', key, `${name} is answered twice.`, 'Keep one answer.');
    bySample.get(owner.sampleId)?.push(answer);
    if (reasoning.trim() !== '') return [];
    return fault('schema', 'reasoning', `The answer for ${name} gives no reason.`, 'Say why, in words.');
  });
  return { bySample, findings };
}

function unanswered(content: Labelled, isAnswered: (symbolId: string) => boolean): Finding[] {
  const left = new Set(
    content.truth.targets.map(({ symbolId }) => symbolId).filter((symbolId) => !isAnswered(symbolId)),
  );
  const finding = (what: string, fix: string): Finding => ({
    code: 'schema',
    at: ['targets'],
    message: `There is no answer for ${what} in ${quote(content.manifest.sampleId)}.`,
    fix,
  });
  const groups = groupsOf(content)
    .filter(({ isLarge, targets }) => isLarge && targets.every(({ symbolId }) => left.has(symbolId)))
    .map(({ vulnId, targets }) => {
      for (const { symbolId } of targets) left.delete(symbolId);
      const fix =
        'Answer true for one that is reached. Or answer false for all, with vulnId in place of symbolId.';
      return finding(`the ${plural(targets.length, 'target')} of ${quote(vulnId)}`, fix);
    });
  return groups.concat(
    [...left].map((symbolId) =>
      finding(quote(symbolId), 'Add one. If you are unsure, set reachable to null.'),
    ),
  );
}

/** Answers that are given but not yet signed. They lie outside the repository, where nobody else will see them. */
export class UnsignedAnswers {
  private readonly file: string;

  constructor(annotator: string, sampleId: string, question: string) {
    const state = process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state');
    const name = sha256(JSON.stringify([annotator, sampleId, question]));
    this.file = join(state, 'reach-groundtruth', `${name}.json`);
  }

  read(): GivenAnswer[] {
    if (!existsSync(this.file)) return [];
    const content = readLimited(this.file, LIMITS.writtenFileBytes);
    return readWrittenJson(this.file, content, schema).value?.targets ?? [];
  }

  save(targets: readonly GivenAnswer[]): void {
    writeWhole(this.file, prettyJson({ targets }));
  }

  discard(): void {
    rmSync(this.file, { force: true });
  }
}
