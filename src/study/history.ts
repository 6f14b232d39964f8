import { haveSameContent, isValid, isWaiting, nameOf, type Sample } from '../dataset/sample.js';
import { reportMetrics } from '../evaluate/deltas.js';
import { evaluate, type EvaluateOptions, type Observer, type Result } from '../evaluate/evaluate.js';
import { failureProblems } from '../evaluate/failures.js';
import { pairResults } from '../evaluate/pairs.js';
import { isShallow } from '../git/history.js';
import type { Metrics } from '../model/generated/report.js';
import { CannotRun, isError, type Problem } from '../model/problem.js';
import type { History, HistoryPoint, OverallChange } from '../model/studies.js';
import { metrics, subtract } from '../scoring/metrics.js';
import type { Workspace } from '../workspace/open.js';
import { datasetRefusals } from '../workspace/refusals.js';
import type { Settings } from '../workspace/settings.js';
import { haveSameAnalyzers, type Side } from '../workspace/side.js';
import { findSteps, readStep, type ReadStep } from './history-steps.js';
import { otherBuild } from './other-build.js';

const DEFAULT_POINTS = 30;
const NO_FIGURES = { metrics: null, deltaFromAnalyzer: null, deltaFromLabels: null };

interface HistoryOptions {
  settings: Settings;
  observer: Observer;
  last?: number;
}

interface Scored {
  commit: string;
  results: Result[];
}

/**
 * Scores the last commits that changed the dataset or an analyzer, each with its own analyzers. A sample that awaits
 * opinions in the work tree is left out of every commit, since its earlier label would tell its new one.
 */
export async function traceHistory(
  current: Workspace,
  samples: readonly Sample[],
  { settings, observer, last = DEFAULT_POINTS }: HistoryOptions,
): Promise<History> {
  const hidden = new Set(samples.filter(isWaiting).map(nameOf));
  const steps = await findSteps(current, settings, last);
  const points: HistoryPoint[] = [];
  let running: Side | undefined;
  let read: ReadStep | undefined;
  let first: Scored | undefined;
  let latest: Scored | undefined;
  try {
    for (const { commit, date, subject, workspace } of steps) {
      observer.progress('commits', points.length, steps.length);
      // Analyzers that stay the same keep their checkout, and so need no new setup.
      if (!running || !haveSameAnalyzers(running, workspace.head)) {
        await running?.checkout.close();
        running = workspace.head;
      }
      read = await readStep(workspace, read);
      const shown = [...read.samples.values()].filter(
        (sample) => !isWaiting(sample) && !hidden.has(nameOf(sample)),
      );
      const options = { title: commit.slice(0, 7), jobs: settings.jobs, cache: current.cache, observer };
      const scored = await score(workspace, shown, running, options);
      const results =
        typeof scored === 'string'
          ? scored
          : (otherBuild(scored, steps.slice(points.length), current.head) ?? scored);
      if (typeof results === 'string') {
        points.push({ commit, date, subject, ...NO_FIGURES, gap: results });
        // The fault may lie in the checkout.
        await running.checkout.close();
        running = undefined;
        continue;
      }
      const {
        head: metrics,
        deltaFromAnalyzer,
        deltaFromLabels,
      } = reportMetrics(pairResults(latest?.results ?? [], results), latest !== undefined);
      const gaps = latest ? points.slice(points.findLastIndex((point) => point.metrics) + 1) : [];
      const covers = gaps.length > 0 ? gaps.map((gap) => gap.commit) : undefined;
      points.push({ commit, date, subject, metrics, deltaFromAnalyzer, deltaFromLabels, covers });
      latest = { commit, results };
      // A commit with only drafts has nothing to compare with the last one.
      if (results.length > 0) first ??= latest;
    }
  } finally {
    await running?.checkout.close();
  }
  observer.progress('commits', points.length, steps.length);
  return {
    schema: 'reach-groundtruth-history-v1',
    shallow: steps.length < last && (await isShallow(current.place)),
    points,
    overall: first && latest && first !== latest ? overallChange(first, latest) : undefined,
  };
}

/** Steps are not added up: each is measured on other samples, so a fault and its revert would not cancel. */
function overallChange(first: Scored, latest: Scored): OverallChange {
  const same = pairResults(first.results, latest.results).filter(
    ({ base, head }) => base && head && haveSameContent(base.sample, head.sample),
  );
  const metricsAt = (side: 'base' | 'head'): Metrics =>
    metrics(same.flatMap((pair) => pair[side]?.outcome ?? []));
  const [before, after] = [metricsAt('base'), metricsAt('head')];
  return {
    from: first.commit,
    to: latest.commit,
    samples: same.length,
    before,
    after,
    delta: subtract(after, before),
  };
}

/** Every sample's result, or why there is none. A score of the samples that happened to work would flatter. */
async function score(
  workspace: Workspace,
  samples: readonly Sample[],
  { analyzers }: Side,
  options: EvaluateOptions,
): Promise<Result[] | string> {
  const problems = [
    ...datasetRefusals(workspace),
    ...workspace.head.config.problems,
    ...samples.flatMap((sample) => (isValid(sample) ? [] : sample.problems)),
  ];
  const invalid = problems.find(isError);
  if (invalid) return describeGap(invalid);
  try {
    const results = await evaluate(samples, analyzers, options);
    const [failure] = failureProblems(results);
    return failure ? describeGap(failure) : results;
  } catch (thrown) {
    if (!(thrown instanceof CannotRun)) throw thrown;
    return thrown.message.replace(/\s*\n\s*/g, ' ');
  }
}

function describeGap({ code, file, message }: Problem): string {
  return `${code === 'analyzer' || file === undefined ? '' : `${file}: `}${message.split('\n', 1).join('')}`;
}
