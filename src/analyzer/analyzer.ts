import type { Sample, ValidSample } from '../dataset/sample.js';
import type { Evidence } from '../model/analysis.js';

/** What went wrong, as the end of a sentence about the analyzer. */
export interface Failure {
  cause: string;
  fix: string;
  log?: string;
  /** The sample's program could not be prepared. The sentence is then about the program, and no analyzer is to blame. */
  ofProgram?: boolean;
}

export function isFailure(value: object): value is Failure {
  return 'cause' in value;
}

export interface Run {
  evidence: Evidence | Failure;
  /** A batch's time is shared out evenly. */
  seconds: number;
}

export interface Analyzer {
  name: string;
  /** It runs as a process, and gets credit only for what it says without runtime facts. */
  external: boolean;
  /** The check runs it. Otherwise it was asked for by name, or is compared. */
  required: boolean;
  /** Its entry asks for the runtime facts, so it may have read the answer to every label that ran. */
  getsRuntimeFacts: boolean;
  /** A scanner gives a verdict on each vulnerability, and none on a target. */
  answers: 'targets' | 'vulnerabilities';
  /** Differs when anything does that the repository can give it. Without one, no answer is used twice. */
  fingerprint?: string;
  accepts: (sample: Pick<Sample, 'language' | 'labelled'>) => boolean;
  run: (
    samples: readonly ValidSample[],
    jobs: number,
  ) => AsyncIterable<[ValidSample, Run]> | Iterable<[ValidSample, Run]>;
  /** Sets it up. The result names a file of its own that is no longer what the fingerprint says. */
  watch?: () => Promise<() => string | undefined>;
}
