import { groupBy, itemAt } from '../model/collections.js';
import type { Comparison, Disagreement, Entrant, FailedRun, Score } from '../model/generated/comparison.js';
import { clip, grouped, plural, quote } from '../model/text.js';
import type { Table } from '../scoring/ranking.js';
import { alignColumns } from './columns.js';
import {
  describeDisagreement,
  describeFailure,
  describeLeads,
  describeLeftOut,
  describeOrigin,
  figuresOf,
  LEGEND,
  showScore,
  showScoreInterval,
  tableNotes,
} from './comparison-sentences.js';
import { showRate } from './figures.js';
import { logLine, visible } from './log-text.js';
import type { Paint } from './terminal.js';

const MOST_DISAGREEMENTS = 10;
const MOST_LOG_LINES = 5;
const WIDTH = 100;

const COLUMNS: Record<string, (figures: Score, entrant: Entrant) => string> = {
  Missed: ({ falseNegatives, truePositives }) => fraction(falseNegatives, truePositives),
  Cleared: ({ trueNegatives, falsePositives }) => fraction(trueNegatives, falsePositives),
  'Score (95% interval)': (figures) =>
    showScore(figures.score) + (figures.score === null ? '' : ` (${showScoreInterval(figures)})`),
  F1: ({ f1 }) => showRate(f1),
  'No answer': ({ unanswered }) => String(unanswered),
  Seconds: (_, { seconds }) => seconds.toFixed(1),
};

/** The tables come last, where the eye rests. */
export function renderComparison(comparison: Comparison, paint: Paint): string {
  const { origin, modelLabelled, languages, disagreements, analyzers } = comparison;
  const byModel = modelLabelled
    ? [`${plural(modelLabelled, 'sample is', 'samples are')} model-labelled.`]
    : [];
  const isRankedOverall = languages.length > 1 && analyzers.length > 1;
  return [
    renderFailures(comparison, paint),
    section('Disagreements with the labels', disagreementLines(disagreements), paint),
    section(describeOrigin(origin), [...versionLines(comparison), ...byModel, ...LEGEND], paint),
    ...languages.map((table) => section(table.language, tableLines(table), paint)),
    isRankedOverall
      ? section('All languages together', tableLines({ ...comparison, unranked: [] }), paint)
      : '',
  ].join('');
}

export function renderFailures({ failures, leftOut }: Comparison, paint: Paint): string {
  return section(
    'Errors',
    [...leftOut.flatMap((each) => [describeLeftOut(each), ...detailLines(each)]), ...failureLines(failures)],
    paint,
  );
}

function section(title: string, lines: string[], paint: Paint): string {
  return lines.length === 0 ? '' : `${[paint('bold', title), ...lines.map(logLine)].join('\n')}\n\n`;
}

function fraction(part: number, rest: number): string {
  return `${String(part)}/${String(part + rest)}`;
}

function tableLines(table: Table): string[] {
  const rows = table.analyzers.map((entrant) =>
    Object.values(COLUMNS).map((cellOf) => cellOf(figuresOf(entrant, table), entrant)),
  );
  const figures = alignColumns([Object.keys(COLUMNS), ...rows]);
  const room = WIDTH - Math.max(...figures.map(({ length }) => length)) - 4;
  const names = table.analyzers.map(
    ({ name, runtimeFacts }) => clip(visible(name), room) + (runtimeFacts ? '*' : ''),
  );
  const lines = alignColumns(['Analyzer', ...names].map((name, at) => [name, itemAt(figures, at)]));
  return [...tableNotes(table), ...lines, ...describeLeads(table)];
}

function versionLines({ languages }: Comparison): string[] {
  const all = languages.flatMap(({ analyzers, unranked }) => [...analyzers, ...unranked]);
  return [
    ...new Set(
      all.flatMap(({ name, version }) => (version === undefined ? [] : `  ${name}: ${clip(version, 200)}`)),
    ),
  ];
}

/** Each analyzer's first failure, which usually explains the others. */
function failureLines(failures: FailedRun[]): string[] {
  return [...groupBy(failures, ({ analyzer }) => analyzer).values()].flatMap(([first, ...others]) => [
    describeFailure(first),
    ...detailLines(first),
    ...(others.length > 0 ? [`  It also failed on ${plural(others.length, 'other sample')}.`] : []),
  ]);
}

function detailLines({ fix, log = '' }: Pick<FailedRun, 'fix' | 'log'>): string[] {
  const lines = log.split('\n').filter(Boolean).slice(-MOST_LOG_LINES);
  return [...lines.map((line) => `  | ${clip(line, 300)}`), `  Fix: ${fix}`];
}

function disagreementLines(disagreements: Disagreement[]): string[] {
  const lines = disagreements
    .slice(0, MOST_DISAGREEMENTS)
    .flatMap((each) => [
      describeDisagreement(each),
      ...(each.replay === undefined ? [] : [`  See it run: ${each.replay}`]),
    ]);
  const rest = disagreements.length - MOST_DISAGREEMENTS;
  return rest > 0 ? [...lines, `… and ${grouped(rest)} more, which ${quote('--output')} lists.`] : lines;
}
