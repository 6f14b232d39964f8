import type { Dataset } from '../dataset/discover.js';
import type { AnalyzerEntry } from '../model/generated/analyzers.js';
import { CannotRun } from '../model/problem.js';
import { quote, suggestion } from '../model/text.js';
import type { Analyzer } from './analyzer.js';
import { BUILT_IN, builtInAnalyzer } from './built-in.js';
import type { Checkout } from './checkout.js';
import { requiredEntry, type AnalyzerConfig } from './config.js';
import { externalAnalyzer } from './external.js';
import { analyzerFiles } from './files.js';
import { fileStates } from './fingerprint.js';

/** A dataset's analyzers, and where they run. */
export interface Setting {
  dataset: Dataset;
  config: AnalyzerConfig;
  checkout: Checkout;
  /** Our own output. Absent where no answer is used twice, which spares finding the fingerprints. */
  fingerprinting?: { ownPaths: readonly string[] };
}

/** Those that the check runs. Each sample is accepted by one of them. */
export async function requiredAnalyzers(setting: Setting): Promise<Analyzer[]> {
  const { entries } = setting.config;
  if (!entries) return [];
  const only = (analyzer: Analyzer, entry?: AnalyzerEntry): Analyzer => ({
    ...analyzer,
    required: true,
    accepts: ({ language }) => requiredEntry(entries, language) === entry,
  });
  const external = entries
    .filter(({ role }) => role !== 'compared')
    .map(async (entry) => only(await analyzerOf(entry, setting), entry));
  return [only(builtInAnalyzer), ...(await Promise.all(external))];
}

/** Those of some names, or all with the built-in one. Each accepts every sample that it can answer. */
export async function namedAnalyzers(setting: Setting, names?: readonly string[]): Promise<Analyzer[]> {
  const { entries } = setting.config;
  if (!entries) return [];
  const known = [BUILT_IN, ...entries.map(({ name }) => name)];
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const message = `There is no analyzer ${quote(unknown)}.${suggestion(unknown, known)}`;
    throw new CannotRun(message, `Name one of ${known.map(quote).join(', ')}.`);
  }
  const isWanted = ({ name }: { name: string }): boolean => names?.includes(name) ?? true;
  const external = entries.filter(isWanted).map((entry) => analyzerOf(entry, setting));
  return [...[builtInAnalyzer].filter(isWanted), ...(await Promise.all(external))];
}

async function analyzerOf(
  entry: AnalyzerEntry,
  { dataset, checkout, fingerprinting }: Setting,
): Promise<Analyzer> {
  if (!fingerprinting) return externalAnalyzer(entry, checkout);
  const files = await analyzerFiles(entry, dataset, fingerprinting.ownPaths);
  return externalAnalyzer(entry, checkout, await fileStates(files, dataset.snapshot, checkout.inPlace));
}
