import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { ValidSample } from '../dataset/sample.js';
import { listFunctions } from '../formats/coverage/js-functions.js';
import type { ToolOutput } from '../formats/format.js';
import { readToolOutput } from '../formats/index.js';
import type { Evidence } from '../model/analysis.js';
import { itemAt } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import { quote } from '../model/text.js';
import type { FunctionsIn } from '../reach/positions.js';
import { readLimited } from '../system/read-limited.js';
import { isFailure, type Failure } from './analyzer.js';
import type { AnalyzerEntry } from './entry.js';
import { folderWith } from './ready-made/ready-made.js';
import type { Staged } from './stage.js';
import { toEvidence, withNames } from './to-evidence.js';

/** What an analyzer that has ended well wrote about a sample. */
export async function readEvidence(
  entry: AnalyzerEntry,
  sample: ValidSample,
  staged: Staged,
): Promise<Evidence | Failure> {
  const { request, facts, manifest } = sample.labelled;
  const output = readOutput(entry, staged.output, manifest.language);
  if (isFailure(output)) return output;
  const functionsIn = functionLister(staged.sampleDir);
  const evidence = toEvidence(output, { request, facts, functionsIn }, entry);
  if (isFailure(evidence) || evidence.kind !== 'graph') return evidence;
  const committed = await sample.graph();
  return committed ? withNames(evidence, committed) : evidence;
}

function readOutput(
  { format = 'result', batch }: AnalyzerEntry,
  path: string,
  language: string,
): ToolOutput | Failure {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) {
    const place = batch ? 'the output of each item in REACH_BATCH' : 'the file that REACH_OUTPUT names';
    return {
      cause: 'wrote no output',
      fix: `Write the answer to ${place}. What the analyzer prints is only log.`,
    };
  }
  const { value, problems } = readToolOutput(
    format,
    path,
    readLimited(path, LIMITS.toolOutputBytes),
    language,
  );
  if (value) return value;
  const { code, line = 1, message, fix } = itemAt(problems, 0);
  const detail = message.replace(/\.$/, '');
  if (code === 'limit') return { cause: `wrote output past a limit. ${detail}`, fix };
  return {
    cause: `wrote output that is not in the format ${quote(format)}. Line ${String(line)}: ${detail}`,
    fix,
  };
}

function functionLister(sampleDir: string): FunctionsIn {
  const listed = new Map<string, string[]>();
  const list = (file: string): string[] => {
    try {
      const content = readLimited(
        join(folderWith(sampleDir, file) ?? sampleDir, file),
        LIMITS.writtenFileBytes,
      );
      if (!Buffer.isBuffer(content)) return [];
      return listFunctions(content.toString()).map(({ range }) => `${file}:${range}`);
    } catch {
      // The file is not in the sample, or is no JavaScript.
      return [];
    }
  };
  return (file) => listed.get(file) ?? listed.set(file, list(file)).get(file) ?? [];
}
