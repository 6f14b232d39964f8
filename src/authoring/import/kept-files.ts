import { readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { ignoredByOwnRules, ignoredIn } from '../../git/ignored.js';
import { findRoot } from '../../git/run.js';
import { fromRoot } from '../../workspace/place.js';

/** Names are from the folder, with `/`. */
export interface KeptFiles {
  files: string[];
  /** Symbolic links, pipes and devices, which no sample can hold. */
  links: string[];
  ignored: string[];
}

/** What git would keep of a folder, both where it lies and at `destination`. Folders named in `skipped` are not entered. */
export async function keptFiles(
  given: string,
  destination: string,
  skipped: readonly string[] = [],
): Promise<KeptFiles> {
  const folder = realpathSync(given);
  // A program's own attributes would override the dataset's `-text`, and git would change the hashed bytes.
  const found = below(folder, '', ['.git', '.gitattributes', ...skipped]);
  const names = found.map(({ name }) => name);
  const lists = await Promise.all([
    ignoredByOwnRules(folder, names),
    ignoredAtSource(folder, names),
    ignoredAt(destination, names),
  ]);
  const ignored = new Set(lists.flat());
  const kept = found.filter(({ name }) => !ignored.has(name));
  return {
    files: kept.filter(({ isFile }) => isFile).map(({ name }) => name),
    links: kept.filter(({ isFile }) => !isFile).map(({ name }) => name),
    ignored: [...ignored],
  };
}

export async function ignoredAt(folder: string, names: readonly string[]): Promise<string[]> {
  const root = findRoot(folder);
  return root === undefined ? [] : ignoredIn({ root }, fromRoot(root, folder), names);
}

/** A folder that is ignored as a whole, such as that of a build, was named on purpose. */
async function ignoredAtSource(folder: string, names: readonly string[]): Promise<string[]> {
  const anyName = 'reach-groundtruth';
  const ignored = await ignoredAt(folder, [anyName, ...names]);
  return ignored.includes(anyName) ? [] : ignored;
}

function below(folder: string, prefix: string, skipped: string[]): { name: string; isFile: boolean }[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true })
    .filter(({ name }) => !skipped.includes(name))
    .flatMap((item) =>
      item.isDirectory()
        ? below(folder, `${prefix}${item.name}/`, skipped)
        : { name: prefix + item.name, isFile: item.isFile() },
    );
}
