import { MANIFEST, markedFolder, prefixOf } from '../model/layout.js';
import { LIMITS } from '../model/limits.js';
import { error, type Problem } from '../model/problem.js';
import { compareText, plural, quote } from '../model/text.js';
import { isRegular, readFiles, type Entry, type Snapshot, type StoredFile } from '../snapshot/snapshot.js';
import { FoldedFolder, type Folder } from './folder.js';

export interface Dataset {
  snapshot: Snapshot;
  folders: Folder[];
  /** What lies in no sample. */
  outside: Entry[];
  /** The regular files among those, by their name below the dataset. */
  loose: Map<string, Entry>;
  problems: Problem[];
}

/** Sorts a snapshot's files into samples. With `includeTop` the dataset folder itself may be one. */
export function discover(snapshot: Snapshot, { includeTop = false } = {}): Dataset {
  const { dataset, entries, folded = [] } = snapshot;
  const folders: Folder[] = folded.map((sample) => new FoldedFolder(sample));
  const outside: Entry[] = [];
  let at = 0;
  for (const { path, start, end } of sampleSpans(entries, includeTop ? undefined : dataset)) {
    while (at < start) outside.push(entries[at++] as Entry);
    const files = entries.slice(start, end);
    folders.push({ path, entries: files, manifest: manifestAmong(files, path) });
    at = end;
  }
  while (at < entries.length) outside.push(entries[at++] as Entry);
  folders.sort((a, b) => compareText(a.path, b.path));

  const prefix = prefixOf(dataset);
  const found: Dataset = { snapshot, folders, outside, loose: new Map(), problems: [] };
  for (const entry of outside) {
    const unsafe = unsafePathProblem(entry, prefix);
    if (unsafe) found.problems.push(unsafe);
    else if (entry.path !== dataset) found.loose.set(entry.path.slice(prefix.length), entry);
  }
  return found;
}

function manifestAmong(entries: readonly Entry[], folder: string): Entry | undefined {
  const length = folder.length + 1 + MANIFEST.length;
  return entries.find(
    (entry) => entry.path.length === length && entry.path.endsWith(MANIFEST) && isRegular(entry),
  );
}

interface Span {
  path: string;
  start: number;
  end: number;
}

/** The outermost marked folders. A folder's files stand together, so each is a run around its marker. */
function sampleSpans(entries: readonly Entry[], except: string | undefined): Span[] {
  const spans: Span[] = [];
  for (let at = 0; at < entries.length; at++) {
    const path = markedFolder((entries[at] as Entry).path);
    if (path === undefined || path === except) continue;
    const inside = `${path}/`;
    const isInside = (index: number): boolean => entries[index]?.path.slice(0, inside.length) === inside;
    let start = at;
    while (start > 0 && isInside(start - 1)) start--;
    while (isInside(at + 1)) at++;
    // What looked like a sample so far may lie inside this one.
    while ((spans.at(-1)?.start ?? -1) >= start) spans.pop();
    spans.push({ path, start, end: at + 1 });
  }
  return spans;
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

export function exists({ folders, outside }: Dataset): boolean {
  return folders.length + outside.length > 0;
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
