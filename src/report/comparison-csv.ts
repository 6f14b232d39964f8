import type { Comparison, Entrant, Score } from '../model/generated/comparison.js';
import { visible } from './log-text.js';

type Cell = string | number | null | undefined;

interface Row {
  language: string;
  entrant: Entrant;
  unit: 'vulnerabilities' | 'targets';
  score: Score;
}

// The name stands first, so that its quotes also hold in a spreadsheet that splits at semicolons.
const COLUMNS: Record<string, (row: Row) => Cell> = {
  analyzer: ({ entrant }) => entrant.name,
  language: ({ language }) => language,
  unit: ({ unit }) => unit,
  samples: ({ entrant }) => entrant.samples,
  errors: ({ entrant }) => entrant.errors,
  seconds: ({ entrant }) => entrant.seconds,
  questions: ({ score }) => score.questions,
  truePositives: ({ score }) => score.truePositives,
  falsePositives: ({ score }) => score.falsePositives,
  falseNegatives: ({ score }) => score.falseNegatives,
  trueNegatives: ({ score }) => score.trueNegatives,
  unanswered: ({ score }) => score.unanswered,
  f1: ({ score }) => score.f1,
  precision: ({ score }) => score.precision,
  precisionLow: ({ score }) => score.intervals.precision?.low,
  precisionHigh: ({ score }) => score.intervals.precision?.high,
  recall: ({ score }) => score.recall,
  recallLow: ({ score }) => score.intervals.recall?.low,
  recallHigh: ({ score }) => score.intervals.recall?.high,
  falseAlarmRate: ({ score }) => score.falseAlarmRate,
  falseAlarmRateLow: ({ score }) => score.intervals.falseAlarmRate?.low,
  falseAlarmRateHigh: ({ score }) => score.intervals.falseAlarmRate?.high,
  score: ({ score }) => score.score,
  scoreLow: ({ score }) => score.intervals.score?.low,
  scoreHigh: ({ score }) => score.intervals.score?.high,
  rank: ({ entrant }) => entrant.rank,
  version: ({ entrant }) => entrant.version,
  runtimeFacts: ({ entrant }) => (entrant.runtimeFacts ? 'handed' : ''),
};

/** RFC 4180, with a row for each language, analyzer and unit. */
export function renderComparisonCsv({ languages }: Comparison): string {
  const rows = languages.flatMap(({ language, analyzers }) =>
    (['vulnerabilities', 'targets'] as const).flatMap((unit) =>
      analyzers.flatMap((entrant): Row[] => {
        const score = entrant[unit];
        return score ? [{ language, entrant, unit, score }] : [];
      }),
    ),
  );
  const lines = rows.map((row) => Object.values(COLUMNS).map((cellOf) => showCell(cellOf(row))));
  return [Object.keys(COLUMNS), ...lines].map((cells) => `${cells.join(',')}\r\n`).join('');
}

function showCell(cell: Cell): string {
  if (typeof cell !== 'string' || cell === '') return String(cell ?? '');
  // What starts with no letter could be taken for a formula, a number or a date.
  const text = visible(/^\p{L}/u.test(cell) ? cell : `'${cell}`);
  return /^[\w-]+$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
}
