import manifest from '../../package.json';
import { resolveCommit } from '../git/history.js';
import { splitRecords } from '../git/output.js';
import { git } from '../git/run.js';
import type { Origin } from '../model/generated/comparison.js';
import { isWithin } from '../model/layout.js';
import { ownPaths } from '../workspace/open.js';
import type { Place } from '../workspace/place.js';
import type { Settings } from '../workspace/settings.js';

/** Names what figures are measured on. Ask before an analyzer runs, since it may write files. */
export async function originOf(place: Place, settings: Settings): Promise<Origin> {
  const { version } = manifest;
  const commit = place.inGit ? await resolveCommit(place, 'HEAD') : undefined;
  if (commit === undefined) return { version };
  const status = await git(place, [
    '--no-optional-locks',
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    '--untracked-files=all',
  ]);
  const own = ownPaths(place, settings);
  // Each record is two letters, a space and the path.
  const uncommitted = splitRecords(status).some(
    (record) => !own.some((path) => isWithin(record.slice(3), path)),
  );
  return { version, commit, uncommitted };
}
