import { describeReason } from '../model/describe.js';
import type { Report } from '../model/generated/report.js';
import { isError, type Problem } from '../model/problem.js';
import { RATE_NAMES, RATE_TITLES } from '../model/rates.js';
import { plural, quote } from '../model/text.js';
import { findCauses } from './causes.js';
import { alignColumns } from './columns.js';
import { showCounted, showDelta } from './figures.js';
import {
  analyzersOf,
  caveatsOf,
  hasFigures,
  reasonOf,
  restsOn,
  verdictOf,
  worstOf,
  type RunNotes,
} from './headline.js';
import { logLine } from './log-text.js';
import { nextSteps } from './next-steps.js';
import { placeOf, splitMessage } from './problem-list.js';
import { provedSentence } from './proved.js';

export type Paint = (style: 'red' | 'green' | 'yellow' | 'bold' | 'dim', text: string) => string;

export const NO_PAINT: Paint = (_style, text) => text;

const MOST_PROBLEMS = 200;

export function problemLines(problem: Problem, paint: Paint): string[] {
  const [sentence, detail] = splitMessage(problem);
  const place = placeOf(problem);
  return [
    `${paint(isError(problem) ? 'red' : 'yellow', problem.severity)} ${paint('bold', problem.code)}${place === undefined ? '' : ` ${logLine(place)}`}`,
    logLine(`  ${sentence}`),
    ...detail.map((line) => paint('dim', logLine(`  | ${line}`))),
    logLine(`  Fix: ${problem.fix}`),
  ];
}

/** For a terminal or a job log. The verdict comes last, where the eye rests. */
export function renderTerminal(report: Report, surroundings: RunNotes, paint: Paint): string {
  const [{ problems, passed }, analyzers] = [report, analyzersOf(report)];
  const rest = problems.length - MOST_PROBLEMS;
  const by = analyzers.length > 0 ? ` (analyzer: ${analyzers.map(quote).join(', ')})` : '';
  const blocks = [
    ...problems.slice(0, MOST_PROBLEMS).map((problem) => problemLines(problem, paint)),
    rest > 0 ? [`… and ${plural(rest, 'more problem')}, all in the JSON report.`] : [],
    findCauses(report)
      .slice(0, 5)
      .map(({ sentence }) => logLine(`Why: ${sentence}.`)),
    report.newKnownFailures
      .slice(0, MOST_PROBLEMS)
      .map(({ sampleId, expectation, actual, reason }) =>
        logLine(
          `New known failure in ${quote(sampleId)}: ${actual} for ${expectation}, since ${describeReason(reason)}`,
        ),
      ),
    hasFigures(report) ? metricsLines(report) : [],
    caveatsOf(report),
    report.run === 'audit' || surroundings.base === undefined
      ? []
      : [logLine(`Compared with ${quote(surroundings.base)}.`)],
    [provedSentence(report), surroundings.cacheUse && `${surroundings.cacheUse}.`].flatMap((line) =>
      line ? logLine(line) : [],
    ),
    // By now the first problem has scrolled out of sight.
    problems.length > 3 && !passed ? [logLine(`Worst: ${worstOf(report) ?? ''}`)] : [],
    nextSteps(report, surroundings).flatMap(({ advice, commands }) => [
      advice,
      ...commands.map((each) => logLine(`  ${each}`)),
    ]),
    [paint(passed ? 'green' : 'red', logLine(`Check ${verdictOf(report)}: ${reasonOf(report)}${by}.`))],
  ];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

function metricsLines(report: Report): string[] {
  const { base, head, delta } = report.metrics;
  const rows = RATE_NAMES.map((name) =>
    delta
      ? [RATE_TITLES[name], showCounted(name, base), showCounted(name, head), showDelta(delta[name])]
      : [RATE_TITLES[name], showCounted(name, head)],
  );
  const basis = restsOn(report);
  if (basis) for (const row of rows) row.push(basis);
  if (delta) rows.unshift(['', 'base', 'head', 'delta']);
  return alignColumns(rows);
}
