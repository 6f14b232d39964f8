import type { Result } from '../evaluate/evaluate.js';
import type { Metrics, MetricsGroup, Report } from '../model/generated/report.js';
import { isError } from '../model/problem.js';
import { fractionOf, RATE_NAMES, type RateName } from '../model/rates.js';
import type { Figure, Group, Summary } from '../model/site.js';
import { caveatsOf, reasonsOf, verdictOf, worstOf } from '../report/headline.js';
import { creditedAnswer } from '../scoring/compare.js';
import { wilson } from '../scoring/statistics.js';
import { withoutLog } from './samples.js';

/** These count no answer as a wrong one. The gates block on it, which is often the expected decision. */
const STRICT_RATES: RateName[] = ['f1', 'precision', 'recall'];

export function summaryOf(report: Report, results: readonly Result[]): Summary {
  const { head, byLanguage, byCategory } = report.metrics;
  const ids = new Set<string | undefined>(report.samples.map(({ sampleId }) => sampleId));
  const sentence = worstOf(report);
  const unanswered = results.reduce((sum, result) => sum + unansweredIn(result), 0);
  const groupOf = ({ name, head: metrics }: Pick<MetricsGroup, 'name' | 'head'>): Group => ({
    name,
    targets: metrics.counts.targets,
    figures: Object.fromEntries(
      (unanswered > 0 ? STRICT_RATES : RATE_NAMES).map((rate) => [rate, figureOf(rate, metrics)]),
    ),
  });
  return {
    verdict: verdictOf(report) as Summary['verdict'],
    reasons: reasonsOf(report),
    worst:
      sentence === undefined ? undefined : { sentence, sampleId: report.problems.find(isError)?.sampleId },
    partial: report.partial,
    caveats: caveatsOf(report),
    analyzers: report.analyzers,
    unanswered,
    rates:
      report.answered || head.counts.targets === 0
        ? undefined
        : {
            all: groupOf({ name: 'all', head }),
            byLanguage: byLanguage.map(groupOf),
            byCategory: byCategory.map(groupOf),
          },
    problems: report.problems.filter(({ sampleId }) => !ids.has(sampleId)).map(withoutLog),
  };
}

function unansweredIn({ sample, outcome }: Result): number {
  if (!outcome) return sample.labelled.truth.targets.length;
  return outcome.targets.filter(
    ({ expected: target, actual }) => target.expected.reachable !== null && creditedAnswer(actual) === null,
  ).length;
}

function figureOf(name: RateName, metrics: Metrics): Figure {
  const rate = metrics[name] ?? null;
  const [part, whole] = fractionOf(name, metrics.counts);
  return name === 'f1' || rate === null
    ? { rate }
    : { rate, share: { part, whole, interval: wilson(part, whole) } };
}
