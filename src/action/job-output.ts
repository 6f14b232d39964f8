import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import type { Report } from '../model/generated/report.js';
import { isError, messageOf, type Problem } from '../model/problem.js';
import { reasonOf, verdictOf, worstOf, type RunNotes } from '../report/headline.js';
import { logLine, visible } from '../report/log-text.js';
import { renderMarkdown, SUMMARY_BYTES } from '../report/markdown.js';
import { outputFigures } from '../report/outputs.js';
import { splitMessage } from '../report/problem-list.js';

const ANNOTATIONS_OF_A_LEVEL = 10;

/** Shows the worst problems that no review comment shows already. */
export function annotate(problems: readonly Problem[], commented: ReadonlySet<Problem> = new Set()): void {
  const open = problems.filter((problem) => !commented.has(problem));
  for (const level of [open.filter(isError), open.filter((problem) => !isError(problem))]) {
    for (const problem of level.slice(0, ANNOTATIONS_OF_A_LEVEL)) {
      const [sentence, detail] = splitMessage(problem);
      const text = [sentence, ...detail.map((line) => `| ${line}`), `Fix: ${problem.fix}`]
        .map(logLine)
        .join('\n');
      const file = problem.file === undefined ? undefined : visible(problem.file);
      core[problem.severity](text, { title: problem.code, file, startLine: problem.line });
    }
  }
}

/** A red step always has an annotation that says why. */
export function annotateVerdict(report: Report, commented: ReadonlySet<Problem>): void {
  if (report.passed || report.problems.some((problem) => isError(problem) && !commented.has(problem))) return;
  core.error(
    logLine(
      `The reachability check ${verdictOf(report)}: ${reasonOf(report)}. ${worstOf(report) ?? ''} See the review comments.`,
    ),
  );
}

export function writeSummary(report: Report, surroundings: RunNotes): void {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (!path) return;
  bestEffort('the job summary', () => {
    appendFileSync(path, renderMarkdown(report, surroundings, SUMMARY_BYTES));
  });
}

export function setOutputs(report: Report, reportPath: string): void {
  const outputs: Record<string, string | number | boolean | null> = {
    passed: report.passed,
    ...outputFigures(report),
    report: reportPath,
  };
  bestEffort('the outputs', () => {
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, String(value ?? ''));
  });
}

export function bestEffort(what: string, write: () => void): void {
  try {
    write();
  } catch (thrown) {
    core.warning(logLine(`Could not write ${what}: ${messageOf(thrown)}. The verdict stands.`));
  }
}
