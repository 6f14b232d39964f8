import {
  ARTIFACTS,
  GRAPH,
  GROUND_TRUTH,
  MANIFEST,
  RUNTIME_FACTS,
  SIGNATURES,
  markedFolder,
} from '../model/layout.js';
import { LIMITS } from '../model/limits.js';
import { error, type Problem } from '../model/problem.js';
import { plural, quote } from '../model/text.js';
import type { Entry, Wanted } from '../snapshot/snapshot.js';
import { unsafePathProblem } from './discover.js';
import type { Folder } from './folder.js';

const DATA_LIMITS = new Map<string, number>([
  [MANIFEST, LIMITS.writtenFileBytes],
  [GROUND_TRUTH, LIMITS.writtenFileBytes],
  [GRAPH, LIMITS.toolOutputBytes],
  [RUNTIME_FACTS, LIMITS.toolOutputBytes],
]);

export function isDataFile(name: string): boolean {
  return DATA_LIMITS.has(name);
}

export function nameIn(folder: Folder, entry: Entry): string {
  return entry.path.slice(folder.path.length + 1);
}

export function limitOf(name: string): number {
  return (
    DATA_LIMITS.get(name) ?? (name.startsWith(SIGNATURES) ? LIMITS.signatureBytes : LIMITS.artifactBytes)
  );
}

export interface SampleFile extends Wanted {
  name: string;
}

export interface ReadingPlan {
  folder: Folder;
  wanted: SampleFile[];
  unread: Entry[];
  problems: Problem[];
}

/** Which of a sample's files to read, and what their names alone show to be wrong. */
export function planReading(folder: Folder, dataset: string, sealed: boolean): ReadingPlan {
  const plan: ReadingPlan = { folder, wanted: [], unread: [], problems: [] };
  if (folder.entries.length > LIMITS.filesInSample) {
    const message = `The sample has ${plural(folder.entries.length, 'file')}; the limit is ${plural(LIMITS.filesInSample, 'file')}.`;
    const fix = 'Pack its artifacts into an archive.';
    return {
      ...plan,
      unread: folder.entries,
      problems: [error({ code: 'limit', file: folder.path, message, fix })],
    };
  }
  const nested = new Set<string>();
  for (const entry of folder.entries) {
    const name = nameIn(folder, entry);
    const unsafe = unsafePathProblem(entry, dataset === '.' ? '' : dataset);
    if (unsafe) {
      plan.problems.push(unsafe);
      plan.unread.push(entry);
    } else if (sealed || !name.startsWith(SIGNATURES))
      plan.wanted.push({ entry, limit: limitOf(name), name });

    const inner = name.startsWith(ARTIFACTS) ? undefined : markedFolder(name);
    if (inner !== undefined && nested.size < nested.add(inner).size) {
      const message = `The folder ${quote(inner)} is a sample inside the sample ${quote(folder.path)}.`;
      const fix = `Move it out, or below ${quote(ARTIFACTS)} if it is part of the program.`;
      plan.problems.push(error({ code: 'nested-sample', file: entry.path, line: 1, message, fix }));
    }
  }
  return plan;
}
