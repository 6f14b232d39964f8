import { resolve } from 'node:path';
import { analyzeGraph } from '../analyzer/built-in.js';
import { needsGraph, readAnalyzers } from '../analyzer/config.js';
import { interpret, isFailure } from '../analyzer/interpret.js';
import { datasetRefusals } from '../check/validity.js';
import { discover } from '../dataset/discover.js';
import { findRivals, withRival } from '../dataset/duplicate-ids.js';
import { loadSamples } from '../dataset/load.js';
import { requestOf, type Sample as Loaded } from '../dataset/sample.js';
import { readResult } from '../formats/result.js';
import type { Answer, Request, RuntimeFacts } from '../model/analysis.js';
import type { GroundTruth } from '../model/generated/ground-truth.js';
import type { Manifest } from '../model/generated/manifest.js';
import type { Problem } from '../model/generated/report.js';
import type { AnalyzerResult } from '../model/generated/result.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import { compare as compareAnswer, type Outcome } from '../scoring/compare.js';
import { diskSnapshot } from '../snapshot/disk.js';

export type { Answer, Request } from '../model/analysis.js';
export type { GroundTruth, LatticeState } from '../model/generated/ground-truth.js';
export type { Manifest } from '../model/generated/manifest.js';
export type { Metrics, Problem, Report } from '../model/generated/report.js';
export type { AnalyzerResult } from '../model/generated/result.js';
export { join, meet } from '../reach/lattice.js';
export type { Outcome } from '../scoring/compare.js';
export { metrics } from '../scoring/metrics.js';

/** A valid sample. */
export interface Sample {
  sampleId: string;
  /** Its folder, absolute. */
  path: string;
  manifest: Manifest;
  groundTruth: GroundTruth;
  /** The questions without the labels, for your analyzer. */
  request: Request;
  /** The hits of its targets. Absent where the sample has no runtime evidence. */
  runtimeFacts?: RuntimeFacts;
}

function snapshotOf(folder: string): ReturnType<typeof diskSnapshot> {
  return diskSnapshot(process.cwd(), resolve(folder).replaceAll('\\', '/'));
}

/** Reads and validates a dataset. An invalid sample is not among `samples`, so assert on `problems` too. */
export async function loadDataset(folder: string): Promise<{ samples: Sample[]; problems: Problem[] }> {
  const dataset = discover(snapshotOf(folder));
  const refusals = datasetRefusals({ head: { dataset } });
  if (refusals.length > 0) return { samples: [], problems: refusals };
  const config = await readAnalyzers(dataset, { ownPaths: [], fingerprints: false });
  const loaded = new Map<Loaded['folder'], Loaded>();
  const options = { sealed: false, needsGraph: needsGraph(config) };
  await loadSamples(dataset.snapshot, dataset.folders, options, (sample) =>
    loaded.set(sample.folder, sample),
  );
  const rivals = findRivals(dataset.folders, (each) => loaded.get(each)?.sampleId);
  const all = [...loaded.values()].map((sample) => withRival(sample, rivals.get(sample.folder)));
  const samples = all.flatMap(({ folder: { path }, labelled }) => {
    if (!labelled) return [];
    const { manifest, truth, facts } = labelled;
    return {
      sampleId: truth.sampleId,
      path,
      manifest,
      groundTruth: truth,
      request: requestOf(truth),
      runtimeFacts: facts,
    };
  });
  return {
    samples,
    problems: [...dataset.problems, ...config.problems, ...all.flatMap(({ problems }) => problems)],
  };
}

/** The built-in analyzer's answer; or, given your analyzer's result, that result completed as the check would. */
export async function analyze(sample: Sample, result?: AnalyzerResult): Promise<Answer> {
  if (result) return completeResult(sample, result);
  const snapshot = snapshotOf(sample.path);
  const found: { answer?: Answer; problem?: Problem } = {};
  const folder = { path: snapshot.dataset, entries: [...snapshot.entries] };
  await loadSamples(snapshot, [folder], { sealed: false, needsGraph: () => true }, ({ problems }, graph) => {
    found.answer = graph && analyzeGraph(sample.request, graph, sample.runtimeFacts).answer;
    found.problem = problems.find(({ severity }) => severity === 'error');
  });
  if (found.answer) return found.answer;
  throw new CannotRun(
    `${quote(sample.sampleId)} cannot be analyzed. ${found.problem?.message ?? ''}`,
    found.problem?.fix ?? '',
  );
}

function completeResult(
  { sampleId, request, runtimeFacts, manifest }: Sample,
  result: AnalyzerResult,
): Answer {
  const { value, problems } = readResult({ file: 'result', text: JSON.stringify(result) }, manifest.language);
  if (!value)
    throw new CannotRun(
      `The result for ${quote(sampleId)} is not valid. ${problems[0]?.message ?? ''}`,
      problems[0]?.fix ?? '',
    );
  const analysis = interpret(value, request, runtimeFacts);
  if (isFailure(analysis))
    throw new CannotRun(`On ${quote(sampleId)}, the analyzer ${analysis.cause}.`, analysis.fix);
  return analysis.answer;
}

/** Compares an answer with the sample's labels. */
export function compare(sample: Sample, answer: Answer): Outcome {
  return compareAnswer(sample.groundTruth, answer, sample.runtimeFacts !== undefined);
}
