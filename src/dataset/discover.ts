import { textFieldOf } from '../json/read.js';
import { measureShape } from '../json/shape.js';
import { decodeText } from '../json/text.js';
import { groupBy } from '../model/collections.js';
import {
  ANALYZERS,
  GRAPH,
  KNOWN_FAILURES,
  MANIFEST,
  markedFolder,
  prefixOf,
  REMOVED,
  ROSTER,
  ROSTER_SIGNATURES,
} from '../model/layout.js';
import { LIMITS } from '../model/limits.js';
import { error, type Problem } from '../model/problem.js';
import { compareText, plural, quote } from '../model/text.js';
import {
  areSameEntries,
  isRegular,
  readFiles,
  type Content,
  type Entry,
  type Snapshot,
  type StoredFile,
} from '../snapshot/snapshot.js';

/** What a manifest says of its sample, as far as it can be read, valid or not. */
export interface Identity {
  sampleId?: string;
  version?: string;
  language?: string;
}

/** A sample of which only the manifest has been read. */
export interface Folder extends Identity {
  path: string;
  entries: Entry[];
  manifest?: Content;
}

export function commitsGraph({ path, entries }: Folder): boolean {
  return entries.some((entry) => entry.path === prefixOf(path) + GRAPH);
}

export interface Dataset {
  snapshot: Snapshot;
  folders: Folder[];
  /** For each folder whose id another folder claims too, that other folder. */
  duplicates: ReadonlyMap<Folder, Folder>;
  /** What lies in no sample. */
  outside: Entry[];
  /** The regular files among those, by their name below the dataset. */
  loose: Map<string, Entry>;
  problems: Problem[];
}

interface OpenOptions {
  /** The dataset folder itself may be a sample. */
  includeTop?: boolean;
  /** Where this has a folder with the same files, the very same object is used. */
  earlier?: Dataset;
}

/** Sorts a snapshot's files into samples. */
export async function openDataset(
  snapshot: Snapshot,
  { includeTop, earlier }: OpenOptions = {},
): Promise<Dataset> {
  const { dataset, entries } = snapshot;
  const found: Folder[] = [];
  const outside: Entry[] = [];
  let at = 0;
  for (const { path, start, end } of sampleSpans(entries, includeTop ? undefined : dataset)) {
    while (at < start) outside.push(entries[at++] as Entry);
    found.push({ path, entries: entries.slice(start, end) });
    at = end;
  }
  while (at < entries.length) outside.push(entries[at++] as Entry);
  found.sort((a, b) => compareText(a.path, b.path));
  const folders = found.length > LIMITS.samples ? found : await identify(snapshot, found, earlier?.folders);

  const prefix = prefixOf(dataset);
  const loose = new Map<string, Entry>();
  const problems: Problem[] = [];
  for (const entry of outside) {
    const unsafe = unsafePathProblem(entry, prefix);
    if (unsafe) problems.push(unsafe);
    else if (entry.path !== dataset) loose.set(entry.path.slice(prefix.length), entry);
  }
  return { snapshot, folders, duplicates: findDuplicates(folders), outside, loose, problems };
}

async function identify(snapshot: Snapshot, folders: Folder[], earlier: Folder[] = []): Promise<Folder[]> {
  const byPath = new Map(earlier.map((folder) => [folder.path, folder]));
  const same = folders.map(({ path, entries }) => {
    const before = byPath.get(path);
    return before && areSameEntries(before.entries, entries) ? before : undefined;
  });
  const wanted = folders.map((folder, at) =>
    same[at]
      ? undefined
      : folder.entries.find((entry) => nameIn(folder, entry) === MANIFEST && isRegular(entry)),
  );
  const files = await readFiles(
    snapshot,
    wanted.filter((entry) => entry !== undefined),
    LIMITS.writtenFileBytes,
  );
  let next = 0;
  return folders.map(({ path, entries }, at) => {
    const manifest = wanted[at] && files[next++]?.content;
    const raw = manifest && skim(manifest);
    const [sampleId, version, language] = [
      textFieldOf(raw, 'sampleId'),
      textFieldOf(raw, 'version'),
      textFieldOf(raw, 'language'),
    ];
    return same[at] ?? { path, entries, manifest, sampleId, version, language };
  });
}

function skim(content: Content): unknown {
  const { value: text = '' } = decodeText(MANIFEST, content);
  if (text.length > LIMITS.toolNesting && measureShape(text).depth > LIMITS.writtenNesting) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function findDuplicates(folders: readonly Folder[]): Map<Folder, Folder> {
  const duplicates = new Map<Folder, Folder>();
  for (const [sampleId, [first, ...others]] of groupBy(folders, (folder) => folder.sampleId)) {
    if (sampleId !== undefined) for (const other of others) duplicates.set(other, first).set(first, other);
  }
  return duplicates;
}

export function nameIn(folder: Folder, entry: Entry): string {
  return entry.path.slice(folder.path.length + 1);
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

/** Whether a path from the root is one of the files that we keep beside the samples. */
export function isDatasetFile({ snapshot }: Dataset, path: string): boolean {
  const prefix = prefixOf(snapshot.dataset);
  if (!path.startsWith(prefix)) return false;
  const name = path.slice(prefix.length);
  return (
    [ROSTER, ANALYZERS, KNOWN_FAILURES].includes(name) ||
    [ROSTER_SIGNATURES, REMOVED].some((folder) => name.startsWith(folder)) ||
    /^schema\/[^/]+\.schema\.json$/.test(name)
  );
}

export async function readLooseFile(dataset: Dataset, name: string): Promise<StoredFile | undefined> {
  const entry = dataset.loose.get(name);
  return entry && (await readFiles(dataset.snapshot, [entry], LIMITS.writtenFileBytes))[0];
}

export function looseEntriesBelow(dataset: Dataset, prefix: string): Entry[] {
  return [...dataset.loose].filter(([name]) => name.startsWith(prefix)).map(([, entry]) => entry);
}
