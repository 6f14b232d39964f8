import { FINDINGS_READERS } from '../formats/findings/index.js';
import { clip } from '../model/text.js';
import { sha256 } from '../system/sha256.js';
import { isFailure, type Analyzer, type Failure } from './analyzer.js';
import { digestOfFiles, printedVersion } from './build.js';
import type { Checkout } from './checkout.js';
import { takesLanguage } from './config.js';
import { readyMadeOf, type AnalyzerEntry } from './entry.js';
import { fingerprintOf, watchFiles, type FileStates } from './fingerprint.js';
import { runProcess } from './process.js';

const LONGEST_VERSION = 200;

interface OwnFiles {
  /** What the repository gives the analyzer. */
  states: FileStates;
  /** The paths of what it runs and git does not hold. */
  untracked: () => Promise<string[]>;
}

export function externalAnalyzer(entry: AnalyzerEntry, checkout: Checkout, files?: OwnFiles): Analyzer {
  const { installing } = readyMadeOf(entry) ?? {};
  const advised = (failure: Failure): Failure => (installing ? { ...failure, fix: installing } : failure);
  const setUp = async (): Promise<Failure | undefined> => {
    const failure = await checkout.setUp(entry, files?.states);
    return failure && advised(failure);
  };
  const untracked = async (): Promise<string[]> => (await files?.untracked()) ?? [];
  return {
    name: entry.name,
    external: true,
    required: false,
    getsRuntimeFacts: entry.runtimeFacts === true,
    answers: (entry.format ?? 'result') in FINDINGS_READERS ? 'vulnerabilities' : 'targets',
    batch: entry.batch === true,
    fingerprint: files && fingerprintOf(entry, files.states),
    accepts: ({ language }) => takesLanguage(entry, language),
    async build(withFiles) {
      const told = entry.version
        ? ((await setUp()) ?? (await printedVersion(entry.version, checkout)))
        : undefined;
      if (told && isFailure(told)) return advised(told);
      return {
        version: told && clip(told.printed.split(/\s*\n\s*/).join(', '), LONGEST_VERSION),
        digest: sha256(JSON.stringify([told?.printed, withFiles && digestOfFiles(await untracked())])),
        elsewhere: !checkout.inPlace,
      };
    },
    setUp,
    watch: async () => watchFiles(await checkout.folder(), files?.states ?? new Map(), await untracked()),
    run: (jobs) => runProcess(entry, checkout, jobs),
  };
}
