import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { itemAt } from '../model/collections.js';
import { makeScratch } from '../system/cleanup.js';
import type { ShellRun } from '../system/shell.js';
import { prettyJson } from '../system/write-whole.js';
import { isFailure, type Failure, type Job, type Run } from './analyzer.js';
import type { Checkout } from './checkout.js';
import { readyMadeOf, type AnalyzerEntry } from './entry.js';
import { readEvidence } from './read-evidence.js';
import { stageSample, type Staged } from './stage.js';

const DEFAULT_TIMEOUT_SECONDS = 600;

/** Starts an entry's command once: for one sample, or for a batch. */
export async function runProcess(
  entry: AnalyzerEntry,
  checkout: Checkout,
  jobs: readonly Job[],
): Promise<Run[]> {
  const scratch = makeScratch();
  try {
    const laidOut: (Launch | Failure)[] = [];
    for (const [index, job] of jobs.entries())
      laidOut.push(await layOut(entry, job, join(scratch.path, String(index))));
    const launches = laidOut.filter((each): each is Launch => !isFailure(each));
    if (launches.length === 0) return laidOut.filter(isFailure).map((evidence) => ({ evidence, seconds: 0 }));
    const variables = entry.batch ? batchVariables(launches, scratch.path) : itemAt(launches, 0).variables;
    const { command, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, exitCodes } = entry;
    const startedAt = performance.now();
    const run = await checkout.run(command, variables, timeoutSeconds, exitCodes);
    const seconds = (performance.now() - startedAt) / 1000 / launches.length;
    run.endLeftovers();
    // Scratch names differ from run to run, and the report must not.
    const log = run.log.replaceAll(scratch.path, '<scratch>');
    const runs: Run[] = [];
    for (const [index, each] of laidOut.entries()) {
      if (isFailure(each)) {
        runs.push({ evidence: each, seconds: 0 });
        continue;
      }
      const evidence = failureOf(run) ?? (await readEvidence(entry, itemAt(jobs, index).sample, each.staged));
      runs.push({ evidence: isFailure(evidence) ? { ...evidence, log } : evidence, seconds });
    }
    return runs;
  } finally {
    scratch.remove();
  }
}

interface Launch {
  staged: Staged;
  variables: Record<string, string>;
}

async function layOut(entry: AnalyzerEntry, job: Job, folder: string): Promise<Launch | Failure> {
  const staged = await stageSample(job, folder, entry.runtimeFacts === true);
  job.program?.release();
  if (isFailure(staged)) return staged;
  const { sampleDir, output } = staged;
  const { request, manifest } = job.sample.labelled;
  const own = readyMadeOf(entry)?.launch({
    sampleDir,
    request,
    language: manifest.language,
    entry: manifest.program?.entry,
  });
  if (own && isFailure(own)) return own;
  return {
    staged,
    variables: {
      ...own?.variables,
      REACH_SAMPLE_DIR: sampleDir,
      REACH_REQUEST: staged.request,
      REACH_OUTPUT: output,
    },
  };
}

function batchVariables(launches: Launch[], folder: string): Record<string, string> {
  const path = join(folder, 'batch.json');
  writeFileSync(path, prettyJson(launches.map(({ staged }) => staged)));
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
