import { GROUND_TRUTH, MANIFEST, prefixOf } from '../model/layout.js';
import { LIMITS } from '../model/limits.js';
import { error, type Problem } from '../model/problem.js';
import { compareText, plural, quote } from '../model/text.js';
import { isRegular, readFiles, type Entry, type Snapshot, type StoredFile } from '../snapshot/snapshot.js';

export interface Folder {
  path: string;
  entries: Entry[];
}

export interface Dataset {
  snapshot: Snapshot;
  folders: Folder[];
  /** The regular files outside every sample, by their name below the dataset. */
  loose: Map<string, Entry>;
  problems: Problem[];
}

/** The folder of a file whose name makes that folder a sample. */
export function markedFolder(path: string): string | undefined {
  const isMarker = path.endsWith(`/${MANIFEST}`) || path.endsWith(`/${GROUND_TRUTH}`);
  return isMarker ? path.slice(0, path.lastIndexOf('/')) : undefined;
}

/** Sorts a snapshot's files into samples. With `includeTop` the dataset folder itself may be one. */
export function discover(snapshot: Snapshot, { includeTop = false } = {}): Dataset {
  const { dataset, entries } = snapshot;
  const prefix = prefixOf(dataset);
  const marked = new Set<string | undefined>();
  for (const { path } of entries) marked.add(markedFolder(path));

  const found: Dataset = { snapshot, folders: [], loose: new Map(), problems: [] };
  let current: { prefix: string; entries: Entry[] } | undefined;
  for (const entry of entries) {
    const { path } = entry;
    if (current && path.startsWith(current.prefix)) {
      current.entries.push(entry);
      continue;
    }
    let slash = path.indexOf('/', prefix.length - (includeTop ? 1 : 0));
    while (slash !== -1 && !marked.has(path.slice(0, slash))) slash = path.indexOf('/', slash + 1);
    if (slash === -1) {
      const unsafe = unsafePathProblem(entry, prefix);
      if (unsafe) found.problems.push(unsafe);
      else if (path !== dataset) found.loose.set(path.slice(prefix.length), entry);
    } else {
      current = { prefix: path.slice(0, slash + 1), entries: [entry] };
      found.folders.push({ path: path.slice(0, slash), entries: current.entries });
    }
  }
  found.folders.sort((a, b) => compareText(a.path, b.path));
  return found;
}

export function tooManySamples({ snapshot, folders }: Dataset): Problem | undefined {
  if (folders.length <= LIMITS.samples) return undefined;
  return error({
    code: 'limit',
    file: snapshot.dataset,
    message: `The dataset has ${plural(folders.length, 'sample')}; the limit is ${plural(LIMITS.samples, 'sample')}.`,
    fix: 'Split it into two datasets, each with its own step.',
  });
}

// Names that are not UTF-8 can collide once decoded; the others could leave a copy of the sample.
const UNSAFE_NAME = /[\ufffd\\]|(?:^|\/)\.\.?(?:\/|$)/;

/** `prefix` is the part of the path that the user chose, not the dataset's authors. */
export function unsafePathProblem(entry: Entry, prefix: string): Problem | undefined {
  const { path: file } = entry;
  if (!isRegular(entry)) {
    const what = entry.kind === 'submodule' ? 'a submodule' : 'a symbolic link or a special file';
    const message = `${quote(file)} is ${what}, whose content no signature can cover.`;
    return error({ code: 'unsafe-path', file, line: 1, message, fix: 'Replace it with the real files.' });
  }
  if (!UNSAFE_NAME.test(file.slice(prefix.length))) return undefined;
  const message = `The name ${quote(file)} has a backslash, a part made of dots, or bytes that are not UTF-8.`;
  return error({ code: 'unsafe-path', file, line: 1, message, fix: 'Rename the file.' });
}

export function exists({ snapshot }: Dataset): boolean {
  return snapshot.entries.length > 0;
}

export function pathIn({ snapshot }: Dataset, name: string): string {
  return prefixOf(snapshot.dataset) + name;
}

export async function readLooseFile(dataset: Dataset, name: string): Promise<StoredFile | undefined> {
  const entry = dataset.loose.get(name);
  return entry && (await readFiles(dataset.snapshot, [entry], LIMITS.writtenFileBytes))[0];
}

export function looseEntriesBelow(dataset: Dataset, prefix: string): Entry[] {
  return [...dataset.loose].filter(([name]) => name.startsWith(prefix)).map(([, entry]) => entry);
}
