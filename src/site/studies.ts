import type { Sample } from '../dataset/sample.js';
import type { Observer, Result } from '../evaluate/evaluate.js';
import type { Agreement } from '../model/generated/agreement.js';
import type { Comparison, Origin } from '../model/generated/comparison.js';
import { CannotRun } from '../model/problem.js';
import type { Studies, Study } from '../model/site.js';
import type { History } from '../model/studies.js';
import { quote } from '../model/text.js';
import { readRoster } from '../signing/roster.js';
import { describeAgreement, measureAgreement } from '../study/agreement.js';
import { compareResults } from '../study/compare.js';
import { traceHistory } from '../study/history.js';
import { measureStrength } from '../study/strength.js';
import type { Workspace } from '../workspace/open.js';
import { requireGit } from '../workspace/place.js';
import type { Settings } from '../workspace/settings.js';

export interface StudyOptions {
  settings: Settings;
  observer: Observer;
  /** How many commits to score; or, where their analyzers must not run, how to get a trend after all. */
  history: { last?: number } | { fix: string };
}

/** What was read and run once, for the audit and every study. */
interface Loaded {
  workspace: Workspace;
  origin: Origin;
  samples: readonly Sample[];
  /** Every tool's. */
  results: Study<Result[]>;
}

/** Each study, as its command would run it. */
export async function runStudies(loaded: Loaded, options: StudyOptions): Promise<Studies> {
  const { samples, results, origin } = loaded;
  return {
    comparison:
      'result' in results
        ? { result: withoutLogs(compareResults(samples, results.result, origin)) }
        : results,
    agreement: await attempt(agreementOf(loaded)),
    strength: await attempt(measureStrength(samples, options.observer)),
    trend: await attempt(historyOf(loaded, options)),
  };
}

/** A study that cannot run leaves its reason on the page, and the other parts whole. */
export async function attempt<T>(study: Promise<T>): Promise<Study<T>> {
  try {
    return { result: await study };
  } catch (thrown) {
    if (!(thrown instanceof CannotRun)) throw thrown;
    return { missing: { message: thrown.message, fix: thrown.fix } };
  }
}

function withoutLogs(comparison: Comparison): Comparison {
  const withoutLog = <T>(failure: T): T => ({ ...failure, log: undefined });
  return {
    ...comparison,
    failures: comparison.failures.map(withoutLog),
    leftOut: comparison.leftOut.map(withoutLog),
  };
}

async function agreementOf({ workspace, samples }: Loaded): Promise<Agreement & { sentences: string[] }> {
  const roster = await readRoster(workspace.head.dataset);
  if (roster?.problems.length !== 0) {
    throw new CannotRun(
      'Without a valid roster no opinion counts.',
      `Enrol the annotators with ${quote('reach-groundtruth init')}. Each then gives opinions with ${quote('reach-groundtruth label SAMPLE')}.`,
    );
  }
  const agreement = measureAgreement(samples, roster.keys);
  return { ...agreement, sentences: describeAgreement(agreement) };
}

async function historyOf(
  { workspace, samples }: Loaded,
  { settings, observer, history }: StudyOptions,
): Promise<History> {
  if ('fix' in history) throw new CannotRun('The trend was left out.', history.fix);
  requireGit(workspace.place, 'Commit it, and build the page in a clone.');
  return traceHistory(workspace, samples, { settings, observer, last: history.last });
}
