import { diskSnapshot } from '../snapshot/disk.js';
import { commitSnapshot, workTreeEntries, workTreeSnapshot } from '../snapshot/git.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Place } from './place.js';

/** Which files to read: those that git would store from the work tree, all that lie on the disk, or a commit's. */
export type View = 'work-tree' | 'disk' | { commit: string };

export async function snapshotOf(place: Place, view: View): Promise<Snapshot> {
  if (typeof view === 'object') return commitSnapshot(place, view.commit, place.dataset);
  const stored =
    view === 'work-tree' && place.inGit ? await workTreeSnapshot(place, place.dataset) : undefined;
  // Where git ignores the whole dataset, only the disk has it.
  if (stored && stored.entries.length > 0) return stored;
  const snapshot = diskSnapshot(place.root, place.dataset);
  // An analyzer's files still go by git, so that its build output is none of them.
  return place.inGit ? { ...snapshot, allEntries: () => workTreeEntries(place) } : snapshot;
}
