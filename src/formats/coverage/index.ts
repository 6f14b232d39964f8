import type { CoverageReader } from './coverage.js';
import { readGoCover } from './gocover.js';
import { readJacoco } from './jacoco.js';
import { readLcov } from './lcov.js';

export type CoverageFormatName = 'v8' | 'jacoco' | 'lcov' | 'gocover';

interface CoverageFormat {
  language?: string;
  /** Where the tool's "did not run" may be wrong. */
  caveat?: string;
}

export const COVERAGE_FORMATS: Record<CoverageFormatName, CoverageFormat> = {
  v8: { language: 'node' },
  jacoco: {
    language: 'java',
    caveat: 'JaCoCo also shows as not run a method that throws at once.',
  },
  lcov: {},
  gocover: {
    language: 'go',
    caveat: 'Go also shows 0.0% for a function that ran and has no statement.',
  },
};

/** With what starts each entry that the reader keeps. V8's coverage needs the sources too, so it has no place here. */
export const COVERAGE_READERS: Record<
  Exclude<CoverageFormatName, 'v8'>,
  { read: CoverageReader; entry: RegExp }
> = {
  jacoco: { read: readJacoco, entry: /["']METHOD["']/ },
  lcov: { read: readLcov, entry: /(?:SF|FN|FNDA|FNL|FNA):/ },
  gocover: { read: readGoCover, entry: /\d%/ },
};

export function isCoverageFormat(format: string | undefined): format is CoverageFormatName {
  return Object.hasOwn(COVERAGE_FORMATS, format ?? '');
}
