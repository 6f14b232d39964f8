import { lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { askGit, findRoot } from '../git/run.js';
import { isCheckedOut } from '../git/temporary-checkout.js';
import { LIMITS } from '../model/limits.js';
import { compareText } from '../model/text.js';
import { diskFiles } from '../snapshot/disk.js';
import { workTreeEntries } from '../snapshot/git.js';
import { isRegular, type Entry, type Files } from '../snapshot/snapshot.js';
import { sha256 } from '../system/sha256.js';
import type { AnalyzerEntry } from './entry.js';

/** The kind and content of each file, by its path. */
export type FileStates = ReadonlyMap<string, string>;

const NOT_CHECKED_OUT = ', not checked out';

export function fingerprintOf(entry: AnalyzerEntry, files: FileStates): string {
  const byName = ([a]: [string, unknown], [b]: [string, unknown]): number => compareText(a, b);
  return sha256(JSON.stringify([Object.entries(entry).sort(byName), [...files].sort(byName)]));
}

/** `inPlace` says that the analyzer will run at the snapshot's root, with its submodules as they are there. */
export async function fileStates(
  files: readonly Entry[],
  snapshot: Files,
  inPlace: boolean,
): Promise<FileStates> {
  const states = new Map<string, string>();
  for (const entry of files) {
    const { path, kind, id } = entry;
    let state = id;
    if (kind === 'submodule') {
      if (!isCheckedOut(snapshot.root, path)) state = `${id ?? ''}${NOT_CHECKED_OUT}`;
      else if (inPlace) state = await submoduleState(join(snapshot.root, path));
    } else if (id === undefined) state = await stateOnDisk(entry, snapshot);
    states.set(path, `${kind} ${state ?? ''}`);
  }
  return states;
}

async function stateOnDisk(entry: Entry, snapshot: Files): Promise<string> {
  if (!isRegular(entry)) return snapshot.readLink(entry);
  const content = await snapshot.read(entry, LIMITS.artifactBytes);
  const { mode, mtimeMs } = lstatSync(join(snapshot.root, entry.path));
  return `${String(mode & 0o100)} ${Buffer.isBuffer(content) ? sha256(content) : String(mtimeMs)}`;
}

/** Its commit; and its files too, if they differ from that. */
async function submoduleState(root: string): Promise<string> {
  // Inside a commit hook this names the outer repository's index.
  const repository = { root, env: { GIT_INDEX_FILE: undefined } };
  const commit = (await askGit(repository, ['rev-parse', 'HEAD'])) ?? '';
  if ((await askGit(repository, ['status', '--porcelain', '--ignore-submodules=none'])) === '') return commit;
  const states = await fileStates(await workTreeEntries(repository), diskFiles(root), true);
  return `${commit} ${sha256(JSON.stringify([...states]))}`;
}

/** The result names a file in the folder that differs from its state, or one of those or of `others` that has been written since this call. */
export async function watchFiles(
  folder: string,
  expected: FileStates,
  others: readonly string[],
): Promise<() => string | undefined> {
  const disk = diskFiles(folder);
  const list = async (root: string): Promise<readonly Entry[]> =>
    findRoot(root) ? workTreeEntries({ root, env: { GIT_INDEX_FILE: undefined } }) : disk.allEntries();
  const entries = (await list(folder)).filter(({ path }) => expected.has(path));
  const paths = [...entries.map(({ path }) => path), ...others];
  for (const { path, kind } of entries) {
    if (kind !== 'submodule' || !isCheckedOut(folder, path)) continue;
    for (const inner of await list(join(folder, path))) paths.push(`${path}/${inner.path}`);
  }
  // Unlike the content, the time of the last change also shows an edit that was taken back.
  const stamp = (path: string): number | undefined => {
    const stats = lstatSync(resolve(folder, path), { throwIfNoEntry: false });
    return stats?.isDirectory() ? 0 : stats?.ctimeMs;
  };
  const stamps = paths.map(stamp);
  const actual = await fileStates(entries, disk, true);
  // A setup may check a submodule out.
  const [differing] =
    [...expected].find(
      ([path, state]) => ![state, state.replace(NOT_CHECKED_OUT, '')].includes(actual.get(path) ?? ''),
    ) ?? [];
  return () => differing ?? paths.find((path, at) => stamp(path) !== stamps[at]);
}
