import { makeScratch } from '../system/cleanup.js';
import { splitRecords } from './output.js';
import { askGit, git, type Repository } from './run.js';

/** Those of the names below a folder of the work tree that git ignores and does not track. They need not exist. */
export async function ignoredIn(
  repository: Repository,
  folder: string,
  names: readonly string[],
): Promise<string[]> {
  const prefix = folder === '.' ? '' : `${folder}/`;
  // With the index, git would search all of it for each name. It exits with 1 where it ignores none.
  const listed = await askGit(
    { ...repository, env: { ...repository.env, GIT_LITERAL_PATHSPECS: '0' } },
    ['check-ignore', '--no-index', '-z', '--stdin'],
    names.map((name) => `./${prefix}${name}\0`).join(''),
  );
  if (listed === undefined) return [];
  const tracked = new Set(splitRecords(await git(repository, ['ls-files', '-z', '--', folder])));
  return splitRecords(listed)
    .map((path) => path.slice('./'.length))
    .filter((path) => !tracked.has(path))
    .map((path) => path.slice(prefix.length));
}

/** Those that the folder's own .gitignore files name, which still hold in a copy of it. */
export async function ignoredByOwnRules(folder: string, names: readonly string[]): Promise<string[]> {
  if (!names.some((name) => /(^|\/)\.gitignore$/.test(name))) return [];
  const scratch = makeScratch();
  try {
    await git({ root: scratch.path }, ['init', '--quiet', '--template=']);
    const env = { GIT_DIR: `${scratch.path}/.git`, GIT_WORK_TREE: folder };
    return await ignoredIn({ root: folder, env }, '.', names);
  } finally {
    scratch.remove();
  }
}
