import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { findRoot, type Repository } from '../git/run.js';
import { ANALYZERS, GROUND_TRUTH, isWithin, MANIFEST, ROSTER } from '../model/layout.js';
import { DEFAULT_DATASET } from '../model/options.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';

/** Where a dataset lies. */
export interface Place extends Repository {
  /** From the root, with `/`; absolute if it lies outside. */
  dataset: string;
  inGit: boolean;
  /** The folder is one sample, which lies in no dataset. */
  isSample?: boolean;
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

/** The dataset that a path lies in: the given one, the nearest with a roster, the default, or the path by itself. */
export function placeAround(cwd: string, name: string, given: string | undefined): Place {
  const usual = findPlace(cwd, given);
  if (given !== undefined) return usual;
  const path = resolve(cwd, name);
  const marked = nearestWith(path, [ROSTER, ANALYZERS]);
  if (marked !== undefined) return findPlace(cwd, marked);
  const named = fromRoot(usual.root, path);
  const holdsUsual = isWithin(usual.dataset, named) && existsSync(resolve(usual.root, usual.dataset));
  if (!existsSync(path) || isWithin(named, usual.dataset) || holdsUsual) return usual;
  const sample = sampleFolderOf(path);
  const folder = sample ?? (statSync(path).isDirectory() ? path : dirname(path));
  // A sample needs a folder name, so it cannot be the root that paths count from.
  return { ...findPlace(folder === cwd ? dirname(cwd) : cwd, folder), isSample: sample !== undefined };
}

/** The sample on the disk that a path lies in. */
export function sampleFolderOf(path: string): string | undefined {
  return nearestWith(path, [MANIFEST, GROUND_TRUTH]);
}

function nearestWith(path: string, names: string[]): string | undefined {
  const root = findRoot(path);
  for (let folder = path; ; folder = dirname(folder)) {
    if (names.some((name) => existsSync(join(folder, name)))) return folder;
    if (folder === root || dirname(folder) === folder) return undefined;
  }
}

export function requireGit({ inGit, dataset }: Place, fix: string): void {
  if (!inGit)
    throw new CannotRun(`The dataset ${quote(dataset)} is in no git repository, so it has no base.`, fix);
}
