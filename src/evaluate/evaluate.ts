import { isFailure, type Analyzer, type Failure, type Run } from '../analyzer/analyzer.js';
import { evidenceKey, type EvidenceCache } from '../analyzer/cache.js';
import { isValid, type Sample, type ValidSample } from '../dataset/sample.js';
import type { Answer, Evidence } from '../model/analysis.js';
import { quote } from '../model/text.js';
import { compare, type Outcome } from '../scoring/compare.js';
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
  progress: (what: string, done: number, total: number) => void;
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
}

/** Each analyzer's result on each valid sample that it accepts, in that order. Analyzers run one after another. */
export async function evaluate(
  samples: readonly Sample[],
  analyzers: readonly Analyzer[],
  options: EvaluateOptions,
): Promise<Result[]> {
  const { index, count } = options.shard ?? { index: 1, count: 1 };
  const valid = samples.filter(isValid);
  const plans = analyzers.map((analyzer): Plan => {
    const accepted = valid.filter(analyzer.accepts).filter((_, position) => position % count === index - 1);
    const cached =
      analyzer.fingerprint === undefined
        ? []
        : accepted.map((sample) => options.cache.read(evidenceKey(analyzer, sample)));
    return { analyzer, accepted, cached, open: accepted.filter((_, at) => !cached[at]) };
  });
  const total = plans.reduce((sum, { analyzer, open }) => sum + (analyzer.external ? open.length : 0), 0);
  let done = 0;
  const advance = (): void => void options.observer.progress(options.title, done++, total);
  if (total > 0) advance();

  let results: Result[] = [];
  for (const plan of plans) {
    const { analyzer, accepted, cached } = plan;
    const runs = await runOpen(plan, options, analyzer.external ? advance : undefined);
    results = results.concat(
      accepted.map((sample, at) => ({
        ...resultOf(sample, analyzer, cached[at] ?? (runs.get(sample) as Run)),
        cached: options.cache.isKept && cached[at] !== undefined,
      })),
    );
  }
  return results;
}

interface Plan {
  analyzer: Analyzer;
  accepted: ValidSample[];
  cached: (Run | undefined)[];
  open: ValidSample[];
}

const MILLISECONDS_BETWEEN_SAVES = 2000;

async function runOpen(
  { analyzer, open }: Plan,
  { jobs, cache, observer }: EvaluateOptions,
  advance: (() => void) | undefined,
): Promise<Map<ValidSample, Run>> {
  const runs = new Map<ValidSample, Run>();
  if (open.length === 0) return runs;
  const editedFile = cache.isKept ? await analyzer.watch?.() : undefined;
  const unsaved: [string, Run][] = [];
  const saving: { at: number; stoppedBy?: string } = { at: Date.now() };
  // Looking at every file of the analyzer takes too long to do after each sample.
  const save = (): void => {
    const edited = editedFile?.();
    if (edited !== undefined) saving.stoppedBy ??= `${quote(edited)} is not what it was when the run began`;
    for (const [key, run] of unsaved.splice(0)) saving.stoppedBy ??= cache.write(key, run);
    saving.at = Date.now();
  };
  for await (const [sample, run] of analyzer.run(open, jobs)) {
    runs.set(sample, run);
    advance?.();
    if (analyzer.fingerprint === undefined) continue;
    const key = evidenceKey(analyzer, sample);
    cache.remember(key, run);
    if (cache.isKept) unsaved.push([key, run]);
    if (Date.now() - saving.at > MILLISECONDS_BETWEEN_SAVES) save();
  }
  save();
  if (saving.stoppedBy !== undefined)
    observer.notice(`The cache could not be written for ${quote(analyzer.name)}: ${saving.stoppedBy}.`);
  return runs;
}

function resultOf(
  sample: ValidSample,
  analyzer: Analyzer,
  { evidence, seconds }: Run,
): Omit<Result, 'cached'> {
  if (isFailure(evidence)) return { sample, analyzer, seconds, failure: evidence };
  const { request, truth, facts } = sample.labelled;
  const answer = toAnswer(request, evidence, facts, analyzer.external);
  return {
    sample,
    analyzer,
    seconds,
    evidence,
    answer,
    outcome: compare(truth, answer, facts !== undefined),
  };
}
