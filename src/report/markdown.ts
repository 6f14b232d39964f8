import type { Report, SampleReport } from '../model/generated/report.js';
import { isError, type Problem } from '../model/problem.js';
import { bareName, plural } from '../model/text.js';
import { causesSection } from './causes.js';
import { gateTable } from './gate-table.js';
import {
  analyzersOf,
  caveatsOf,
  hasFigures,
  isAboveTheFold,
  reasonOf,
  verdictOf,
  type RunNotes,
} from './headline.js';
import { capped, code, fenced, folded, prose, table } from './markdown-text.js';
import { mainMetrics, metricsSection } from './metrics-tables.js';
import { isMismatch, isSigningProblem, nextSteps } from './next-steps.js';
import { problemList } from './problem-list.js';
import { provedSentence } from './proved.js';

// Both are counted in bytes, which errs on the safe side of the comment's 65,536 characters.
export const COMMENT_BYTES = 65_000;
export const SUMMARY_BYTES = 1_000_000;

const FIRST_SCREEN_ROWS = 5;
const MOST_ROWS = 2048;

/** The comment and the job summary. To fit, every list is cut from its mild end, and what is cut is counted. */
export function renderMarkdown(report: Report, surroundings: RunNotes, mostBytes: number): string {
  for (let rows = MOST_ROWS; rows >= 1; rows = Math.floor(rows * 0.7)) {
    const blocks = [
      ...firstScreen(report, surroundings, Math.min(rows, FIRST_SCREEN_ROWS)),
      ...foldedPart(report, rows),
    ];
    const markdown = `${[...blocks, footer(report, surroundings)].filter(Boolean).join('\n\n')}\n`;
    if (Buffer.byteLength(markdown) <= mostBytes) return markdown;
  }
  return `${title(report)}\n\n${footer(report, surroundings)}\n`;
}

function title(report: Report): string {
  const [{ passed }, analyzers] = [report, analyzersOf(report)];
  const names = analyzers.slice(0, 4).map(code).join(', ') + (analyzers.length > 4 ? ', …' : '');
  const by = analyzers.length > 0 ? ` (${analyzers.length > 1 ? 'analyzers' : 'analyzer'}: ${names})` : '';
  return `### ${passed ? '✅' : '❌'} Reachability check ${verdictOf(report)}: ${reasonOf(report)}${by}`;
}

/** The one warning with this code says where base's figures come from. */
function isOfBase(problem: Problem): boolean {
  return problem.code === 'analyzer' && !isError(problem);
}

function firstScreen(report: Report, surroundings: RunNotes, rows: number): string[] {
  const errors = report.problems.filter(isError);
  const gates = gateTable(report, ['failing'], rows);
  // With gate failures on show, the labels behind them can wait in the folded part.
  const listed = errors.filter((problem) => !gates || !isMismatch(problem));
  const steps = nextSteps(report, surroundings).map(
    ({ advice, commands }) => `${advice}\n\n${fenced(commands, 'sh')}`,
  );
  return [
    title(report),
    hasFigures(report) ? mainMetrics(report) : '',
    ...report.problems.filter(isOfBase).map(({ message, fix }) => `${prose(message)} ${prose(fix)}`),
    ...caveatsOf(report),
    prose(provedSentence(report) ?? ''),
    newKnownFailures(report, rows),
    gates && `**Gate failures**\n\n${gates}`,
    capped(listed, rows, (shown) => problemList(shown, report.dataset, isSigningProblem)),
    capped(
      report.problems.filter(isAboveTheFold),
      rows,
      (shown) => `**⚠️ Before you merge**\n\n${problemList(shown, report.dataset)}`,
    ),
    steps.length > 0 ? `**What to do.** ${steps.join('\n\n')}` : '',
  ];
}

function foldedPart(report: Report, rows: number): string[] {
  const { problems, dataset } = report;
  const list = (summary: string, wanted: typeof problems, more = ''): string =>
    wanted.length === 0
      ? ''
      : folded(summary, [more, capped(wanted, rows, (shown) => problemList(shown, dataset))]);
  const [errors, warnings] = [
    problems.filter(isError),
    problems.filter((each) => !isError(each) && !isOfBase(each)),
  ];
  const allOnShow = errors.length <= FIRST_SCREEN_ROWS && !gateTable(report, ['failing'], 1);
  const moreKnown = report.newKnownFailures.length > FIRST_SCREEN_ROWS;
  return [
    causesSection(report, rows),
    labelChanges(report, rows),
    signatures(report, rows),
    moreKnown ? folded('Every new known failure', [newKnownFailures(report, rows)]) : '',
    allOnShow ? '' : list(`Every error, with its file and line (${String(errors.length)})`, errors),
    list(plural(warnings.length, 'warning'), warnings, gateTable(report, ['older', 'known'], rows)),
    otherDifferences(report, rows),
    hasFigures(report) ? metricsSection(report, rows) : '',
  ];
}

function footer({ dataset }: Report, { runUrl, cacheUse }: RunNotes): string {
  const parts = [`reach-groundtruth on ${code(dataset)}`, cacheUse, runUrl && `[run](${encodeURI(runUrl)})`];
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}

function newKnownFailures({ newKnownFailures: entries }: Report, rows: number): string {
  if (entries.length === 0) return '';
  const worstFirst = entries.toSorted((a, b) => Number(b.falseAllow) - Number(a.falseAllow));
  const row = ({ sampleId, expectation, actual, reason, falseAllow }: (typeof entries)[number]): string[] => [
    code(sampleId),
    prose(expectation),
    prose(actual) + (falseAllow ? ': **false allow**' : ''),
    code(reason),
  ];
  const list = capped(worstFirst, rows, (shown) =>
    table(['Sample', 'Expectation', 'Accepted answer', 'Reason'], shown.map(row)),
  );
  return `**⚠️ This change accepts ${plural(entries.length, 'wrong answer')} as known**\n\n${list}`;
}

function people(names: readonly string[]): string {
  return names.slice(0, 10).map(code).join(', ') || 'nobody';
}

function labelChanges({ labelChanges: changes }: Report, rows: number): string {
  if (changes.length === 0) return '';
  const editsFirst = changes.toSorted((a, b) => Number(a.before === null) - Number(b.before === null));
  const row = ({ sampleId, expectation, before, after, signers }: (typeof changes)[number]): string[] => [
    code(sampleId),
    prose(expectation),
    prose(before ?? 'none'),
    prose(after ?? 'none'),
    people(signers),
  ];
  const list = capped(editsFirst, rows, (shown) =>
    table(['Sample', 'Label', 'Old', 'New', 'Signed by'], shown.map(row)),
  );
  return folded(plural(changes.length, 'label change'), [list]);
}

function signatures({ samples }: Report, rows: number): string {
  const changed = samples.filter(({ change }) => change !== 'unchanged');
  if (changed.length === 0) return '';
  const row = ({ sampleId, change, signers }: SampleReport): string[] => [
    code(sampleId),
    change,
    people(signers),
  ];
  const list = capped(changed, rows, (shown) => table(['Sample', 'Change', 'Signed by'], shown.map(row)));
  return folded(`Signatures on ${plural(changed.length, 'changed sample')}`, [list]);
}

/** Buckets, paths and reasons that differ from the label's. They fail nothing. */
function otherDifferences({ samples }: Report, rows: number): string {
  const pathOf = (path: string[] | null): string => path?.map(bareName).join(' → ') ?? 'none';
  const differences = samples.flatMap(({ sampleId, targets, gates }) => {
    const found: string[][] = [];
    for (const { symbolId, expected, actual } of targets.filter(({ holds }) => holds)) {
      if (expected.bucket !== actual.bucket)
        found.push([sampleId, symbolId, 'bucket', expected.bucket, actual.bucket]);
      if (expected.path && actual.path && expected.path.join() !== actual.path.join()) {
        found.push([sampleId, symbolId, 'path', pathOf(expected.path), pathOf(actual.path)]);
      }
    }
    for (const { targetSymbol, holds, expectedReason, reason = 'none' } of gates) {
      if (holds && (expectedReason ?? reason) !== reason)
        found.push([sampleId, targetSymbol, 'reason', expectedReason ?? '', reason]);
    }
    return found;
  });
  if (differences.length === 0) return '';
  const header = ['Sample', 'Target', 'Field', 'Label', 'Answer'];
  const list = capped(differences, rows, (shown) =>
    table(
      header,
      shown.map((row) => row.map((cell) => code(bareName(cell)))),
    ),
  );
  return folded(`${plural(differences.length, 'difference that fails', 'differences that fail')} nothing`, [
    list,
  ]);
}
