import { isFailure, type Analyzer, type Failure } from '../analyzer/analyzer.js';
import type { EvidenceCache } from '../analyzer/cache.js';
import { isValid, type Sample, type ValidSample } from '../dataset/sample.js';
import type { Answer, Evidence } from '../model/analysis.js';
import { concatenated } from '../model/collections.js';
import { Programs } from '../program/programs.js';
import { sourceOfSample } from '../program/source.js';
import { compare, type Outcome } from '../scoring/compare.js';
import { Plan, type Slot } from './plan.js';
import { runAll, type Progress } from './pool.js';
import { toAnswer } from './to-answer.js';

/** What one analyzer made of one sample: a failure, or evidence with its answer and outcome. */
export interface Result {
  sample: ValidSample;
  analyzer: Analyzer;
  /** What the run took, whether it was now or is remembered. */
  seconds: number;
  /** An earlier run left the answer in the cache folder. */
  cached: boolean;
  /** What the entry's `version` command printed. */
  version?: string;
  failure?: Failure;
  evidence?: Evidence;
  answer?: Answer;
  outcome?: Outcome;
}

/** How an entry point hears of a run while it lasts. */
export interface Observer {
  progress: (what: string, ...progress: Progress) => void;
  notice: (message: string) => void;
}

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

export interface EvaluateOptions {
  /** What progress calls this work. */
  title: string;
  jobs: number;
  cache: EvidenceCache;
  observer: Observer;
  /** Gives only a share of the results. */
  shard?: Shard;
  /** Shares prepared programs with whoever has reserved them there. Those of this call are reserved before it returns. */
  programs?: Programs;
}

/** Each analyzer's result on each valid sample that it accepts, in that order. */
export async function evaluate(
  samples: readonly Sample[],
  analyzers: readonly Analyzer[],
  {
    title,
    jobs,
    cache,
    observer,
    shard = { index: 1, count: 1 },
    programs = new Programs(),
  }: EvaluateOptions,
): Promise<Result[]> {
  const valid = samples.filter(isValid);
  const plans = analyzers.map((analyzer) => {
    const share = valid
      .filter(({ folder }) => analyzer.accepts(folder))
      .filter((_, position) => position % shard.count === shard.index - 1);
    const slots = share.map((sample): Slot => {
      const isPrepared = analyzer.external && sample.labelled.manifest.program?.prepare !== undefined;
      return { sample, program: isPrepared ? programs.reserve(sourceOfSample(sample)) : undefined };
    });
    return new Plan(analyzer, slots, cache);
  });
  try {
    // One after another, since two setups may write to one folder.
    for (const plan of plans) await plan.start();
    await runAll(plans, valid, jobs, (...progress) => {
      observer.progress(title, ...progress);
    });
  } finally {
    for (const plan of plans) plan.finish(observer.notice);
  }
  return concatenated(plans, (plan) => plan.slots.map((slot) => resultOf(plan, slot)));
}

function resultOf({ analyzer, version }: Plan, { sample, run }: Slot): Result {
  const { evidence, seconds, cached = false } = run as NonNullable<Slot['run']>;
  if (isFailure(evidence)) return { sample, analyzer, seconds, cached, version, failure: evidence };
  const { request, truth, facts } = sample.labelled;
  const answer = toAnswer(request, evidence, facts, analyzer.external);
  const outcome = compare(truth, answer, facts !== undefined);
  return { sample, analyzer, seconds, cached, version, evidence, answer, outcome };
}
