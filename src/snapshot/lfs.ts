import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { askGit, findRoot } from '../git/run.js';

// The whole file must be the pointer: anything more would be content that no digest covers.
const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:([\da-f]{64})\r?\nsize \d{1,20}\r?\n$/;

export function lfsPointerOid(bytes: Buffer): string | undefined {
  return bytes.length > 200 ? undefined : POINTER.exec(bytes.toString('latin1'))?.[1];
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
