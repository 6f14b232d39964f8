import { listCommit } from '../git/history.js';
import { readObjects } from '../git/objects.js';
import type { Repository } from '../git/run.js';
import { listWorkTree } from '../git/work-tree.js';
import { isWithin } from '../model/layout.js';
import { tooLarge } from '../model/limits.js';
import { readFromDisk } from './disk.js';
import { isRegular, type Entry, type Snapshot } from './snapshot.js';

export async function commitSnapshot(
  repository: Repository,
  commit: string,
  dataset: string,
): Promise<Snapshot> {
  const entries = await listCommit(repository, commit, dataset);
  return gitSnapshot(repository, dataset, entries, () => listCommit(repository, commit, '.'));
}

export async function workTreeSnapshot(repository: Repository, dataset: string): Promise<Snapshot> {
  const { entries, objects } = await listWorkTree(repository, dataset);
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
  return {
    root,
    dataset,
    entries,
    allEntries,
    async *read(wanted) {
      const inGit = wanted.flatMap(({ entry: { id }, limit }) => (id === undefined ? [] : { id, limit }));
      const objects = readObjects(repository, inGit);
      try {
        for (const file of wanted) {
          if (file.entry.id === undefined) yield readFromDisk(root, file);
          else {
            const object = (await objects.next()).value as Buffer | number;
            yield typeof object === 'number' ? tooLarge(file.entry.path, object, file.limit) : object;
          }
        }
      } finally {
        await objects.return();
      }
    },
  };
}
