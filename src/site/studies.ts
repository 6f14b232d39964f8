import { Checkout } from '../analyzer/checkout.js';
import type { Checked } from '../check/pipeline.js';
import type { Sample } from '../dataset/sample.js';
import type { Observer } from '../evaluate/evaluate.js';
import type { Agreement } from '../model/generated/agreement.js';
import { CannotRun } from '../model/problem.js';
import type { SiteComparison, SiteData, Study, Trend } from '../model/site.js';
import { ALWAYS_REACHABLE } from '../model/studies.js';
import { quote } from '../model/text.js';
import { readRoster } from '../signing/roster.js';
import { measureAgreement } from '../study/agreement.js';
import { compareResults, runEveryAnalyzer } from '../study/compare.js';
import { traceHistory } from '../study/history.js';
import { originOf } from '../study/origin.js';
import { measureStrength } from '../study/strength.js';
import { requireGit, type Place } from '../workspace/place.js';
import { samplesOf } from '../workspace/read.js';
import type { Settings } from '../workspace/settings.js';
import { trendOf } from './summary.js';

export interface StudyOptions {
  place: Place;
  settings: Settings;
  observer: Observer;
  /** How many commits to score; or, where their analyzers must not run, how to get a trend after all. */
  history: { last?: number } | { fix: string };
}

type Studies = Pick<SiteData, 'trend' | 'comparison' | 'agreement' | 'strength'>;

/** Each study, as its command would run it. The audit has taken the labels out of samples that await opinions. */
export async function runStudies(audit: Checked, options: StudyOptions): Promise<Studies> {
  const samples = audit.changes.map(({ latest }) => latest);
  return {
    agreement: await attempt(agreementOf(audit, samples)),
    strength: await attempt(measureStrength(samples, options.observer)),
    comparison: await attempt(comparisonOf(audit, options)),
    trend: await attempt(historyOf(audit, options)),
  };
}

/** A study that cannot run leaves its reason on the page, and the other parts whole. */
async function attempt<T>(study: Promise<T>): Promise<Study<T>> {
  try {
    return { result: await study };
  } catch (thrown) {
    if (!(thrown instanceof CannotRun)) throw thrown;
    return { missing: { message: thrown.message, fix: thrown.fix } };
  }
}

async function agreementOf({ workspace }: Checked, samples: readonly Sample[]): Promise<Agreement> {
  const roster = await readRoster(workspace.head.dataset);
  if (roster?.problems.length === 0) return measureAgreement(samples, roster.keys);
  throw new CannotRun(
    'Without a valid roster no opinion counts.',
    `Enrol the annotators with ${quote('reach-groundtruth init')}. Each then gives opinions with ${quote('reach-groundtruth label SAMPLE')}.`,
  );
}

async function comparisonOf(
  { workspace, changes }: Checked,

  { place, settings, observer }: StudyOptions,
): Promise<SiteComparison> {
  // The audit has closed its checkout, and so ended any server that a setup started.
  const side = { ...workspace.head, checkout: new Checkout(place.root) };
  const results = await runEveryAnalyzer(side, samplesOf(changes), {
    jobs: settings.jobs,
    cache: workspace.cache,
    observer,
  });
  const comparison = compareResults(samplesOf(changes), results, await originOf(place, settings));
  // No log is published, here as in the audit's problems.
  const failures = comparison.failures.map((failure) => ({ ...failure, log: undefined }));
  return { ...comparison, failures, baseline: ALWAYS_REACHABLE };
}

async function historyOf(
  { workspace, changes }: Checked,
  { place, settings, observer, history }: StudyOptions,
): Promise<Trend> {
  if ('fix' in history) throw new CannotRun('The trend was left out.', history.fix);
  requireGit(place, 'Commit it, and build the page in a clone.');
  return trendOf(
    await traceHistory(workspace, samplesOf(changes), { settings, observer, last: history.last }),
  );
}
