import pMap from 'p-map';
import type { Entry } from '../git/output.js';
import type { Content } from '../system/read-limited.js';

export type { Content, Entry };

/** The files of a commit, of what git would store from the work tree, or of the disk. */
export interface Files {
  /** The folder on the disk that paths start from. */
  root: string;
  allEntries: () => Promise<readonly Entry[]>;
  read: (entry: Entry, limit: number) => Content | Promise<Content>;
  readLink: (entry: Entry) => string | Promise<string>;
}

/** One side of a run. */
export interface Snapshot extends Files {
  dataset: string;
  /** Everything below the dataset, or else the link or submodule at or above it. A folder's files stand together. */
  entries: readonly Entry[];
}

export interface StoredFile {
  file: string;
  content: Content;
}

const READS_AT_A_TIME = 64;

export function isRegular({ kind }: Entry): boolean {
  return kind === 'file' || kind === 'executable';
}

export function isSameEntry(a: Entry | undefined, b: Entry | undefined): boolean {
  if (!a || !b) return a === b;
  return a.id !== undefined && a.id === b.id && a.kind === b.kind && a.path === b.path;
}

export function areSameEntries(a: readonly Entry[], b: readonly Entry[]): boolean {
  return a.length === b.length && a.every((entry, index) => isSameEntry(entry, b[index]));
}

export function readFiles(
  snapshot: Snapshot,
  entries: readonly Entry[],
  limit: number,
): Promise<StoredFile[]> {
  return pMap(entries, async (entry) => ({ file: entry.path, content: await snapshot.read(entry, limit) }), {
    concurrency: READS_AT_A_TIME,
  });
}
