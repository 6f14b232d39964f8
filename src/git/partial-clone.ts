import { askGit, type Repository } from './run.js';

/**
 * In a blobless clone, fetches at once the files of a commit's folder, which git would fetch one by one as they are read.
 * If that fails, reading a missing file says why.
 */
export async function fetchMissingBlobs(
  repository: Repository,
  commit: string,
  folder: string,
): Promise<void> {
  const promisors = await askGit(repository, [
    'config',
    '--bool',
    '--get-regexp',
    '^remote\\..*\\.promisor$',
  ]);
  const remote = /^remote\.(.+)\.promisor true$/m.exec(promisors ?? '')?.[1];
  if (remote === undefined) return;
  const tree = `${commit}:${folder === '.' ? '' : folder}`;
  const objects = await askGit(repository, [
    'rev-list',
    '--objects',
    '--no-object-names',
    '--missing=print',
    tree,
  ]);
  const missing = objects?.match(/(?<=^\?)[\da-f]+$/gm);
  if (!missing) return;
  const flags = [
    '--no-tags',
    '--no-write-fetch-head',
    '--no-recurse-submodules',
    '--filter=blob:none',
    '--stdin',
  ];
  const fetch = ['-c', 'fetch.negotiationAlgorithm=noop', 'fetch', ...flags, '--end-of-options', remote];
  await askGit(repository, fetch, `${missing.join('\n')}\n`);
}
