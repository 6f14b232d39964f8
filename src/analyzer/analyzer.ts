import type { Sample, ValidSample } from '../dataset/sample.js';
import type { Evidence } from '../model/analysis.js';

/** What went wrong, as the end of a sentence about the analyzer. */
export interface Failure {
  cause: string;
  fix: string;
  log?: string;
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
