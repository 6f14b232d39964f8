import { sha256 } from '../system/sha256.js';
import { appLogin, ignoringGone, isOwn, statusOf, type Api } from './github.js';

/** Later runs have higher ids, and later attempts of one run higher numbers. */
export interface RunOrder {
  id: number;
  attempt: number;
}

export interface Posting {
  api: Api;
  pullNumber: number;
  /** From `checkTag`. */
  tag: string;
  run: RunOrder;
  login: string | undefined;
}

interface OwnComment {
  id: number;
  author?: string;
  body: string;
  run: RunOrder;
}

const JOB_TOKEN_LOGIN = 'github-actions[bot]';

/** Tells one job's comments from another's. It is a hash, since a path could end the HTML comment. */
export function checkTag(dataset: string, samples: readonly string[]): string {
  return sha256([dataset, ...samples].join('\n')).slice(0, 16);
}

function compareRuns(a: RunOrder, b: RunOrder): number {
  return a.id - b.id || a.attempt - b.attempt;
}

/** Leaves one comment for the tag, with the newest run's text. Says whether that run is this one. */
export async function keepOneComment(
  posting: Posting,
  markdown: string,
  mayCreate: boolean,
): Promise<boolean> {
  const { api, tag, run } = posting;
  const body = `<!-- reach-groundtruth ${tag} run ${String(run.id)}.${String(run.attempt)} -->\n${markdown}`;
  let comments = await listOwn(posting);
  if (comments.length === 0 && mayCreate) comments = await create(posting, body);

  const [kept, ...extra] = comments;
  const newest = comments.reduce((best, each) => (compareRuns(each.run, best.run) > 0 ? each : best), {
    body,
    run,
  });
  const { issues } = api.octokit.rest;
  if (kept && kept.body !== newest.body)
    await issues.updateComment({ ...api.repo, comment_id: kept.id, body: newest.body });
  for (const { id } of extra) await ignoringGone(issues.deleteComment({ ...api.repo, comment_id: id }));
  return newest.run === run;
}

/** Lists again afterwards: another run may have posted meanwhile. */
async function create(posting: Posting, body: string, retries = 1): Promise<OwnComment[]> {
  const { api, pullNumber } = posting;
  let login: string | undefined;
  try {
    login = (await api.octokit.rest.issues.createComment({ ...api.repo, issue_number: pullNumber, body }))
      .data.user?.login;
  } catch (thrown) {
    if (statusOf(thrown) < 500) throw thrown;
    // The comment may have been made all the same.
    const made = await listOwn(posting);
    if (made.length > 0) return made;
    if (retries === 0) throw thrown;
    return create(posting, body, retries - 1);
  }
  return listOwn(posting, login);
}

async function listOwn(
  { api, pullNumber, tag, login: known }: Posting,
  login = known,
): Promise<OwnComment[]> {
  const { octokit, repo } = api;
  const marker = new RegExp(`^<!-- reach-groundtruth ${tag} run (\\d+)\\.(\\d+) -->`);
  const all = await octokit.paginate(octokit.rest.issues.listComments, {
    ...repo,
    issue_number: pullNumber,
    per_page: 100,
  });
  const marked = all.flatMap(({ id, user, body = '' }) => {
    const match = isOwn(user, login) ? marker.exec(body) : null;
    return match
      ? { id, author: user?.login, body, run: { id: Number(match[1]), attempt: Number(match[2]) } }
      : [];
  });
  const isInDoubt = login === undefined && marked.some(({ author }) => author !== JOB_TOKEN_LOGIN);
  const own = (isInDoubt ? await appLogin(api) : login) ?? JOB_TOKEN_LOGIN;
  return marked.filter(({ author }) => author === own).sort((a, b) => a.id - b.id);
}
