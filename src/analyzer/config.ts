import definition from '../../schema/analyzers.schema.json';
import { readLooseFile, type Dataset } from '../dataset/discover.js';
import type { NeedsGraph } from '../dataset/load.js';
import { locate } from '../json/positions.js';
import { readWrittenJson } from '../json/read.js';
import { Schema } from '../json/schema.js';
import type { Analyzers } from '../model/generated/analyzers.js';
import { ANALYZERS, prefixOf } from '../model/layout.js';
import { selfAndAncestors } from '../model/path-selector.js';
import { warning, type Finding, type Problem } from '../model/problem.js';
import { quote } from '../model/text.js';
import { existsOnDisk } from '../snapshot/disk.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { BUILT_IN } from './built-in.js';
import type { AnalyzerEntry } from './entry.js';
import { applyPatterns } from './files.js';

export interface AnalyzerConfig {
  /** Absent where analyzers.json cannot be read, so that no sample's analyzer is known. */
  entries?: AnalyzerEntry[];
  problems: Problem[];
  /** Errors of a change to the file. In a stored one they are warnings, since format 1 allowed them. */
  problemsIfChanged: Problem[];
}

const schema = new Schema<Analyzers>(definition);

export async function readAnalyzers(dataset: Dataset): Promise<AnalyzerConfig> {
  const stored = await readLooseFile(dataset, ANALYZERS);
  if (!stored) return { entries: [], problems: overlookedConfig(dataset.snapshot), problemsIfChanged: [] };
  const document = readWrittenJson(stored.file, stored.content, schema);
  if (!document.value || document.problems.length > 0)
    return { problems: document.problems, problemsIfChanged: [] };
  // Loaded on use, with the ready-made analyzers.
  const { expand } = await import(/* webpackMode: "eager" */ './entry.js');
  const entries = document.value.analyzers.map(expand);
  const problems = locate(document, [
    ...(await emptyPaths(document.value.analyzers, dataset.snapshot)),
    ...idleEntries(entries),
  ]);
  const namesakes = locate(document, duplicateNames(entries));
  return entries.some(({ role }) => role !== undefined)
    ? { entries, problems: [...problems, ...namesakes], problemsIfChanged: [] }
    : { entries, problems, problemsIfChanged: namesakes };
}

export function takesLanguage({ languages }: AnalyzerEntry, language = ''): boolean {
  return !languages || languages.includes(language);
}

/** The entry that the check runs on a language. Without one, the built-in analyzer answers. */
export function requiredEntry(
  entries: readonly AnalyzerEntry[],
  language?: string,
): AnalyzerEntry | undefined {
  return entries.find((entry) => entry.role !== 'compared' && takesLanguage(entry, language));
}

/** A sample must commit a graph unless an entry, of any role, takes its language. */
export function needsGraph({ entries }: AnalyzerConfig): NeedsGraph {
  return (language) => entries?.every((entry) => !takesLanguage(entry, language)) ?? false;
}

async function emptyPaths(entries: Analyzers['analyzers'], snapshot: Snapshot): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [index, { paths }] of entries.entries()) {
    if (!paths) continue;
    const report = (at: number[], what: string): void => {
      findings.push({
        code: 'analyzer',
        at: ['analyzers', index, 'paths', ...at],
        message: `${what}, so a change to the analyzer could go unnoticed.`,
        fix: 'Write patterns from the repository root, and name files that git does not ignore.',
      });
    };
    const { selected, unmatched } = applyPatterns(paths, await snapshot.allEntries());
    for (const at of unmatched) report([at], `The pattern ${quote(paths[at] ?? '')} matches no file`);
    if (selected.size === 0 && unmatched.length === 0) report([], `${quote('paths')} selects no file`);
  }
  return findings;
}

function idleEntries(entries: readonly AnalyzerEntry[]): Finding[] {
  return entries.flatMap((entry, index): Finding[] => {
    const { role, name, languages = [''] } = entry;
    if (role === 'compared' || languages.some((language) => requiredEntry(entries, language) === entry))
      return [];
    const message = `The check never runs ${quote(name)}, since earlier entries take all of its languages.`;
    const fix = `Move it up, delete it, or give it the role ${quote('compared')}.`;
    return [{ code: 'analyzer', severity: 'warning', at: ['analyzers', index], message, fix }];
  });
}

function duplicateNames(entries: readonly AnalyzerEntry[]): Finding[] {
  const taken = new Set([BUILT_IN, 'always-reachable']);
  return entries.flatMap(({ name }, index): Finding[] => {
    if (taken.size < taken.add(name).size) return [];
    const message = `The name ${quote(name)} is taken, so reports could not tell two analyzers apart.`;
    return [
      {
        code: 'analyzer',
        at: ['analyzers', index, 'name'],
        message,
        fix: 'Give each entry a name of its own.',
      },
    ];
  });
}

function overlookedConfig({ root, dataset }: Snapshot): Problem[] {
  const above = dataset === '.' ? [] : ['.', ...selfAndAncestors(dataset).slice(0, -1)];
  const folder = above.findLast((each) => existsOnDisk(root, prefixOf(each) + ANALYZERS));
  if (folder === undefined) return [];
  const file = prefixOf(folder) + ANALYZERS;
  const message = `${quote(file)} lies above the dataset ${quote(dataset)}, so it is not read and the built-in analyzer answers.`;
  return [
    warning({
      code: 'analyzer',
      file,
      line: 1,
      message,
      fix: `Set ${quote('dataset')} to ${quote(folder)}.`,
    }),
  ];
}
