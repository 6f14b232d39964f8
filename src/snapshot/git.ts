import { listCommit } from '../git/history.js';
import { readObjects } from '../git/objects.js';
import { Outline, type Listing } from '../git/outline.js';
import { parseEntries } from '../git/output.js';
import type { Repository } from '../git/run.js';
import { listWorkTree, type OutlinedCommit } from '../git/work-tree.js';
import { isWithin } from '../model/layout.js';
import { tooLarge } from '../model/limits.js';
import { readFromDisk } from './disk.js';
import {
  isRegular,
  type Content,
  type Contents,
  type Entry,
  type Snapshot,
  type Wanted,
} from './snapshot.js';

export interface CommitSnapshot extends Snapshot, OutlinedCommit {}

export async function commitSnapshot(
  repository: Repository,
  commit: string,
  dataset: string,
): Promise<CommitSnapshot> {
  const outline = new Outline(listCommit(repository, commit, dataset), dataset);
  const listAll = (): Promise<Entry[]> => Promise.resolve(parseEntries(listCommit(repository, commit, '.')));
  return { ...(await gitSnapshot(repository, dataset, outline.listing(), listAll)), commit, outline };
}

export async function workTreeSnapshot(
  repository: Repository,
  dataset: string,
  like?: Promise<OutlinedCommit>,
): Promise<Snapshot> {
  const { objects, ...listing } = await listWorkTree(repository, dataset, { like });
  return gitSnapshot(objects, dataset, listing, () => workTreeEntries(repository));
}

/** Every file that git would store, with its id. */
export async function workTreeEntries(repository: Repository): Promise<Entry[]> {
  return (await listWorkTree(repository, '.', { idsOnly: true })).entries;
}

async function gitSnapshot(
  repository: Repository,
  dataset: string,
  { entries: listed, folded = [] }: Listing,
  listAll: () => Promise<Entry[]>,
): Promise<Snapshot> {
  const { root } = repository;
  let all: Promise<Entry[]> | undefined;
  const allEntries = (): Promise<Entry[]> => (all ??= listAll());
  // Git lists nothing below a link or a submodule.
  const entries =
    listed.length + folded.length > 0
      ? listed
      : (await allEntries()).filter((each) => !isRegular(each) && isWithin(dataset, each.path));
  return {
    root,
    dataset,
    entries,
    folded,
    allEntries,
    read: (wanted) => readMixed(repository, wanted),
  };
}

/** Waits only when git has to be waited for, since most files are small and many. */
function readMixed(repository: Repository, wanted: readonly Wanted[]): Contents {
  const inGit = wanted
    .filter(({ entry }) => entry.id !== undefined)
    .map(({ entry, limit }) => ({ id: entry.id ?? '', limit }));
  const objects = readObjects(repository, inGit);
  let arrived: (Buffer | number)[] = [];
  let position = 0;
  const next = (): Content | Promise<Content> => {
    const file = wanted[position] as Wanted;
    const object = file.entry.id === undefined ? readFromDisk(repository.root, file) : arrived.shift();
    if (object === undefined) {
      return objects.next().then(({ value }) => {
        arrived = value as (Buffer | number)[];
        return next();
      });
    }
    position++;
    return typeof object === 'number' ? tooLarge(file.entry.path, object, file.limit) : object;
  };
  return { next, close: () => objects.return() };
}
