import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { cleanUpLater, makeScratch, type Scratch } from '../system/cleanup.js';
import { git, type Repository } from './run.js';

/** A worktree of a commit. It is removed on request, and at the latest when the process exits. */
export async function checkOutTemporarily(repository: Repository, commit: string): Promise<Scratch> {
  const scratch = makeScratch();
  const path = join(scratch.path, 'base');
  const remove = cleanUpLater(() => {
    try {
      scratch.remove();
    } finally {
      spawnSync('git', ['worktree', 'remove', '--force', '--force', path], { cwd: repository.root });
    }
  });
  const settings = [
    '-c',
    `core.hooksPath=${join(scratch.path, 'no-hooks')}`,
    '-c',
    'core.sparseCheckout=false',
  ];
  // Inside a commit hook this variable is set, and the checkout would overwrite the user's index.
  const env = { ...repository.env, GIT_INDEX_FILE: undefined };
  await git({ root: repository.root, env }, [
    ...settings,
    'worktree',
    'add',
    '--quiet',
    '--detach',
    path,
    commit,
  ]);
  return { path, remove };
}
