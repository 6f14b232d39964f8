import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { diskCopy, requireGit, workingCopy, type Place } from '../check/place.js';
import type { Settings } from '../check/settings.js';
import { workTreeSources, type Sources } from '../check/sources.js';
import { GraphThread } from '../dataset/graph-thread.js';
import { GRAPH } from '../model/layout.js';
import { quote } from '../model/text.js';
import type { Snapshot } from '../snapshot/snapshot.js';

const THREAD_BUNDLE = resolve(fileURLToPath(import.meta.url), '../../thread/index.js');
/** Fewer graphs are read before a second thread is up to speed. */
const FEWEST_GRAPHS_FOR_THREAD = 1000;

export function openWorkTree(place: Place, { base }: Settings): Sources {
  if (base === 'none') return { place, head: () => workingCopy(place) };
  requireGit(place, `Use ${quote('--base none')} for an audit.`);
  return workTreeSources(place, base);
}

export function openDisk(place: Place, { cacheDir }: Settings): Sources {
  const snapshot = diskCopy(place);
  // For a cache every graph is hashed, and so read by the main thread.
  const isWorthIt = cacheDir === undefined && availableParallelism() > 1 && hasManyGraphs(snapshot);
  const thread = isWorthIt ? new GraphThread(THREAD_BUNDLE) : undefined;
  return { place, head: () => Promise.resolve(snapshot), thread };
}

function hasManyGraphs({ entries }: Snapshot): boolean {
  return entries.filter(({ path }) => path.endsWith(GRAPH)).length >= FEWEST_GRAPHS_FOR_THREAD;
}
