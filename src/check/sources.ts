import type { GraphThread } from '../dataset/graph-thread.js';
import type { Base } from '../git/history.js';
import type { Repository } from '../git/run.js';
import { checkOutTemporarily } from '../git/temporary-checkout.js';
import type { CommitListing } from '../git/work-tree.js';
import { isWithin } from '../model/layout.js';
import { commitSnapshot, workTreeSnapshot } from '../snapshot/git.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Scratch } from '../system/cleanup.js';
import { resolveBase, type Place } from './place.js';

export interface BaseSource {
  mergeBase: Snapshot;
  tip: Snapshot;
  checkOut: () => Promise<Scratch>;
}

/** What a run reads. Without a base it is an audit. */
export interface Sources {
  place: Place;
  /** Listing a large work tree takes a while, in which base can be read. */
  head: () => Promise<Snapshot>;
  base?: () => Promise<BaseSource>;
  /** For an audit of the disk. */
  thread?: GraphThread;
}

export async function baseSource(repository: Repository, base: Base, dataset: string): Promise<BaseSource> {
  const mergeBase = await commitSnapshot(repository, base.mergeBase, dataset);
  const tip = base.tip === base.mergeBase ? mergeBase : await commitSnapshot(repository, base.tip, dataset);
  return { mergeBase, tip, checkOut: () => checkOutTemporarily(repository, base.mergeBase) };
}

/** The work tree against a base. It is listed as a change to base, while base is being read. */
export function workTreeSources(place: Place, revision: string | undefined): Sources {
  let opened: Promise<[Base, BaseSource]> | undefined;
  const open = (): Promise<[Base, BaseSource]> =>
    (opened ??= resolveBase(place, revision).then(async (base) => [
      base,
      await baseSource(place, base, place.dataset),
    ]));
  const listing = async (): Promise<CommitListing> => {
    const [{ mergeBase: commit }, { mergeBase }] = await open();
    // A link above the dataset is listed in its place, but is no part of it.
    return {
      commit,
      entries: mergeBase.entries.some(({ path }) => isWithin(path, place.dataset)) ? mergeBase.entries : [],
    };
  };
  return {
    place,
    head: () => workTreeSnapshot(place, place.dataset, listing()),
    base: async () => (await open())[1],
  };
}
