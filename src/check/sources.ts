import type { Base } from '../git/history.js';
import type { Repository } from '../git/run.js';
import { checkOutTemporarily } from '../git/temporary-checkout.js';
import { commitSnapshot, workTreeSnapshot, type CommitSnapshot } from '../snapshot/git.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Scratch } from '../system/cleanup.js';
import { resolveBase, type Place } from './place.js';

export interface BaseSource {
  mergeBase: CommitSnapshot;
  tip: Snapshot;
  checkOut: () => Promise<Scratch>;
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
  return { mergeBase, tip, checkOut: () => checkOutTemporarily(repository, base.mergeBase) };
}

/** The work tree against a base. Git starts at once, since its search of a large work tree takes longest. */
export function workTreeSources(place: Place, revision: string | undefined): Sources {
  const base = resolveBase(place, revision).then((resolved) => baseSource(place, resolved, place.dataset));
  const head = workTreeSnapshot(
    place,
    place.dataset,
    base.then(({ mergeBase }) => mergeBase),
  );
  // Whoever asks for head hears of its failure. The run may end for another reason first.
  head.catch(() => undefined);
  return { place, head: () => head, base: () => base };
}
