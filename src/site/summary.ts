import { groupBy } from '../model/collections.js';
import type { Metrics, MetricsGroup, Report } from '../model/generated/report.js';
import { fractionOf, RATE_NAMES, type RateName } from '../model/rates.js';
import type { Figure, Figures, Group, SiteSample, Summary, Trend } from '../model/site.js';
import type { History } from '../model/studies.js';
import { caveatsOf, reasonOf, verdictOf } from '../report/headline.js';
import { wilson } from '../scoring/statistics.js';
import { withoutLog } from './samples.js';

export function summaryOf(report: Report, samples: readonly SiteSample[]): Summary {
  const { head, byLanguage, byCategory } = report.metrics;
  const ids = new Set<string | undefined>(samples.map(({ id }) => id));
  const byStatus = groupBy(samples, ({ status }) => status);
  return {
    verdict: verdictOf(report) as Summary['verdict'],
    reason: reasonOf(report),
    partial: report.partial,
    caveats: caveatsOf(report),
    analyzers: report.analyzers,
    targets: head.counts.targets,
    figures: figuresOf(head),
    byLanguage: byLanguage.map(groupOf),
    byCategory: byCategory.map(groupOf),
    statuses: Object.fromEntries([...byStatus].map(([status, { length }]) => [status, length])),
    problems: report.problems.filter(({ sampleId }) => !ids.has(sampleId)).map(withoutLog),
  };
}

export function trendOf(history: History): Trend {
  const sum = (side: 'deltaFromAnalyzer' | 'deltaFromLabels', name: RateName): number =>
    history.points.reduce((total, point) => total + (point[side]?.[name] ?? 0), 0);
  const totals = forEachRate((name) => ({
    fromAnalyzer: sum('deltaFromAnalyzer', name),
    fromLabels: sum('deltaFromLabels', name),
  }));
  return { ...history, totals };
}

function groupOf({ name, head }: MetricsGroup): Group {
  return { name, targets: head.counts.targets, figures: figuresOf(head) };
}

function figuresOf(metrics: Metrics): Figures {
  return forEachRate((name): Figure => {
    const rate = metrics[name] ?? null;
    const [part, whole] = fractionOf(name, metrics.counts);
    return name === 'f1' || rate === null
      ? { rate }
      : { rate, share: { part, whole, interval: wilson(part, whole) } };
  });
}

function forEachRate<T>(valueOf: (name: RateName) => T): Record<RateName, T> {
  return Object.fromEntries(RATE_NAMES.map((name) => [name, valueOf(name)])) as Record<RateName, T>;
}
