import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../model/problem.js';
import { cleanUpLater, makeScratch, type Scratch } from '../system/cleanup.js';
import { ensureCommit, listCommit } from './history.js';
import { downloadLike } from './lfs.js';
import { parseEntries } from './output.js';
import { git, gitSync, type Repository } from './run.js';

export interface TemporaryCheckout extends Scratch {
  /** Why a submodule could not be checked out, by its path. */
  missingSubmodules: ReadonlyMap<string, string>;
}

export function isCheckedOut(root: string, submodule: string): boolean {
  return existsSync(join(root, submodule, '.git'));
}

/**
 * A worktree of a commit, `below` an empty folder, with those submodules that the repository has checked out.
 * It is removed on request, and at the latest when the process exits.
 */
export async function checkOutTemporarily(
  repository: Repository,
  commit: string,
  below = '',
): Promise<TemporaryCheckout> {
  const scratch = makeScratch();
  const worktrees: [owner: Repository, path: string][] = [];
  const remove = cleanUpLater(() => {
    scratch.remove();
    for (const [owner, path] of worktrees) {
      try {
        gitSync(owner, ['worktree', 'remove', '--force', '--force', path]);
      } catch {
        // It was never added, or git prunes it later.
      }
    }
  });
  const settings = [`core.hooksPath=${join(scratch.path, 'no-hooks')}`, 'core.sparseCheckout=false'];
  // Inside a commit hook this is set, and the checkout would overwrite the user's index.
  const env = { ...repository.env, GIT_INDEX_FILE: undefined };

  const add = async (root: string, id: string, path: string): Promise<Map<string, string>> => {
    const owner = { root, env };
    worktrees.push([owner, path]);
    const flags = settings.flatMap((setting) => ['-c', setting]);
    const pointersOnly = { root, env: { ...env, GIT_LFS_SKIP_SMUDGE: '1' } };
    await git(pointersOnly, [...flags, 'worktree', 'add', '--quiet', '--detach', path, id]);
    await downloadLike(owner, { root: path, env });
    const missing = new Map<string, string>();
    for (const { kind, path: name, id: pinned = '' } of parseEntries(listCommit(owner, id, '.'))) {
      if (kind !== 'submodule' || !isCheckedOut(root, name)) continue;
      try {
        await ensureCommit({ root: join(root, name), env }, pinned);
        for (const why of (await add(join(root, name), pinned, join(path, name))).values())
          missing.set(name, why);
      } catch (thrown) {
        missing.set(name, messageOf(thrown));
      }
    }
    return missing;
  };
  const path = join(scratch.path, 'base', below);
  return { path, remove, missingSubmodules: await add(repository.root, commit, path) };
}
