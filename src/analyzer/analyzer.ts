import type { Folder } from '../dataset/discover.js';
import type { ValidSample } from '../dataset/sample.js';
import type { Evidence } from '../model/analysis.js';
import type { Reservation } from '../program/programs.js';

/** What went wrong, as the end of a sentence about the analyzer. */
export interface Failure {
  cause: string;
  fix: string;
  log?: string;
  /** The sample's program could not be prepared. `cause` is then a whole sentence, and no analyzer is to blame. */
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

export interface Job {
  sample: ValidSample;
  /** Its prepared program, where the manifest has a `prepare`. */
  program?: Reservation;
}

/** What only the machine can tell of an analyzer. */
export interface Build {
  /** What its `version` command printed, on one line. */
  version?: string;
  /** Differs when that does, or a file that the command names and git does not hold. */
  digest: string;
  /** It runs in a checkout of another commit, where it may yet use what was built from the work tree. */
  elsewhere: boolean;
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
  /** One process takes all samples. */
  batch: boolean;
  /** Differs when anything does that the repository can give it. Without one, no answer is used twice. */
  fingerprint?: string;
  accepts: (folder: Folder) => boolean;
  /** Sets it up only if it has a `version`. `withFiles` is false where the digest will not outlast this process. */
  build?: (withFiles: boolean) => Promise<Build | Failure>;
  setUp?: () => Promise<Failure | undefined>;
  /** Once it is set up. The result names a file of its own that has changed since. */
  watch?: () => Promise<() => string | undefined>;
  /** Once it is set up: one process, which gives a run for each job. */
  run: (jobs: readonly Job[]) => Promise<Run[]> | Run[];
}
