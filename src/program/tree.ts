import { constants, copyFileSync, mkdirSync, readdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { LIMITS } from '../model/limits.js';
import { grouped, quote } from '../model/text.js';
import type { OrFailure } from './failure.js';

/** What a prepared program holds, by the names from its folder. A folder stands before what is in it. */
export interface Tree {
  root: string;
  folders: string[];
  files: string[];
  /** Each target is relative, so that a link in a copy leads into that copy. */
  links: [name: string, target: string][];
}

export function listTree(root: string): OrFailure<Tree> {
  const tree: Tree = { root, folders: ['.'], files: [], links: [] };
  for (const folder of tree.folders) {
    for (const item of readdirSync(join(root, folder), { withFileTypes: true })) {
      const name = join(folder, item.name);
      if (item.isDirectory()) tree.folders.push(name);
      else if (item.isFile()) tree.files.push(name);
      else if (item.isSymbolicLink()) {
        const path = join(root, name);
        const written = readlinkSync(path);
        const target = resolve(dirname(path), written);
        if (!isInside(root, target)) return linkOut(name, written);
        tree.links.push([name, relative(dirname(path), target) || '.']);
      }
    }
    if (tree.folders.length + tree.files.length + tree.links.length > LIMITS.filesInProgram) {
      const cause = `The prepared program has more than ${grouped(LIMITS.filesInProgram)} files, which is the limit.`;
      return { failure: { cause, fix: 'Install only what the program needs to run.' } };
    }
  }
  return { value: tree };
}

/** The copy shares no file with the original, so its user may write anywhere. */
export function copyTree({ root, folders, files, links }: Tree, to: string): void {
  for (const name of folders) mkdirSync(join(to, name), { recursive: true });
  // Without EXCL the new file is truncated first, and ext4 then writes it to the disk at once.
  const mode = constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL;
  for (const name of files) copyFileSync(join(root, name), join(to, name), mode);
  for (const [name, target] of links) symlinkSync(target, join(to, name));
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function linkOut(name: string, target: string): OrFailure<never> {
  return {
    failure: {
      cause: `The prepared program has a link out of its folder: ${quote(name)} leads to ${quote(target)}.`,
      fix: `Move what it leads to into the program's folder, or let ${quote('prepare')} copy it.`,
    },
  };
}
