import { CannotRun, messageOf } from '../model/problem.js';
import { quote } from '../model/text.js';
import { parseLineMap, parseParents, splitRecords } from './output.js';
import { askGit, git, gitSync, type Repository } from './run.js';

export interface Commit {
  id: string;
  parents: string[];
}

/** The commit where changes count from, and the tip of the base branch, which holds the roster. */
export interface Base {
  mergeBase: string;
  tip: string;
}

export function resolveCommit(repository: Repository, revision: string): Promise<string | undefined> {
  return askGit(repository, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
}

export async function readHead(repository: Repository): Promise<Commit> {
  const id = (await git(repository, ['rev-parse', '--verify', 'HEAD'])).trim();
  return { id, parents: parseParents(await git(repository, ['cat-file', '-p', id])) };
}

export async function isAncestor(repository: Repository, older: string, newer: string): Promise<boolean> {
  return (await askGit(repository, ['merge-base', '--is-ancestor', older, newer])) !== undefined;
}

export async function baseOf(repository: Repository, tip: string): Promise<Base> {
  const mergeBase = await askGit(repository, ['merge-base', tip, 'HEAD']);
  if (mergeBase) return { mergeBase, tip };
  throw new CannotRun(
    `HEAD and the base ${quote(tip)} have no commit in common here.`,
    `Name another base, or fetch the history with ${quote('git fetch --unshallow')}.`,
  );
}

export function listCommit(repository: Repository, commit: string, folder: string): string {
  return gitSync(repository, ['ls-tree', '-r', '-z', commit, '--', folder]);
}

export async function isShallow(repository: Repository): Promise<boolean> {
  return (await askGit(repository, ['rev-parse', '--is-shallow-repository'])) === 'true';
}

export async function fetchFromOrigin(
  repository: Repository,
  flags: string[],
  wanted: string[],
): Promise<void> {
  const giveUpWhenStalled = ['-c', 'http.lowSpeedLimit=1', '-c', 'http.lowSpeedTime=120'];
  const fetch = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...flags];
  try {
    await git(repository, [...giveUpWhenStalled, ...fetch, '--end-of-options', 'origin', ...wanted]);
  } catch (cause) {
    throw new CannotRun(
      `Could not fetch ${wanted.map(quote).join(' and ')}: ${messageOf(cause)}`,
      `Run the job again. If it fails again, give it ${quote('contents: read')}, or check out with ${quote('fetch-depth: 0')}.`,
    );
  }
}

/** Fetches a commit only if it is missing, and never makes a full clone shallow. */
export async function ensureCommit(repository: Repository, id: string): Promise<void> {
  if (await resolveCommit(repository, id)) return;
  await fetchFromOrigin(repository, (await isShallow(repository)) ? ['--depth=1'] : [], [id]);
}

export async function changedPaths(
  repository: Repository,
  from: string,
  to: string,
  folder: string,
): Promise<string[]> {
  const args = ['diff-tree', '-r', '-z', '--name-only', '--diff-filter=M', from, to, '--', folder];
  return splitRecords(await git(repository, args));
}

export async function lineMap(
  repository: Repository,
  from: string,
  to: string,
  file: string,
): Promise<(line: number) => number> {
  return parseLineMap(
    await git(repository, ['diff-tree', '-r', '-p', '-U0', '--text', from, to, '--', file]),
  );
}
