import { realpathSync } from 'node:fs';
import { isAbsolute, join, sep } from 'node:path';
import { listCommit } from '../git/history.js';
import { parseEntries } from '../git/output.js';
import { askGit, git, gitSync } from '../git/run.js';
import { isCheckedOut } from '../git/temporary-checkout.js';
import { cleanUpLater } from '../system/cleanup.js';
import { fromRoot, type Place } from '../workspace/place.js';

/**
 * In a container job the runner's user owns the checkout, and git refuses it. If it lies in the workspace, this
 * allows it and its submodules until the action ends. Before 2.38, git takes that setting only from a file.
 */
export async function trustWorkspace({ root, inGit }: Place): Promise<void> {
  const workspace = process.env.GITHUB_WORKSPACE;
  if (!inGit || !workspace || isAbsolute(fromRoot(realpathSync(workspace), root))) return;
  await trust(root);
}

async function trust(root: string): Promise<void> {
  if ((await askGit({ root }, ['rev-parse', '--git-dir'])) !== undefined) return;
  const setting = ['safe.directory', root.replaceAll(sep, '/')];
  await git({ root }, ['config', '--global', '--add', ...setting]);
  cleanUpLater(() => {
    gitSync({ root }, ['config', '--global', '--fixed-value', '--unset-all', ...setting]);
  });
  for (const { kind, path } of parseEntries(listCommit({ root }, 'HEAD', '.'))) {
    if (kind === 'submodule' && isCheckedOut(root, path)) await trust(join(root, path));
  }
}
