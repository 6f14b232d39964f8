import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit, type context } from '@actions/github';
import { messageOf } from '../model/problem.js';

export type Context = typeof context;

export interface Patience {
  requestSeconds: number;
  /** Before the first retry; the second waits twice as long. */
  retrySeconds: number;
}

export interface Api {
  octokit: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
}

export interface Author {
  login: string;
  type?: string;
}

interface RequestFailure {
  status?: number;
  response?: { headers: Partial<Record<string, string>> };
}

export const PATIENCE: Patience = { requestSeconds: 15, retrySeconds: 0.5 };

const TOTAL_SECONDS = 180;
const LONGEST_WAIT_SECONDS = 60;
const ATTEMPTS = 3;

export function statusOf(thrown: unknown): number {
  return (thrown as RequestFailure | undefined)?.status ?? 0;
}

/** GitHub asks for no further call after one of these. */
export function isRateLimit(thrown: unknown): boolean {
  return statusOf(thrown) === 429 || (statusOf(thrown) === 403 && /rate limit/i.test(messageOf(thrown)));
}

/** A client on which no call can hold up the job for long, and none can create anything twice. */
export function connect(
  token: string,
  { apiUrl, repo }: Context,
  { requestSeconds, retrySeconds }: Patience,
): Api {
  const octokit = getOctokit(token, { baseUrl: apiUrl });
  const deadline = Date.now() + TOTAL_SECONDS * 1000;
  octokit.hook.wrap('request', async (request, options) => {
    for (let attempt = 1; ; attempt++) {
      if (Date.now() > deadline) throw new Error(`GitHub took more than ${String(TOTAL_SECONDS)} s in all`);
      const signal = AbortSignal.timeout(requestSeconds * 1000);
      // Octokit's inner hooks hold on to this very object, so a copy would not reach them.
      options.request = { ...options.request, signal };
      try {
        const response = await request(options);
        // Octokit turns a body that broke off into an empty one, which would read as an empty list.
        if (options.method === 'GET' && typeof response.data !== 'object')
          throw new Error('the answer was not JSON');
        return response;
      } catch (thrown) {
        if (signal.aborted)
          throw new Error(`no answer within ${String(requestSeconds)} s`, { cause: thrown });
        const wait = secondsToWait(thrown, options.method, attempt * retrySeconds);
        if (wait === undefined || wait > LONGEST_WAIT_SECONDS || attempt === ATTEMPTS) throw thrown;
        await sleep(wait * 1000);
      }
    }
  });
  return { octokit, repo };
}

function secondsToWait(thrown: unknown, method: string, backOff: number): number | undefined {
  const status = statusOf(thrown);
  const headers = (thrown as RequestFailure).response?.headers ?? {};
  // A call that hit a rate limit was not carried out, so even a POST may be repeated.
  if (status === 403 || status === 429) {
    const retryAfter = headers['retry-after'] ?? '';
    if (/^\d+$/.test(retryAfter)) return Number(retryAfter);
    const untilReset = Number(headers['x-ratelimit-reset']) - Date.now() / 1000;
    return headers['x-ratelimit-remaining'] === '0' && untilReset >= 0 ? untilReset : undefined;
  }
  return status >= 500 && method !== 'POST' ? backOff : undefined;
}

/** Who the token is. The job's own token and an app's may not ask, and get nothing. */
export async function ownLogin({ octokit }: Api): Promise<string | undefined> {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch (thrown) {
    if ([401, 403, 404].includes(statusOf(thrown)) && !isRateLimit(thrown)) return undefined;
    throw thrown;
  }
}

/** An app can learn its login only from GraphQL. */
export async function appLogin({ octokit }: Api): Promise<string | undefined> {
  try {
    return (await octokit.graphql<{ viewer: Author }>('{ viewer { login } }')).viewer.login;
  } catch (thrown) {
    if (isRateLimit(thrown)) throw thrown;
    return undefined;
  }
}

export function isOwn(author: Author | null, login: string | undefined): boolean {
  return login === undefined ? author?.type === 'Bot' : author?.login === login;
}

export async function ignoringGone(call: Promise<unknown>): Promise<void> {
  try {
    await call;
  } catch (thrown) {
    if (statusOf(thrown) !== 404) throw thrown;
  }
}
