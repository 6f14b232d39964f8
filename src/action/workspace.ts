import { realpathSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { fromRoot, type Place } from '../check/place.js';
import { askGit, git, gitSync } from '../git/run.js';
import { cleanUpLater } from '../system/cleanup.js';

/**
 * In a container job the runner's user owns the checkout, and git refuses it. This allows it until the action ends,
 * if it lies in the workspace. Before 2.38, git takes that setting only from a file.
 */
export async function trustWorkspace({ root, inGit }: Place): Promise<void> {
  const workspace = process.env.GITHUB_WORKSPACE;
  if (!inGit || !workspace || isAbsolute(fromRoot(realpathSync(workspace), root))) return;
  if ((await askGit({ root }, ['rev-parse', '--git-dir'])) !== undefined) return;
  const setting = ['safe.directory', root.replaceAll(sep, '/')];
  await git({ root }, ['config', '--global', '--add', ...setting]);
  cleanUpLater(() => {
    gitSync({ root }, ['config', '--global', '--fixed-value', '--unset-all', ...setting]);
  });
}
