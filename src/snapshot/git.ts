import { listCommit } from '../git/history.js';
import { objectReader } from '../git/objects.js';
import { parseEntries } from '../git/output.js';
import { fetchMissingBlobs } from '../git/partial-clone.js';
import type { Repository } from '../git/run.js';
import { listWorkTree } from '../git/work-tree.js';
import { isWithin } from '../model/layout.js';
import { LIMITS, tooLarge } from '../model/limits.js';
import { diskFiles } from './disk.js';
import { isRegular, type Entry, type Snapshot } from './snapshot.js';

export async function commitSnapshot(
  repository: Repository,
  commit: string,
  dataset: string,
): Promise<Snapshot> {
  await fetchMissingBlobs(repository, commit, dataset);
  const list = (folder: string): Entry[] => parseEntries(listCommit(repository, commit, folder));
  const snapshot = await gitSnapshot(repository, dataset, list(dataset), () => Promise.resolve(list('.')));
  const readLink = async (entry: Entry): Promise<string> => {
    const target = await snapshot.read(entry, LIMITS.writtenFileBytes);
    return Buffer.isBuffer(target) ? target.toString() : '';
  };
  return { ...snapshot, readLink };
}

export async function workTreeSnapshot(repository: Repository, dataset: string): Promise<Snapshot> {
  // A sparse checkout lacks them too.
  await fetchMissingBlobs(repository, 'HEAD', dataset);
  const { objects, entries } = await listWorkTree(repository, dataset);
  return gitSnapshot(objects, dataset, entries, () => workTreeEntries(repository));
}

/** Every file that git would store, with its id. */
export async function workTreeEntries(repository: Repository): Promise<Entry[]> {
  return (await listWorkTree(repository, '.', { idsOnly: true })).entries;
}

async function gitSnapshot(
  repository: Repository,
  dataset: string,
  listed: Entry[],
  listAll: () => Promise<Entry[]>,
): Promise<Snapshot> {
  const { root } = repository;
  let all: Promise<Entry[]> | undefined;
  const allEntries = (): Promise<Entry[]> => (all ??= listAll());
  // Git lists nothing below a link or a submodule.
  const entries =
    listed.length > 0
      ? listed
      : (await allEntries()).filter((each) => !isRegular(each) && isWithin(dataset, each.path));
  const disk = diskFiles(root);
  const readObject = objectReader(repository);
  const read: Snapshot['read'] = async (entry, limit) => {
    if (entry.id === undefined) return disk.read(entry, limit);
    const object = await readObject(entry.id, limit);
    return typeof object === 'number' ? tooLarge(entry.path, object, limit) : object;
  };
  return { root, dataset, entries, allEntries, read, readLink: disk.readLink };
}
