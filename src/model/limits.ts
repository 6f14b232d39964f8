import { error, type Problem } from './problem.js';
import { grouped } from './text.js';

const MIB = 1024 * 1024;

/** Every limit on input. docs/limits.md lists them for users. */
export const LIMITS = {
  /** Graphs, runtime facts, coverage and analyzer output. V8 cannot hold a string of 512 MiB. */
  toolOutputBytes: 384 * MIB,
  /** JaCoCo's, LCOV's and Go's. */
  coverageBytes: 128 * MIB,
  /** Methods, rows, or LCOV's lines about files and functions, in all the reports of one import. */
  coverageEntries: 1_000_000,
  /** Of edges, and of nodes. */
  dotEdges: 2_000_000,
  writtenFileBytes: 64 * MIB,
  signatureBytes: 16 * MIB,
  artifactBytes: 1024 * MIB,
  keyFileBytes: MIB,
  advisoryBytes: 16 * MIB,
  writtenNesting: 64,
  toolNesting: 100_000,
  valuesInFile: 40_000_000,
  targets: 50_000,
  gateTests: 200_000,
  filesInSample: 50_000,
  /** With all that `prepare` installs. */
  filesInProgram: 500_000,
  /** For `prepare`, and for each run. */
  programSeconds: 600,
  samples: 100_000,
  /** Past this many names in one sample's paths, further paths keep only their length. */
  pathNamesInSample: 1_000_000,
  problemsOfOneKindInFile: 1000,
} as const;

export function tooLarge(file: string, bytes: number, limit: number): Problem {
  return error({
    code: 'limit',
    file,
    line: 1,
    message: `The file has ${grouped(bytes)} bytes; the limit is ${String(limit / MIB)} MiB.`,
    fix: 'Make it smaller: keep the part that the sample is about, or put a large artifact in Git LFS.',
  });
}
