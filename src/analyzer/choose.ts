import { commitsGraph, type Dataset } from '../dataset/discover.js';
import { CannotRun } from '../model/problem.js';
import { quote, suggestion } from '../model/text.js';
import type { Analyzer } from './analyzer.js';
import { BUILT_IN, builtInAnalyzer } from './built-in.js';
import type { Checkout } from './checkout.js';
import { requiredEntry, type AnalyzerConfig } from './config.js';
import type { AnalyzerEntry } from './entry.js';

/** A dataset's analyzers, and where they run. */
export interface AnalyzerSource {
  dataset: Dataset;
  config: AnalyzerConfig;
  checkout: Checkout;
  /** What the run writes itself. Omit it when no answer is used twice, to skip computing fingerprints. */
  fingerprinting?: { ownPaths: readonly string[] };
}

/** Those that the check runs. Each sample is accepted by one of them. */
export async function requiredAnalyzers(source: AnalyzerSource): Promise<Analyzer[]> {
  const { entries } = source.config;
  if (!entries) return [];
  const only = (analyzer: Analyzer, entry?: AnalyzerEntry): Analyzer => ({
    ...analyzer,
    required: true,
    accepts(folder) {
      const asked = entries.filter(({ unlessGraph }) => !(unlessGraph && commitsGraph(folder)));
      return requiredEntry(asked, folder.language) === entry;
    },
  });
  const external = entries
    .filter(({ role }) => role !== 'compared')
    .map(async (entry) => only(await analyzerOf(entry, source), entry));
  return [only(builtInAnalyzer), ...(await Promise.all(external))];
}

/** Those of some names, or all with the built-in one. Each accepts every sample that it can answer. */
export async function namedAnalyzers(source: AnalyzerSource, names?: readonly string[]): Promise<Analyzer[]> {
  const { entries } = source.config;
  if (!entries) return [];
  const known = [BUILT_IN, ...entries.map(({ name }) => name)];
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const message = `There is no analyzer ${quote(unknown)}.${suggestion(unknown, known)}`;
    throw new CannotRun(message, `Name one of ${known.map(quote).join(', ')}.`);
  }
  const isWanted = ({ name }: { name: string }): boolean => names?.includes(name) ?? true;
  const external = entries.filter(isWanted).map((entry) => analyzerOf(entry, source));
  return [...[builtInAnalyzer].filter(isWanted), ...(await Promise.all(external))];
}

async function analyzerOf(entry: AnalyzerEntry, source: AnalyzerSource): Promise<Analyzer> {
  // Loaded on use, so that a dataset of committed graphs pays for no reader.
  const { externalAnalyzer } = await import(/* webpackMode: "eager" */ './external.js');
  const { dataset, checkout, fingerprinting } = source;
  return externalAnalyzer(entry, dataset, checkout, fingerprinting?.ownPaths);
}
