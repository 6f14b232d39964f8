import type { FoldedSample } from '../git/outline.js';
import { parseEntries } from '../git/output.js';
import { areSameEntries, type Entry } from '../snapshot/snapshot.js';

export interface Folder {
  path: string;
  entries: Entry[];
  /** Absent where it is missing, or no regular file. */
  manifest?: Entry;
}

export class FoldedFolder implements Folder {
  readonly path: string;
  readonly manifest: Entry;
  readonly records: string;
  private parsed?: Entry[];

  constructor({ path, manifest, records }: FoldedSample) {
    this.path = path;
    this.manifest = manifest;
    this.records = records;
  }

  get entries(): Entry[] {
    return (this.parsed ??= parseEntries(this.records));
  }
}

export function areSameFolders(a: Folder, b: Folder): boolean {
  if (a instanceof FoldedFolder && b instanceof FoldedFolder) return a.records === b.records;
  return areSameEntries(a.entries, b.entries);
}
