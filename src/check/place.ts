import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { baseOf, resolveCommit, type Base } from '../git/history.js';
import { findRoot, type Repository } from '../git/run.js';
import { DEFAULT_DATASET } from '../model/options.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import { diskSnapshot } from '../snapshot/disk.js';
import { workTreeEntries, workTreeSnapshot } from '../snapshot/git.js';
import type { Snapshot } from '../snapshot/snapshot.js';

/** Where a dataset lies. */
export interface Place {
  root: string;
  /** From the root, with `/`; absolute if it lies outside. */
  dataset: string;
  inGit: boolean;
}

/** A path as snapshots spell it. */
export function fromRoot(root: string, path: string): string {
  const inside = relative(root, path);
  const leaves = inside === '..' || inside.startsWith(`..${sep}`) || isAbsolute(inside);
  return (leaves ? path : inside).split(sep).join('/') || '.';
}

/** A given dataset counts from the current folder, the default from the repository root. */
export function findPlace(cwd: string, given: string | undefined): Place {
  const here = findRoot(cwd);
  const folder =
    given === undefined ? resolve(here ?? cwd, DEFAULT_DATASET) : resolve(cwd, given.replaceAll('\\', '/'));
  if (here !== undefined && !isAbsolute(fromRoot(here, folder)))
    return { root: here, dataset: fromRoot(here, folder), inGit: true };
  const real = here !== undefined && existsSync(folder) ? realpathSync(folder) : folder;
  const there = findRoot(real);
  const root = there ?? here ?? cwd;
  return { root, dataset: fromRoot(root, real), inGit: there !== undefined };
}

/** What git would store; or the disk, outside a repository or where git ignores the whole dataset. */
export async function workingCopy(
  place: Place,
  repository: Repository = { root: place.root },
): Promise<Snapshot> {
  const stored = place.inGit ? await workTreeSnapshot(repository, place.dataset) : undefined;
  return stored && stored.entries.length > 0 ? stored : diskCopy(place);
}

/** The dataset as it lies on the disk. An analyzer's files still go by git, so that its build output is none of them. */
export function diskCopy(place: Place): Snapshot {
  const snapshot = diskSnapshot(place.root, place.dataset);
  return place.inGit ? { ...snapshot, allEntries: () => workTreeEntries(place) } : snapshot;
}

export function requireGit({ inGit, dataset }: Place, fix: string): void {
  if (!inGit)
    throw new CannotRun(`The dataset ${quote(dataset)} is in no git repository, so it has no base.`, fix);
}

export async function resolveBase(repository: Repository, revision = 'origin/HEAD'): Promise<Base> {
  const tip = await resolveCommit(repository, revision);
  if (tip) return baseOf(repository, tip);
  throw new CannotRun(
    `The base ${quote(revision)} is no commit here.`,
    `Name the branch that you will merge into, as in ${quote('--base main')}, or use ${quote('--base none')} for an audit.`,
  );
}
