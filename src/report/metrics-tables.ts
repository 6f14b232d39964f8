import type { MetricsGroup, Report } from '../model/generated/report.js';
import { RATE_NAMES, RATE_TITLES, type RateName } from '../model/rates.js';
import { MAIN_RATES, showCounted, showDelta, showInterval, showRate } from './figures.js';
import { restsOn } from './headline.js';
import { capped, code, folded, table } from './markdown-text.js';

const right = (columns: number): string[] => ['l', ...Array<string>(columns - 1).fill('r')];

function markedDelta(name: RateName, delta: number | null): string {
  const shown = showDelta(delta);
  if (delta === null || shown === '0') return shown;
  const isWorse = name === 'falseAllow' || name === 'falseBlock' ? delta > 0 : delta < 0;
  return isWorse ? `**${shown}** 🔴` : `${shown} 🟢`;
}

/** The first cell of a table's header, with what its figures rest on. */
function corner(title: string, report: Report): string {
  return [title, restsOn(report)].filter(Boolean).join(', ');
}

export function mainMetrics(report: Report): string {
  const { base, head, delta } = report.metrics;
  const rows = MAIN_RATES.map((name) =>
    delta
      ? [
          RATE_TITLES[name],
          showCounted(name, base),
          showCounted(name, head),
          markedDelta(name, delta[name] ?? null),
        ]
      : [RATE_TITLES[name], showCounted(name, head)],
  );
  const header = [corner('Metric', report), ...(delta ? ['Base', 'Head', 'Delta'] : ['Value'])];
  return table(header, rows, right(header.length));
}

export function metricsSection(report: Report, rows: number): string {
  const { head, delta, deltaFromAnalyzer, deltaFromLabels, byLanguage, byCategory } = report.metrics;
  const header = [
    corner('Metric', report),
    'Head',
    '95% interval',
    ...(delta ? ['Delta', 'From the analyzer', 'From labels'] : []),
  ];
  const all = RATE_NAMES.map((name) => [
    RATE_TITLES[name],
    showCounted(name, head),
    showInterval(name, head),
    ...(delta ? [delta, deltaFromAnalyzer, deltaFromLabels].map((rates) => showDelta(rates?.[name])) : []),
  ]);
  const { falseAllows, expectedBlocks } = head.counts;
  const caution =
    expectedBlocks > 0 && falseAllows === 0
      ? `0 false allows in ${String(expectedBlocks)} still fits a true rate of ${showInterval('falseAllow', head)}. `
      : '';
  const split = delta
    ? " The analyzer's part is what new answers do to base's labels; new and edited labels make the rest."
    : '';
  return folded('All metrics, with intervals, by language and category', [
    table(header, all, right(header.length)),
    `${caution}Intervals are Wilson's.${split}`,
    groupTable(corner('Language', report), byLanguage, rows),
    groupTable(corner('Category', report), byCategory, rows),
  ]);
}

function groupTable(title: string, groups: MetricsGroup[], rows: number): string {
  const f1 = ({ base, head }: MetricsGroup): string =>
    base && base.f1 !== head.f1 ? `${showRate(base.f1)} → ${showRate(head.f1)}` : showRate(head.f1);
  const counted: RateName[] = ['recall', 'gateAccuracy', 'falseAllow'];
  const header = [title, 'Targets', 'F1', ...counted.map((name) => RATE_TITLES[name])];
  const row = (group: MetricsGroup): string[] => [
    code(group.name),
    String(group.head.counts.targets),
    f1(group),
    ...counted.map((name) => showCounted(name, group.head)),
  ];
  return capped(groups, rows, (shown) => table(header, shown.map(row), right(header.length)));
}
