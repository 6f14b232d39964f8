import { resolve } from 'node:path';
import { isFailure } from '../analyzer/analyzer.js';
import { toEvidence } from '../analyzer/to-evidence.js';
import { isValid } from '../dataset/sample.js';
import { toAnswer } from '../evaluate/to-answer.js';
import { readResult } from '../formats/result.js';
import type { Answer, Evidence, Request as Questions, RuntimeFacts } from '../model/analysis.js';
import type { GroundTruth } from '../model/generated/ground-truth.js';
import type { Manifest } from '../model/generated/manifest.js';
import type { Problem } from '../model/generated/report.js';
import type { AnalyzerResult } from '../model/generated/result.js';
import { CannotRun, isError } from '../model/problem.js';
import { quote } from '../model/text.js';
import { searchGraph } from '../reach/graph-evidence.js';
import { compare as compareAnswer, type Outcome } from '../scoring/compare.js';
import { open } from '../workspace/open.js';
import { findPlace, type Place } from '../workspace/place.js';
import { readUnsealed, samplesOf } from '../workspace/read.js';
import { datasetRefusals } from '../workspace/refusals.js';

export type { Answer } from '../model/analysis.js';
export type { GroundTruth, LatticeState } from '../model/generated/ground-truth.js';
export type { Manifest } from '../model/generated/manifest.js';
export type { Metrics, Problem, Report } from '../model/generated/report.js';
export type { AnalyzerResult } from '../model/generated/result.js';
export { join, meet } from '../reach/lattice.js';
export type { Outcome } from '../scoring/compare.js';
export { metrics } from '../scoring/metrics.js';

/** All that an analyzer is told about a sample. One that you write yourself needs no `vulnerabilities`. */
export type Request = Omit<Questions, 'vulnerabilities'> & Partial<Pick<Questions, 'vulnerabilities'>>;

/** A valid sample. */
export interface Sample {
  sampleId: string;
  /** Its folder, absolute. */
  path: string;
  manifest: Manifest;
  groundTruth: GroundTruth;
  /** The questions without the labels, for your analyzer. */
  request: Request;
  /** The hits of its targets, and of every function that ran. Absent where the sample has no runtime evidence. */
  runtimeFacts?: RuntimeFacts;
}

/** Problems name absolute files, but an analyzer's `paths` count from the repository root. */
function placeOf(folder: string): Place {
  return { ...findPlace(process.cwd(), folder), dataset: resolve(folder).replaceAll('\\', '/') };
}

/** Reads and validates a dataset. An invalid sample is not among `samples`, so assert on `problems` too. */
export async function loadDataset(folder: string): Promise<{ samples: Sample[]; problems: Problem[] }> {
  const workspace = await open(placeOf(folder), { view: 'disk' });
  const refusals = datasetRefusals(workspace);
  if (refusals.length > 0) return { samples: [], problems: refusals };
  const { dataset, config } = workspace.head;
  const all = samplesOf(await readUnsealed(workspace));
  const samples = all
    .filter(isValid)
    .map(({ folder: { path }, labelled: { manifest, truth, request, facts } }) => {
      return { sampleId: truth.sampleId, path, manifest, groundTruth: truth, request, runtimeFacts: facts };
    });
  return {
    samples,
    problems: [...dataset.problems, ...config.problems, ...all.flatMap(({ problems }) => problems)],
  };
}

/** The built-in analyzer's answer; or, given your analyzer's result, that result completed as the check would. */
export async function analyze(sample: Sample, result?: AnalyzerResult): Promise<Answer> {
  // The caller may have changed the questions or the facts.
  const request = { ...sample.request, vulnerabilities: sample.request.vulnerabilities ?? [] };
  const evidence = result
    ? evidenceOfResult(sample, request, result)
    : await evidenceOfGraph(sample, request);
  return toAnswer(request, evidence, sample.runtimeFacts, Boolean(result));
}

async function evidenceOfGraph(sample: Sample, request: Questions): Promise<Evidence> {
  const workspace = await open({ ...placeOf(sample.path), isSample: true }, { view: 'disk' });
  const [loaded] = samplesOf(await readUnsealed(workspace));
  const graph = isValid(loaded) ? await loaded.graph() : undefined;
  if (graph) return searchGraph(graph, request, sample.runtimeFacts);
  const problem = loaded?.problems.find(isError);
  throw new CannotRun(
    `${quote(sample.sampleId)} cannot be analyzed. ${problem?.message ?? ''}`,
    problem?.fix ?? '',
  );
}

function evidenceOfResult(
  { sampleId, manifest }: Sample,
  request: Questions,
  result: AnalyzerResult,
): Evidence {
  const { value, problems } = readResult({ file: 'result', text: JSON.stringify(result) }, manifest.language);
  if (!value)
    throw new CannotRun(
      `The result for ${quote(sampleId)} is not valid. ${problems[0]?.message ?? ''}`,
      problems[0]?.fix ?? '',
    );
  const evidence = toEvidence(value, { request });
  if (isFailure(evidence))
    throw new CannotRun(`On ${quote(sampleId)}, the analyzer ${evidence.cause}.`, evidence.fix);
  return evidence;
}

/** Compares an answer with the sample's labels. */
export function compare(sample: Sample, answer: Answer): Outcome {
  return compareAnswer(sample.groundTruth, answer, sample.runtimeFacts !== undefined);
}
