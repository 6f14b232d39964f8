import { Minimatch } from 'minimatch';
import definition from '../../schema/analyzers.schema.json';
import { readLooseFile, type Dataset } from '../dataset/discover.js';
import { locate } from '../json/positions.js';
import { readWrittenJson } from '../json/read.js';
import { Schema } from '../json/schema.js';
import type { AnalyzerEntry, Analyzers } from '../model/generated/analyzers.js';
import { ANALYZERS, isWithin } from '../model/layout.js';
import { LIMITS } from '../model/limits.js';
import type { Finding, Problem } from '../model/problem.js';
import { compareText, quote } from '../model/text.js';
import { isRegular, readEach, type Entry, type Snapshot } from '../snapshot/snapshot.js';
import { sha256 } from '../system/sha256.js';

export interface Analyzer extends AnalyzerEntry {
  /** Differs when the entry or any of the analyzer's files does. */
  fingerprint: string;
}

export interface AnalyzerConfig {
  /** Absent where analyzers.json cannot be read, so that no sample's analyzer is known. */
  analyzers?: Analyzer[];
  problems: Problem[];
}

export interface ConfigOptions {
  /** Our own output, which is no part of any analyzer. */
  ownPaths: readonly string[];
  /** Fingerprints serve to compare sides and to cache. On a plain disk they cost a read of every file. */
  fingerprints: boolean;
}

const schema = new Schema<Analyzers>(definition);

export async function readAnalyzers(dataset: Dataset, options: ConfigOptions): Promise<AnalyzerConfig> {
  const stored = await readLooseFile(dataset, ANALYZERS);
  if (!stored) return { analyzers: [], problems: [] };
  const document = readWrittenJson(stored.file, stored.content, schema);
  if (!document.value || document.problems.length > 0) return { problems: document.problems };

  const { snapshot } = dataset;
  const findings: Finding[] = [];
  const analyzers: Analyzer[] = [];
  for (const [index, entry] of document.value.analyzers.entries()) {
    const all = options.fingerprints || entry.paths ? await snapshot.allEntries() : [];
    const candidates = all.filter(({ path }) => !options.ownPaths.some((own) => isWithin(path, own)));
    const files = selectFiles(entry, candidates, snapshot.dataset, (position, pattern) => {
      findings.push({
        code: 'analyzer',
        at: ['analyzers', index, 'paths', position],
        message: `The pattern ${quote(pattern)} matches no file, so a change to the analyzer could go unnoticed.`,
        fix: 'Write it from the repository root, and name files that git does not ignore.',
      });
    });
    const fingerprint = options.fingerprints ? await fingerprintOf(entry, files, snapshot) : '';
    analyzers.push({ ...entry, fingerprint });
  }
  return { analyzers, problems: locate(document, findings) };
}

export function analyzerFor(analyzers: readonly Analyzer[], language = ''): Analyzer | undefined {
  return analyzers.find(({ languages }) => !languages || languages.includes(language));
}

export function needsGraph({ analyzers }: AnalyzerConfig): (language: string) => boolean {
  return (language) => analyzers !== undefined && !analyzerFor(analyzers, language);
}

function selectFiles(
  { paths: patterns, command, setup = '' }: AnalyzerEntry,
  all: readonly Entry[],
  dataset: string,
  onUnmatched: (position: number, pattern: string) => void,
): Entry[] {
  // A script that the entry names is part of the analyzer even where it lies in the dataset.
  if (!patterns)
    return all.filter(
      ({ path }) => !isWithin(path, dataset) || command.includes(path) || setup.includes(path),
    );
  const selected = new Set<Entry>();
  patterns.forEach((pattern, position) => {
    const excludes = pattern.startsWith('!');
    const glob = pattern.replace(/^!?(\.?\/)?/, '').replace(/\/$/, '');
    // A pattern that names a folder stands for all that is in it.
    const matchers = [glob, `${glob}/**`].map(
      (each) => new Minimatch(each, { dot: true, nonegate: true, nocomment: true }),
    );
    const matched = all.filter(
      ({ path }) => isWithin(path, glob) || matchers.some((matcher) => matcher.match(path)),
    );
    if (matched.length === 0 && !excludes) onUnmatched(position, pattern);
    for (const entry of matched) selected[excludes ? 'delete' : 'add'](entry);
  });
  if (patterns[0]?.startsWith('!') && selected.size === 0) onUnmatched(0, patterns[0]);
  return [...selected];
}

async function fingerprintOf(entry: AnalyzerEntry, files: Entry[], snapshot: Snapshot): Promise<string> {
  const ids = new Map(files.map(({ path, kind, id = '' }) => [path, `${kind} ${id}`]));
  const withoutId = files.filter((file) => file.id === undefined && isRegular(file));
  const wanted = withoutId.map((file) => ({ entry: file, limit: LIMITS.artifactBytes }));
  await readEach(snapshot, wanted, (content, { path }) => {
    ids.set(path, Buffer.isBuffer(content) ? sha256(content) : content.message);
  });
  const byName = ([a]: [string, unknown], [b]: [string, unknown]): number => compareText(a, b);
  return sha256(JSON.stringify([Object.entries(entry).sort(byName), [...ids].sort(byName)]));
}
