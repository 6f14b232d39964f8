import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { makeScratch } from '../system/cleanup.js';
import { MODES, parseEntries, splitRecords, type Entry } from './output.js';
import { git, type Repository } from './run.js';

export interface WorkTreeListing {
  entries: Entry[];
  /** The repository, plus a scratch store with the files that git does not hold yet. */
  objects: Repository;
}

// A larger file stays on the disk, so that one past its limit is refused unread.
const LARGEST_STORED_BYTES = 64 * 1024 * 1024;

/** What `git add -A` would store below a folder. The user's index and objects are left as they are. */
export async function listWorkTree(
  repository: Repository,
  folder: string,
  { idsOnly = false } = {},
): Promise<WorkTreeListing> {
  const [index, edited, untracked] = await Promise.all([
    git(repository, ['ls-files', '--stage', '-z', '--', folder]),
    git(repository, ['diff-files', '--name-status', '--ignore-submodules', '-z', '--', folder]),
    git(repository, ['ls-files', '--others', '--exclude-standard', '-z', '--', folder]),
  ]);
  const statuses = splitRecords(edited);
  const dirty = new Map(splitRecords(untracked).map((path) => [path, 'A']));
  for (let at = 0; at < statuses.length; at += 2) dirty.set(statuses[at + 1] ?? '', statuses[at] ?? '');
  const indexed = parseEntries(index);
  if (dirty.size === 0) return { entries: indexed, objects: repository };

  const unstored: Entry[] = [];
  const toStore: string[] = [];
  for (const [path, status] of dirty) {
    if (status === 'D') continue;
    // Git lists a nested repository as a folder. A name that is not UTF-8 cannot be opened, and is refused later.
    if (path.endsWith('/')) unstored.push({ path: path.slice(0, -1), kind: 'submodule' });
    else if (path.includes('\ufffd')) unstored.push({ path, kind: 'file' });
    else {
      const stats = lstatSync(join(repository.root, path), { throwIfNoEntry: false });
      if (!stats) continue;
      if (idsOnly || stats.size <= LARGEST_STORED_BYTES) toStore.push(path);
      else unstored.push({ path, kind: stats.mode & 0o100 ? 'executable' : 'file' });
    }
  }

  const objects = await scratchRepository(repository);
  const storing = new Set(toStore);
  // How git stores a file depends on the mode and line ends that it had before.
  const before = indexed.filter(({ path }) => storing.has(path));
  if (before.length > 0) {
    const lines = before.map(({ kind, id = '', path }) => `${MODES[kind]} ${id}\t${path}\0`);
    await git(objects, ['update-index', '-z', '--index-info'], lines.join(''));
  }
  const settings = ['core.looseCompression=0', 'core.safecrlf=false', 'core.splitIndex=false'];
  const add = ['update-index', '--add', '--replace', ...(idsOnly ? ['--info-only'] : []), '-z', '--stdin'];
  const paths = toStore.map((path) => `${path}\0`).join('');
  await git(objects, [...settings.flatMap((setting) => ['-c', setting]), ...add], paths);
  const stored = parseEntries(await git(objects, ['ls-files', '--stage', '-z']));
  return {
    entries: merged(
      indexed.filter(({ path }) => !dirty.has(path)),
      [...unstored, ...stored],
    ),
    objects,
  };
}

/** Puts a few entries into a long list, so that each folder's files still stand together. */
function merged(sorted: readonly Entry[], few: readonly Entry[]): Entry[] {
  const all: Entry[] = [];
  let taken = 0;
  for (const entry of few.toSorted(inGitOrder)) {
    let [low, high] = [taken, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (inGitOrder(sorted[middle] as Entry, entry) < 0) low = middle + 1;
      else high = middle;
    }
    while (taken < low) all.push(sorted[taken++] as Entry);
    all.push(entry);
  }
  return all.concat(sorted.slice(taken));
}

function inGitOrder(a: Entry, b: Entry): number {
  return Buffer.compare(Buffer.from(a.path), Buffer.from(b.path));
}

async function scratchRepository(repository: Repository): Promise<Repository> {
  const objectStore = resolve(
    repository.root,
    (await git(repository, ['rev-parse', '--git-path', 'objects'])).trim(),
  );
  const { path } = makeScratch();
  mkdirSync(join(path, 'objects/info'), { recursive: true });
  writeFileSync(join(path, 'objects/info/alternates'), `${objectStore}\n`);
  const scratch = { GIT_INDEX_FILE: join(path, 'index'), GIT_OBJECT_DIRECTORY: join(path, 'objects') };
  return { root: repository.root, env: { ...repository.env, ...scratch } };
}

export async function trackedPaths(repository: Repository): Promise<string[]> {
  return splitRecords(await git(repository, ['ls-files', '-z']));
}
