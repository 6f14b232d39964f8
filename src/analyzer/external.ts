import { lstatSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pMap from 'p-map';
import { requestOf, type Labelled, type Sample } from '../dataset/sample.js';
import { readToolOutput } from '../formats/index.js';
import { groupBy, itemAt } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import { quote } from '../model/text.js';
import { openLfsStore } from '../snapshot/lfs.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { makeScratch } from '../system/cleanup.js';
import { readLimited } from '../system/read-limited.js';
import { prettyJson } from '../system/write-whole.js';
import type { Analysis } from './built-in.js';
import { cacheKey, type AnswerCache } from './cache.js';
import type { Analyzer } from './config.js';
import { interpret, isFailure, type Failure } from './interpret.js';
import { runShell, type ShellRun } from './shell.js';
import { stageSample, type FindLfsObject, type Staged } from './stage.js';
import type { Workplace } from './workplace.js';

export interface Job {
  sample: Sample;
  labelled: Labelled;
  analyzer: Analyzer;
  workplace: Workplace;
  settle: (result: Analysis | Failure) => void;
}

export interface Running {
  snapshot: Snapshot;
  jobs: number;
  cache?: AnswerCache;
  onProgress: (done: number, total: number) => void;
}

const DEFAULT_TIMEOUT_SECONDS = 600;

/** Answers one side's jobs from the cache, and the rest by running their analyzers. */
export async function runJobs(
  jobs: readonly Job[],
  { snapshot, cache, onProgress, ...running }: Running,
): Promise<void> {
  const hasPointers = jobs.some(({ sample }) => sample.pointers.length > 0);
  const findLfsObject: FindLfsObject = hasPointers ? await openLfsStore(snapshot.root) : () => undefined;
  const keyOf = ({ sample, analyzer }: Job): string =>
    cacheKey(
      sample,
      analyzer,
      sample.pointers.filter((name) => !findLfsObject(sample.digests.get(name) ?? '')),
    );
  const open = jobs.filter((job) => {
    const cached = cache?.read(keyOf(job));
    if (cached) job.settle(cached);
    return !cached;
  });
  if (open.length === 0) return;

  let done = 0;
  onProgress(done, open.length);
  const finish = (job: Job, result: Analysis | Failure): void => {
    if (!isFailure(result)) cache?.write(keyOf(job), result);
    job.settle(result);
    onProgress(++done, open.length);
  };
  const processes: [Job, ...Job[]][] = [];
  // Setups run one after another, and before any command, since they may share folders.
  for (const [analyzer, its] of groupBy(open, (job) => job.analyzer)) {
    const failure = await its[0].workplace.setUp(analyzer);
    if (failure) for (const job of its) finish(job, failure);
    else if (analyzer.batch) processes.push(its);
    else for (const job of its) processes.push([job]);
  }
  await pMap(processes, (its) => runProcess(its, snapshot, findLfsObject, finish), {
    concurrency: running.jobs,
  });
}

async function runProcess(
  jobs: [Job, ...Job[]],
  snapshot: Snapshot,
  findLfsObject: FindLfsObject,
  finish: (job: Job, result: Analysis | Failure) => void,
): Promise<void> {
  const { analyzer, workplace } = jobs[0];
  const scratch = makeScratch();
  try {
    const stage = ({ sample, labelled }: Job, index: number): Promise<Staged> =>
      stageSample(snapshot, sample, labelled, join(scratch.path, String(index)), findLfsObject);
    const staged = await pMap(jobs, stage, { concurrency: 4 });
    const variables = analyzer.batch
      ? batchVariables(staged, scratch.path)
      : sampleVariables(itemAt(staged, 0));
    const seconds = analyzer.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
    const run = await runShell(analyzer.command, await workplace.folder(), variables, seconds);
    run.endLeftovers();
    // Scratch names differ from run to run, and the report must not.
    const log = run.log.replaceAll(scratch.path, '<scratch>').replaceAll(await workplace.folder(), '.');
    jobs.forEach((job, index) => {
      const result = failureOf(run) ?? readAnswer(job, itemAt(staged, index).output);
      finish(job, isFailure(result) ? { ...result, log } : result);
    });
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
      ? 'Raise timeoutSeconds in analyzers.json, or mend the hang.'
      : 'Mend the analyzer or its command.',
  };
}

function readAnswer({ analyzer, labelled }: Job, path: string): Analysis | Failure {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) {
    const place = analyzer.batch
      ? 'the output of each item in REACH_BATCH'
      : 'the file that REACH_OUTPUT names';
    return {
      cause: 'wrote no output',
      fix: `Write the answer to ${place}. What the analyzer prints is only log.`,
    };
  }
  const { format = 'result' } = analyzer;
  const content = readLimited(path, LIMITS.toolOutputBytes);
  const { value: output, problems } = readToolOutput(format, path, content, labelled.manifest.language);
  if (output) return interpret(output, requestOf(labelled.truth), labelled.facts, analyzer.omitsUnreachable);
  const { code, line = 1, message, fix } = itemAt(problems, 0);
  const detail = message.replace(/\.$/, '');
  if (code === 'limit') return { cause: `wrote output past a limit. ${detail}`, fix };
  return {
    cause: `wrote output that is not in the format ${quote(format)}. Line ${String(line)}: ${detail}`,
    fix: 'Mend the output, or name its format in analyzers.json.',
  };
}
