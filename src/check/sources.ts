import type { Base } from '../git/history.js';
import type { Repository } from '../git/run.js';
import { checkOutTemporarily, type TemporaryCheckout } from '../git/temporary-checkout.js';
import { quote } from '../model/text.js';
import { commitSnapshot, workTreeSnapshot } from '../snapshot/git.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { diskCopy, requireGit, resolveBase, workingCopy, type Place } from './place.js';

export interface BaseSource {
  mergeBase: Snapshot;
  tip: Snapshot;
  checkOut: (below: string) => Promise<TemporaryCheckout>;
}

/** What a run reads. Without a base it is an audit. */
export interface Sources {
  place: Place;
  /** Listing a large work tree takes a while, in which base can be read. */
  head: () => Promise<Snapshot>;
  base?: () => Promise<BaseSource>;
}

export async function baseSource(repository: Repository, base: Base, dataset: string): Promise<BaseSource> {
  const mergeBase = await commitSnapshot(repository, base.mergeBase, dataset);
  const tip = base.tip === base.mergeBase ? mergeBase : await commitSnapshot(repository, base.tip, dataset);
  return { mergeBase, tip, checkOut: (below) => checkOutTemporarily(repository, base.mergeBase, below) };
}

/** The work tree against a base, or with `none` by itself. */
export function workTreeSources(place: Place, revision: string | undefined): Sources {
  if (revision === 'none') return { place, head: () => workingCopy(place) };
  requireGit(place, `Use ${quote('--base none')} for an audit.`);
  return {
    place,
    head: () => workTreeSnapshot(place, place.dataset),
    base: async () => baseSource(place, await resolveBase(place, revision), place.dataset),
  };
}

export function diskSources(place: Place): Sources {
  return { place, head: () => Promise.resolve(diskCopy(place)) };
}
