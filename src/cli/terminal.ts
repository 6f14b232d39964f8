import type { Readable, Writable } from 'node:stream';
import type { Observer } from '../evaluate/evaluate.js';
import { worstFirst } from '../model/problem-order.js';
import type { CannotRun, Problem } from '../model/problem.js';
import { clip } from '../model/text.js';
import { logLine } from '../report/log-text.js';
import { splitMessage } from '../report/problem-list.js';
import { describeProgress, progressLines } from '../report/progress.js';
import { NO_PAINT, problemLines, type Paint } from '../report/terminal.js';

type Output = Writable & { isTTY?: boolean; columns?: number; hasColors?: () => boolean };

/** The streams of a run. `process` is one. */
export interface Io {
  stdin: Readable & { isTTY?: boolean };
  stdout: Output;
  stderr: Output;
}

type StreamName = 'stdout' | 'stderr';

const CODES: Record<Parameters<Paint>[0], number> = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };

/** All that a command prints goes through here, so that a user's text stays text. */
export class Terminal {
  readonly cwd = process.cwd();
  readonly observer: Observer;

  constructor(readonly io: Io) {
    const complain = (line: string): void => void io.stderr.write(`${logLine(line)}\n`);
    // A line that wraps cannot be redrawn.
    const width = Math.max(io.stderr.columns ?? 80, 40) - 1;
    const redraw: Observer['progress'] = (what, done, total, waitingFor) =>
      void io.stderr.write(
        `\r\x1b[K${done < total ? clip(logLine(describeProgress(what, done, total, waitingFor)), width) : ''}`,
      );
    this.observer = { progress: io.stderr.isTTY ? redraw : progressLines(complain), notice: complain };
  }

  paint(name: StreamName = 'stdout'): Paint {
    const { NO_COLOR, FORCE_COLOR } = process.env;
    const isWanted = FORCE_COLOR ? FORCE_COLOR !== '0' : this.io[name].hasColors?.();
    return isWanted && !NO_COLOR
      ? (style, text): string => `\x1b[${String(CODES[style])}m${text}\x1b[0m`
      : NO_PAINT;
  }

  /** For what a renderer has made safe already, and for data. */
  write(text: string): void {
    this.io.stdout.write(text);
  }

  /** Prints lines of plain text, which may hold a user's. */
  say(...lines: string[]): void {
    this.write(lines.map((line) => `${logLine(line)}\n`).join(''));
  }

  printProblems(problems: readonly Problem[], name: StreamName = 'stdout'): void {
    const paint = this.paint(name);
    const blocks = worstFirst(problems).map((problem) => `${problemLines(problem, paint).join('\n')}\n\n`);
    this.io[name].write(blocks.join(''));
  }

  printCannotRun(failure: CannotRun): void {
    const [sentence, detail] = splitMessage(failure);
    const lines = [sentence, ...detail.map((line) => `  | ${line}`), `Fix: ${failure.fix}`].map(logLine);
    this.io.stderr.write(`${this.paint('stderr')('red', 'Could not run:')} ${lines.join('\n')}\n`);
  }
}
