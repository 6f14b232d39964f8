import { CannotRun, error, type Problem } from '../model/problem.js';

/** Why a sample's program could not be prepared, run or read. It is the sample's fault, never an analyzer's. */
export interface ProgramFailure {
  /** A whole sentence. */
  cause: string;
  fix: string;
  /** The end of what the command printed. */
  log?: string;
}

export type OrFailure<T> = { value: T; failure?: never } | { value?: never; failure: ProgramFailure };

export function programProblem(
  { cause, fix, log }: ProgramFailure,
  where: Pick<Problem, 'file' | 'line' | 'sampleId'> = {},
): Problem {
  return error({ code: 'program', ...where, message: log ? `${cause}\n${log}` : cause, fix });
}

/** In a sample that is stored, what stops `work` from reading the program is that sample's failure. */
export async function orFailure<T>(work: () => Promise<OrFailure<T>>): Promise<OrFailure<T>> {
  try {
    return await work();
  } catch (thrown) {
    if (!(thrown instanceof CannotRun)) throw thrown;
    return { failure: { cause: thrown.message, fix: thrown.fix } };
  }
}
