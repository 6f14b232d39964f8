import { gateKey } from '../model/analysis.js';
import { groupBy } from '../model/collections.js';
import type { Manifest } from '../model/generated/manifest.js';
import type { Metrics, MetricsGroup, Report } from '../model/generated/report.js';
import { compareText } from '../model/text.js';
import { compareGate, compareTarget, type Outcome } from '../scoring/compare.js';
import { metrics, subtract } from '../scoring/metrics.js';
import type { Case, Version } from './cases.js';
import { targetsBySymbol } from './mismatch-problems.js';

function metricsOf(versions: readonly (Version | undefined)[]): Metrics {
  return metrics(versions.map((version) => version?.outcome).filter((outcome) => outcome !== undefined));
}

export function reportMetrics(cases: readonly Case[], hasBase: boolean): Report['metrics'] {
  const head = metricsOf(cases.map((each) => each.head));
  const groups = {
    byLanguage: groupsOf(cases, 'language', hasBase),
    byCategory: groupsOf(cases, 'category', hasBase),
  };
  if (!hasBase)
    return { base: null, head, delta: null, deltaFromAnalyzer: null, deltaFromLabels: null, ...groups };
  const base = metricsOf(cases.map((each) => each.base));
  const between = metrics(cases.flatMap(baseLabelsWithHeadAnswers));
  const [deltaFromAnalyzer, deltaFromLabels] = [subtract(between, base), subtract(head, between)];
  return { base, head, delta: subtract(head, base), deltaFromAnalyzer, deltaFromLabels, ...groups };
}

/** The rates of the samples that did not change and have a result on both sides. */
export function unchangedMetrics(cases: readonly Case[]): { base: Metrics; head: Metrics } {
  const unchanged = cases.filter(({ change, base }) => change === 'unchanged' && base?.outcome);
  return {
    base: metricsOf(unchanged.map((each) => each.base)),
    head: metricsOf(unchanged.map((each) => each.head)),
  };
}

/** The step between base and head at which only the answers have changed. */
function baseLabelsWithHeadAnswers({ base, head }: Case): Pick<Outcome, 'targets' | 'gates'>[] {
  const [before, now] = [base?.outcome, head?.outcome];
  if (!before) return [];
  if (!now || now === before) return [before];
  const hasFacts = head?.sample.labelled?.facts !== undefined;
  const targetsNow = targetsBySymbol(now);
  const gatesNow = new Map(now.gates.map(({ expected, actual }) => [gateKey(expected), actual]));
  const targets = before.targets.map((target) => {
    const answer = targetsNow.get(target.expected.symbolId)?.actual;
    return answer ? compareTarget(target.expected, answer, hasFacts) : target;
  });
  const gates = before.gates.map(({ expected, actual }) =>
    compareGate(expected, gatesNow.get(gateKey(expected)) ?? actual),
  );
  return [{ targets, gates }];
}

function groupsOf(
  cases: readonly Case[],
  field: keyof Pick<Manifest, 'language' | 'category'>,
  hasBase: boolean,
): MetricsGroup[] {
  const group = (side: 'base' | 'head'): Map<string, Version[]> =>
    groupBy(
      cases.map((each) => each[side]).filter((version): version is Version => version?.outcome !== undefined),
      ({ sample }) => sample.labelled?.manifest[field] ?? '',
    );
  const [base, head] = [group('base'), group('head')];
  return [...new Set([...base.keys(), ...head.keys()])].sort(compareText).map((name) => ({
    name,
    base: hasBase ? metricsOf(base.get(name) ?? []) : null,
    head: metricsOf(head.get(name) ?? []),
  }));
}
