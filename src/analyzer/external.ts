import type { Dataset } from '../dataset/discover.js';
import { FINDINGS_READERS } from '../formats/findings/index.js';
import { clip } from '../model/text.js';
import { sha256 } from '../system/sha256.js';
import { isFailure, type Analyzer, type Failure } from './analyzer.js';
import { digestOfFiles, printedVersion, untrackedFiles } from './build.js';
import type { Checkout } from './checkout.js';
import { takesLanguage } from './config.js';
import { readyMadeOf, withOwnCommands, type AnalyzerEntry } from './entry.js';
import { analyzerFiles } from './files.js';
import { fileStates, fingerprintOf, watchFiles } from './fingerprint.js';
import { runProcess } from './process.js';

const LONGEST_VERSION = 200;

/** Without `ownPaths`, which the run writes itself, it gets no fingerprint. */
export async function externalAnalyzer(
  entry: AnalyzerEntry,
  dataset: Dataset,
  checkout: Checkout,
  ownPaths?: readonly string[],
): Promise<Analyzer> {
  const own = withOwnCommands(entry);
  const files =
    ownPaths &&
    (await fileStates(await analyzerFiles(own, dataset, ownPaths), dataset.snapshot, checkout.inPlace));
  const { installing } = readyMadeOf(entry) ?? {};
  const advised = (failure: Failure): Failure => (installing ? { ...failure, fix: installing } : failure);
  const setUp = async (): Promise<Failure | undefined> => {
    const failure = await checkout.setUp(entry, files);
    return failure && advised(failure);
  };
  const untracked = async (): Promise<string[]> => (ownPaths ? untrackedFiles(own, dataset, ownPaths) : []);
  return {
    name: entry.name,
    external: true,
    required: false,
    getsRuntimeFacts: entry.runtimeFacts === true,
    answers: (entry.format ?? 'result') in FINDINGS_READERS ? 'vulnerabilities' : 'targets',
    batch: entry.batch === true,
    fingerprint: files && fingerprintOf(entry, files),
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
    watch: async () => watchFiles(await checkout.folder(), files ?? new Map(), await untracked()),
    run: (jobs) => runProcess(entry, checkout, jobs),
  };
}
