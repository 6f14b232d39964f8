import { existsSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import definition from '../../../schema/answers.schema.json';
import { suggester } from '../../dataset/suggester.js';
import { locate } from '../../json/positions.js';
import { readWrittenJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import type { Answers } from '../../model/generated/answers.js';
import type { TargetOpinion } from '../../model/generated/opinion.js';
import { LIMITS } from '../../model/limits.js';
import type { Finding, Parsed } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { readLimited, type Content } from '../../system/read-limited.js';
import { sha256 } from '../../system/sha256.js';
import { prettyJson, writeWhole } from '../../system/write-whole.js';

/** A person's answers, by the id of the target. */
export type AnswerSheet = ReadonlyMap<string, TargetOpinion>;

const schema = new Schema<Answers>(definition);

export function sheetOf(answers: Iterable<TargetOpinion>): AnswerSheet {
  return new Map(
    [...answers].map(({ symbolId, reachable, reasoning }) => [
      symbolId,
      { symbolId, reachable, reasoning: reasoning.trim() },
    ]),
  );
}

/** The file of `--answers`. It may answer any of the targets, and must answer the required ones. */
export function parseAnswers(
  file: string,
  content: Content,
  targets: ReadonlySet<string>,
  required: readonly string[],
): Parsed<AnswerSheet> {
  const document = readWrittenJson(file, content, schema);
  if (!document.value || document.problems.length > 0) return { problems: document.problems };
  const sheet = sheetOf(document.value.targets);
  const unanswered = required
    .filter((symbolId) => !sheet.has(symbolId))
    .map((symbolId): Finding => ({
      code: 'schema',
      at: ['targets'],
      message: `There is no answer for ${quote(symbolId)}.`,
      fix: 'Add one. If you are unsure, set reachable to null.',
    }));
  const findings = [...faultsOf(document.value, targets), ...unanswered].slice(
    0,
    LIMITS.problemsOfOneKindInFile,
  );
  return findings.length > 0 ? { problems: locate(document, findings) } : { value: sheet, problems: [] };
}

function faultsOf(answers: Answers, targets: ReadonlySet<string>): Finding[] {
  const suggest = suggester(targets);
  const seen = new Set<string>();
  return answers.targets.flatMap(({ symbolId, reasoning }, index) => {
    const fault = (code: Finding['code'], key: string, message: string, fix: string): Finding[] => [
      { code, at: ['targets', index, key], message, fix },
    ];
    const name = quote(symbolId);
    if (!targets.has(symbolId))
      return fault(
        'unknown-symbol',
        'symbolId',
        `${name} is no target.${suggest(symbolId)}`,
        'Use the symbolId of a target.',
      );
    if (seen.size === seen.add(symbolId).size)
      return fault('duplicate-target', 'symbolId', `${name} is answered twice.`, 'Keep one answer.');
    if (reasoning.trim() !== '') return [];
    return fault('schema', 'reasoning', `The answer for ${name} gives no reason.`, 'Say why, in words.');
  });
}

/** Answers that are given but not yet signed. They lie outside the repository, where nobody else will see them. */
export class UnsignedAnswers {
  private readonly file: string;

  constructor(annotator: string, sampleId: string, question: string) {
    const state = process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state');
    const name = sha256(JSON.stringify([annotator, sampleId, question]));
    this.file = join(state, 'reach-groundtruth', `${name}.json`);
  }

  read(): TargetOpinion[] {
    if (!existsSync(this.file)) return [];
    const content = readLimited(this.file, LIMITS.writtenFileBytes);
    return readWrittenJson(this.file, content, schema).value?.targets ?? [];
  }

  save(sheet: AnswerSheet): void {
    writeWhole(this.file, prettyJson({ targets: [...sheet.values()] }));
  }

  discard(): void {
    rmSync(this.file, { force: true });
  }
}
