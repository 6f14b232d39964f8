import type { Problem, ProblemCode } from './generated/report.js';

export type { Problem, ProblemCode };

export type JsonPath = readonly (string | number)[];

/** A problem inside a JSON file whose line has not been looked up yet. */
export interface Finding extends Omit<Problem, 'severity' | 'file' | 'line'> {
  at: JsonPath;
  severity?: Problem['severity'];
}

/** Bad data is returned, never thrown. A value may come with warnings. */
export interface Parsed<T> {
  value?: T;
  problems: Problem[];
}

/** The one thrown error: the check could not run at all. Only the entry points catch it. */
export class CannotRun extends Error {
  constructor(
    message: string,
    readonly fix: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function error(details: Omit<Problem, 'severity'>): Problem {
  return { severity: 'error', ...details };
}

export function warning(details: Omit<Problem, 'severity'>): Problem {
  return { severity: 'warning', ...details };
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

/** The same problem, where it is not this change's fault. */
export function asWarning(problem: Problem): Problem {
  return { ...problem, severity: 'warning' };
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

const SYSTEM_FIXES: Partial<Record<string, string>> = {
  ENOSPC: 'Free some disk space and run again.',
  EDQUOT: 'Free some disk space and run again.',
  EFBIG: 'Free some disk space or lift the limit on file size, and run again.',
  EMFILE: 'Lower "jobs", or raise the limit on open files with "ulimit -n".',
  ENFILE: 'Lower "jobs": the system has too many open files.',
  ENOENT: 'Check the path.',
  ENOTDIR: 'Check the path: a part of it is a file.',
  EEXIST: 'Check the path: a part of it is a file.',
  EISDIR: 'Name a file, not a folder.',
  EACCES: 'Check the permissions of that path.',
  EPERM: 'Check the permissions of that path.',
  EROFS: 'Use a path that can be written.',
};

/** Whatever reached an entry point, as a cause and a fix. */
export function asCannotRun(thrown: unknown): CannotRun {
  if (thrown instanceof CannotRun) return thrown;
  const fix = SYSTEM_FIXES[(thrown as { code?: string } | undefined)?.code ?? ''];
  return new CannotRun(messageOf(thrown), fix ?? 'Run again. If it happens again, report it as a bug.', {
    cause: thrown,
  });
}
