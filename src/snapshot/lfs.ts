import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { askGit, findRoot } from '../git/run.js';

// The whole file must be the pointer: anything more would be content that no digest covers.
const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:([\da-f]{64})\r?\nsize \d{1,20}\r?\n$/;

export function lfsPointerOid(bytes: Buffer): string | undefined {
  return bytes.length > 200 ? undefined : POINTER.exec(bytes.toString('latin1'))?.[1];
}

/** Finds the files that Git LFS has downloaded into a repository. */
export async function openLfsStore(root: string): Promise<(oid: string) => string | undefined> {
  const gitFolder = findRoot(root) && (await askGit({ root }, ['rev-parse', '--git-common-dir']));
  return (oid) => {
    if (!gitFolder) return undefined;
    const path = resolve(root, gitFolder, 'lfs/objects', oid.slice(0, 2), oid.slice(2, 4), oid);
    return existsSync(path) ? path : undefined;
  };
}
