import type { Listing } from '../git/outline.js';
import type { Entry } from '../git/output.js';
import type { Content } from '../system/read-limited.js';

export type { Content, Entry };

export interface Wanted {
  entry: Entry;
  limit: number;
}

export interface Contents {
  next: () => Content | Promise<Content>;
  close?: () => Promise<unknown>;
}

/**
 * The files of one side: of a commit, of what git would store from the work tree, or of the disk.
 * It lists everything below the dataset, or else the link or submodule at or above it.
 */
export interface Snapshot extends Listing {
  /** The folder on the disk that paths start from. */
  root: string;
  dataset: string;
  /** One content for each wanted file, in order, so that few are in memory at a time. */
  read: (wanted: readonly Wanted[]) => Contents;
  /** Every file below the root. */
  allEntries: () => Promise<readonly Entry[]>;
}

export interface StoredFile {
  file: string;
  content: Content;
}

export function isRegular({ kind }: Entry): boolean {
  return kind === 'file' || kind === 'executable';
}

export function isSameEntry(a: Entry | undefined, b: Entry | undefined): boolean {
  if (!a || !b) return a === b;
  return a.id !== undefined && (a === b || (a.id === b.id && a.kind === b.kind && a.path === b.path));
}

export function areSameEntries(a: readonly Entry[], b: readonly Entry[]): boolean {
  return a.length === b.length && a.every((entry, index) => isSameEntry(entry, b[index]));
}

export async function readEach(
  snapshot: Snapshot,
  wanted: readonly Wanted[],
  use: (content: Content, entry: Entry) => void,
): Promise<void> {
  const contents = snapshot.read(wanted);
  try {
    for (const { entry } of wanted) {
      const next = contents.next();
      use(next instanceof Promise ? await next : next, entry);
    }
  } finally {
    await contents.close?.();
  }
}

export async function readFiles(
  snapshot: Snapshot,
  entries: readonly Entry[],
  limit: number,
): Promise<StoredFile[]> {
  const files: StoredFile[] = [];
  const wanted = entries.map((entry) => ({ entry, limit }));
  await readEach(snapshot, wanted, (content, { path }) => files.push({ file: path, content }));
  return files;
}
