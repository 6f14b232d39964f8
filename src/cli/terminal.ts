import type { Observer } from '../check/run-analyzers.js';
import { worstFirst } from '../model/problem-order.js';
import type { CannotRun, Problem } from '../model/problem.js';
import { logLine } from '../report/log-text.js';
import { splitMessage } from '../report/problem-list.js';
import { describeProgress, progressLines } from '../report/progress.js';
import { NO_PAINT, problemLines, type Paint } from '../report/terminal.js';

const CODES: Record<Parameters<Paint>[0], number> = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };

export function paintFor(stream: NodeJS.WriteStream): Paint {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const isWanted = FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY && stream.hasColors();
  return isWanted && !NO_COLOR
    ? (style, text): string => `\x1b[${String(CODES[style])}m${text}\x1b[0m`
    : NO_PAINT;
}

/** Prints lines of plain text, which may hold a user's. */
export function say(...lines: string[]): void {
  process.stdout.write(lines.map((line) => `${logLine(line)}\n`).join(''));
}

export function printProblems(
  problems: readonly Problem[],
  stream: NodeJS.WriteStream = process.stdout,
): void {
  const paint = paintFor(stream);
  stream.write(
    worstFirst(problems)
      .map((problem) => `${problemLines(problem, paint).join('\n')}\n\n`)
      .join(''),
  );
}

export function printCannotRun(failure: CannotRun): void {
  const [sentence, detail] = splitMessage(failure);
  const lines = [...detail.map((line) => `  | ${line}`), `Fix: ${failure.fix}`].map(logLine);
  process.stderr.write(
    `${paintFor(process.stderr)('red', 'Could not run:')} ${[logLine(sentence), ...lines].join('\n')}\n`,
  );
}

const complain = (line: string): void => void process.stderr.write(`${logLine(line)}\n`);

function redrawProgress(side: string, done: number, total: number): void {
  process.stderr.write(`\r\x1b[K${done < total ? describeProgress(side, done, total) : ''}`);
}

export const observer: Observer = {
  progress: process.stderr.isTTY ? redrawProgress : progressLines(complain),
  notice: complain,
};
