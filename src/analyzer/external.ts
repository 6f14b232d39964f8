import { lstatSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pMap, { pMapIterable } from 'p-map';
import type { ValidSample } from '../dataset/sample.js';
import { FINDINGS_READERS } from '../formats/findings/index.js';
import type { Evidence } from '../model/analysis.js';
import { itemAt } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import { quote } from '../model/text.js';
import { makeScratch } from '../system/cleanup.js';
import { readLimited } from '../system/read-limited.js';
import type { ShellRun } from '../system/shell.js';
import { prettyJson } from '../system/write-whole.js';
import { isFailure, type Analyzer, type Failure, type Run } from './analyzer.js';
import type { Checkout } from './checkout.js';
import { takesLanguage } from './config.js';
import type { AnalyzerEntry } from './entry.js';
import { fingerprintOf, watchFiles, type FileStates } from './fingerprint.js';
import { stageSample, type Staged } from './stage.js';
import { toEvidence, withNames } from './to-evidence.js';

const DEFAULT_TIMEOUT_SECONDS = 600;

export function externalAnalyzer(entry: AnalyzerEntry, checkout: Checkout, files?: FileStates): Analyzer {
  return {
    name: entry.name,
    external: true,
    required: false,
    getsRuntimeFacts: entry.runtimeFacts === true,
    answers: (entry.format ?? 'result') in FINDINGS_READERS ? 'vulnerabilities' : 'targets',
    fingerprint: files && fingerprintOf(entry, files),
    accepts: ({ language }) => takesLanguage(entry, language),
    async watch() {
      await checkout.setUp(entry, files);
      return watchFiles(await checkout.folder(), files ?? new Map());
    },
    async *run(samples, jobs) {
      const failure = await checkout.setUp(entry, files);
      if (failure) {
        for (const sample of samples) yield [sample, { evidence: failure, seconds: 0 }];
        return;
      }
      const processes = entry.batch ? [samples] : samples.map((sample) => [sample]);
      const options = { concurrency: jobs, backpressure: Infinity };
      for await (const runs of pMapIterable(processes, (its) => runProcess(entry, checkout, its), options))
        yield* runs;
    },
  };
}

async function runProcess(
  entry: AnalyzerEntry,
  checkout: Checkout,
  samples: readonly ValidSample[],
): Promise<[ValidSample, Run][]> {
  const scratch = makeScratch();
  try {
    const stage = (sample: ValidSample, index: number): Promise<Staged> =>
      stageSample(sample, join(scratch.path, String(index)));
    const staged = await pMap(samples, stage, { concurrency: 4 });
    const variables = entry.batch ? batchVariables(staged, scratch.path) : sampleVariables(itemAt(staged, 0));
    const { command, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, exitCodes } = entry;
    const startedAt = performance.now();
    const run = await checkout.run(command, variables, timeoutSeconds, exitCodes);
    const seconds = (performance.now() - startedAt) / 1000 / samples.length;
    run.endLeftovers();
    // Scratch names differ from run to run, and the report must not.
    const log = run.log.replaceAll(scratch.path, '<scratch>');
    const runs: [ValidSample, Run][] = [];
    for (const [index, sample] of samples.entries()) {
      const evidence = failureOf(run) ?? (await readEvidence(entry, sample, itemAt(staged, index).output));
      runs.push([sample, { evidence: isFailure(evidence) ? { ...evidence, log } : evidence, seconds }]);
    }
    return runs;
  } finally {
    scratch.remove();
  }
}

function sampleVariables({ sampleDir, request, output }: Staged): Record<string, string> {
  return { REACH_SAMPLE_DIR: sampleDir, REACH_REQUEST: request, REACH_OUTPUT: output };
}

function batchVariables(staged: Staged[], folder: string): Record<string, string> {
  const path = join(folder, 'batch.json');
  writeFileSync(path, prettyJson(staged));
  return { REACH_BATCH: path };
}

function failureOf({ failure: cause, timedOut }: ShellRun): Failure | undefined {
  if (cause === undefined) return undefined;
  return {
    cause,
    fix: timedOut
      ? 'Raise timeoutSeconds in analyzers.json, or fix the hang.'
      : 'Fix the analyzer or its command. If an exit code means success, list it in exitCodes.',
  };
}

async function readEvidence(
  entry: AnalyzerEntry,
  sample: ValidSample,
  path: string,
): Promise<Evidence | Failure> {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) {
    const place = entry.batch ? 'the output of each item in REACH_BATCH' : 'the file that REACH_OUTPUT names';
    return {
      cause: 'wrote no output',
      fix: `Write the answer to ${place}. What the analyzer prints is only log.`,
    };
  }
  const { format = 'result' } = entry;
  // Loaded on use, so that a dataset of committed graphs pays for no reader.
  const { readToolOutput } = await import(/* webpackMode: "eager" */ '../formats/index.js');
  const content = readLimited(path, LIMITS.toolOutputBytes);
  const { value: output, problems } = readToolOutput(
    format,
    path,
    content,
    sample.labelled.manifest.language,
  );
  if (output) {
    const evidence = toEvidence(output, sample.labelled, entry);
    if (isFailure(evidence) || evidence.kind !== 'graph') return evidence;
    const committed = await sample.graph();
    return committed ? withNames(evidence, committed) : evidence;
  }
  const { code, line = 1, message, fix } = itemAt(problems, 0);
  const detail = message.replace(/\.$/, '');
  if (code === 'limit') return { cause: `wrote output past a limit. ${detail}`, fix };
  return {
    cause: `wrote output that is not in the format ${quote(format)}. Line ${String(line)}: ${detail}`,
    fix,
  };
}
