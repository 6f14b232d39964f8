import { git, type Repository } from './run.js';

export interface LoggedCommit {
  commit: string;
  /** When it was committed, in ISO 8601. */
  date: string;
  subject: string;
  /** Absent for the first commit, and where a shallow clone ends. */
  firstParent?: string;
}

/** The newest commit on the first-parent line from `start`, among those that change a folder if one is given. */
export async function newestCommit(
  repository: Repository,
  start: string,
  folder?: string,
): Promise<LoggedCommit | undefined> {
  const wanted = folder === undefined ? [] : [folder];
  const output = await git(repository, [
    'rev-list',
    '-1',
    '--first-parent',
    '--format=%cI%n%P%n%s',
    start,
    '--',
    ...wanted,
  ]);
  const [header = '', date = '', parents = '', subject = ''] = output.split('\n');
  if (header === '') return undefined;
  return {
    commit: header.replace('commit ', ''),
    date,
    subject,
    firstParent: parents.split(' ')[0] || undefined,
  };
}
