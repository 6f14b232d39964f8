import { lstatSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { splitRecords } from './output.js';
import { askGit, findRoot, git, type Repository } from './run.js';

// The whole file must be the pointer: anything more would be content that no digest covers.
const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:([\da-f]{64})\r?\nsize \d{1,20}\r?\n$/;
const POINTER_BYTES = 200;

export function lfsPointerOid(bytes: Buffer): string | undefined {
  return bytes.length > POINTER_BYTES ? undefined : POINTER.exec(bytes.toString('latin1'))?.[1];
}

/** Whether git would store a file as a pointer. It need not exist yet. */
export async function isKeptInLfs(file: string): Promise<boolean> {
  const root = findRoot(dirname(file));
  const answer = root && (await askGit({ root }, ['check-attr', 'filter', '--', relative(root, file)]));
  return answer?.endsWith(': filter: lfs') === true;
}

/** Replaces the pointers of a new checkout where `model` has content, so that both sides get the same files and no more. */
export async function downloadLike(model: Repository, checkout: Repository): Promise<void> {
  const pointers = await lfsPaths(checkout);
  if (pointers.length === 0) return;
  const known = new Set(await lfsPaths(model));
  const downloaded = new Set([...known].filter((path) => isDownloaded(join(model.root, path))));
  // A file that was renamed or removed since has no counterpart to go by.
  const takesOthers = downloaded.size > 0 || known.size === 0;
  const wanted = pointers.filter((path) => (known.has(path) ? downloaded.has(path) : takesOthers));
  for (const path of wanted) rmSync(join(checkout.root, path), { force: true });
  // The user's own settings may skip the download.
  await git(
    { root: checkout.root, env: { ...checkout.env, GIT_LFS_SKIP_SMUDGE: '0' } },
    ['-c', 'filter.lfs.process=git-lfs filter-process', 'checkout-index', '--index', '-z', '--stdin'],
    wanted.map((path) => `${path}\0`).join(''),
  );
}

async function lfsPaths({ root, env }: Repository): Promise<string[]> {
  const repository = { root, env: { ...env, GIT_LITERAL_PATHSPECS: '0' } };
  return splitRecords(await git(repository, ['ls-files', '-z', '--', ':(attr:filter=lfs)']));
}

function isDownloaded(file: string): boolean {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return false;
  return stats.size > POINTER_BYTES || lfsPointerOid(readFileSync(file)) === undefined;
}
