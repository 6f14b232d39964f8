import { groupBy } from '../model/collections.js';
import type {
  Comparison,
  Disagreement,
  FailedRun,
  Interval,
  Pair,
  Standing,
} from '../model/generated/comparison.js';
import { clip, grouped, plural, quote } from '../model/text.js';
import { ALWAYS_REACHABLE } from '../scoring/comparison.js';
import { alignColumns } from './columns.js';
import { unansweredNotes } from './comparison-caveats.js';
import { showRate } from './figures.js';
import { logLine, visible } from './log-text.js';
import type { Paint } from './terminal.js';

const MOST_DISAGREEMENTS = 10;
const MOST_LOG_LINES = 5;

const COLUMNS: Record<string, (standing: Standing) => string> = {
  Analyzer: ({ name }) => visible(clip(name, 40)),
  F1: ({ vulnerabilities }) => showRate(vulnerabilities.f1),
  Precision: ({ vulnerabilities }) => showRate(vulnerabilities.precision),
  Recall: ({ vulnerabilities: { recall, intervals } }) => withInterval(recall, intervals.recall),
  'False alarms': ({ vulnerabilities: { falseAlarmRate, intervals } }) =>
    withInterval(falseAlarmRate, intervals.falseAlarmRate),
  'No answer': ({ vulnerabilities }) =>
    `${grouped(vulnerabilities.unanswered)}/${grouped(vulnerabilities.questions)}`,
  Errors: ({ errors, samples }) => `${grouped(errors)}/${grouped(samples)}`,
  'Target F1': ({ targets }) => showRate(targets?.f1),
  Seconds: ({ seconds }) => seconds.toFixed(1),
};

const LEGEND = [
  'Rates are over vulnerabilities, with 95% intervals. No answer counts against recall. Errors count samples.',
  "p is the sign test over the samples that both take, after Holm's correction.",
];

/** The tables come last, where the eye rests. */
export function renderComparison(comparison: Comparison, paint: Paint): string {
  const { languages, disagreements } = comparison;
  return [
    renderFailures(comparison, paint),
    section('Disagreements with the labels', disagreementLines(disagreements), paint),
    ...languages.map((table) =>
      section(table.language, [...tableLines(table.analyzers), '', ...pairLines(table)], paint),
    ),
    section('All languages together', languages.length > 1 ? pairLines(comparison) : [], paint),
    ...LEGEND.map((line) => `${paint('dim', line)}\n`),
  ].join('');
}

export function renderFailures({ failures }: Comparison, paint: Paint): string {
  return section('Errors', failureLines(failures), paint);
}

function section(title: string, lines: string[], paint: Paint): string {
  return lines.length === 0 ? '' : `${[paint('bold', title), ...lines.map(logLine)].join('\n')}\n\n`;
}

function tableLines(standings: Standing[]): string[] {
  const rows = standings.map((standing) => Object.values(COLUMNS).map((cellOf) => cellOf(standing)));
  const all = mostSamples(standings);
  const partial = standings
    .filter(({ samples }) => samples < all)
    .map(
      ({ name, samples }) =>
        `${quote(name)} takes only ${grouped(samples)} of the ${grouped(all)} samples, so its rates cannot be set beside the others.`,
    );
  return [...alignColumns([Object.keys(COLUMNS), ...rows]), ...partial, ...unansweredNotes(standings)];
}

function mostSamples(standings: Standing[]): number {
  return Math.max(...standings.map(({ samples }) => samples));
}

function withInterval(rate: number | null, interval: Interval): string {
  return interval
    ? `${showRate(rate)} (${showRate(interval.low)}-${showRate(interval.high)})`
    : showRate(rate);
}

/** Every lead, and how the best of those that take the most samples fares against the rest. */
function pairLines({ analyzers, pairs }: Pick<Comparison, 'analyzers' | 'pairs'>): string[] {
  const leads = pairs.filter(({ ahead }) => ahead !== null);
  const tools = analyzers.filter(({ name }) => name !== ALWAYS_REACHABLE);
  const most = mostSamples(tools);
  const first = tools.find(({ samples }) => samples === most)?.name;
  const ofFirst = pairs.filter(({ a, b, ahead }) => ahead === null && (a === first || b === first));
  const shown = [...leads, ...ofFirst].map(describePair);
  const rest = pairs.length - shown.length;
  return rest === 0 ? shown : [...shown, `This dataset cannot tell apart ${plural(rest, 'other pair')}.`];
}

function describePair({ a, b, samples, aBetter, bBetter, adjustedP, ahead }: Pair): string {
  const [first, second, better, worse] = ahead === b ? [b, a, bBetter, aBetter] : [a, b, aBetter, bBetter];
  const verdict =
    ahead === null
      ? `This dataset cannot tell ${quote(first)} and ${quote(second)} apart`
      : `${quote(first)} is ahead of ${quote(second)}`;
  const p = adjustedP < 0.001 ? 'p < 0.001' : `p = ${showRate(adjustedP)}`;
  return `${verdict}: better on ${grouped(better)} of ${plural(samples, 'sample')}, worse on ${grouped(worse)} (${p}).`;
}

/** Each analyzer's first failure, which usually explains the others. */
function failureLines(failures: FailedRun[]): string[] {
  return [...groupBy(failures, ({ analyzer }) => analyzer).values()].flatMap(
    ([{ analyzer, sampleId, cause, fix, log = '' }, ...others]) => [
      `On ${quote(sampleId)}, ${quote(analyzer)} ${cause}.`,
      ...log
        .split('\n')
        .filter(Boolean)
        .slice(-MOST_LOG_LINES)
        .map((line) => `  | ${clip(line, 300)}`),
      `  Fix: ${fix}`,
      ...(others.length > 0 ? [`  It also failed on ${plural(others.length, 'other sample')}.`] : []),
    ],
  );
}

function disagreementLines(disagreements: Disagreement[]): string[] {
  const lines = disagreements.slice(0, MOST_DISAGREEMENTS).map(({ sampleId, vulnId, expected, answers }) => {
    const saying = (verdict: boolean | null, words: string): string[] => {
      const names = Object.keys(answers).filter(
        (name) => name !== ALWAYS_REACHABLE && answers[name] === verdict,
      );
      return names.length === 0 ? [] : [`${words} ${names.map(quote).join(', ')}`];
    };
    const wrong = [
      ...saying(!expected, expected ? 'missed by' : 'a false alarm of'),
      ...saying(null, 'no answer from'),
    ];
    return `${quote(vulnId)} in ${quote(sampleId)} is ${expected ? 'reachable' : 'unreachable'}: ${wrong.join('; ')}.`;
  });
  const rest = disagreements.length - lines.length;
  return rest === 0 ? lines : [...lines, `… and ${grouped(rest)} more, which ${quote('--output')} lists.`];
}
