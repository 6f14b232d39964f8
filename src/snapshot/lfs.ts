import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { isKeptInLfs } from '../git/lfs.js';
import { askGit, findRoot } from '../git/run.js';

export { lfsPointerOid } from '../git/lfs.js';

/** The oid that Git LFS gives a file on the disk, of any size; nothing where LFS would not keep it at `stored`. */
export async function lfsOidOf(file: string, stored = file): Promise<string | undefined> {
  if (!(await isKeptInLfs(stored))) return undefined;
  const hash = createHash('sha256');
  await pipeline(createReadStream(file, { highWaterMark: 1024 * 1024 }), hash);
  return hash.digest('hex');
}

export type FindLfsObject = (oid: string) => Promise<string | undefined>;

/** Finds the files that Git LFS has downloaded into a repository. */
export function lfsStore(root: string): FindLfsObject {
  let gitFolder: Promise<string | undefined> | undefined;
  return async (oid) => {
    const folder =
      findRoot(root) && (await (gitFolder ??= askGit({ root }, ['rev-parse', '--git-common-dir'])));
    if (!folder) return undefined;
    const path = resolve(root, folder, 'lfs/objects', oid.slice(0, 2), oid.slice(2, 4), oid);
    return existsSync(path) ? path : undefined;
  };
}
