import type { Answer, Request as Questions, RuntimeFacts } from '../model/analysis.js';
import type { GroundTruth } from '../model/generated/ground-truth.js';
import type { Manifest } from '../model/generated/manifest.js';
import type { Problem } from '../model/generated/report.js';
import type { AnalyzerResult } from '../model/generated/result.js';
import { type Outcome } from '../scoring/compare.js';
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
/** Reads and validates a dataset. An invalid sample is not among `samples`, so assert on `problems` too. */
export declare function loadDataset(folder: string): Promise<{
    samples: Sample[];
    problems: Problem[];
}>;
/** The built-in analyzer's answer; or, given your analyzer's result, that result completed as the check would. */
export declare function analyze(sample: Sample, result?: AnalyzerResult): Promise<Answer>;
/** Compares an answer with the sample's labels. */
export declare function compare(sample: Sample, answer: Answer): Outcome;
