import { requireGit, workingCopy, type Place } from '../check/place.js';
import { baseSource, type Sources } from '../check/sources.js';
import { readHead } from '../git/history.js';
import type { Repository } from '../git/run.js';
import { quote } from '../model/text.js';
import { commitSnapshot } from '../snapshot/git.js';
import { eventBase, givenBase } from './base.js';
import { chooseBase, hasBase, type Event } from './event.js';

/** Gives git the token through its environment, so that the checkout need not keep it where analyzers can read it. */
export function repositoryWithToken(root: string, serverUrl: string, token: string): Repository {
  if (token === '') return { root };
  const key = `http.${new URL(serverUrl).origin}/.extraheader`;
  const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  // The empty value drops a header that actions/checkout kept, since two would be refused.
  const settings = [process.env.GIT_CONFIG_PARAMETERS, `'${key}='`, `'${key}=${header}'`];
  // This is how git passes on its own -c. GIT_CONFIG_COUNT would need Git 2.31.
  return { root, env: { GIT_CONFIG_PARAMETERS: settings.filter(Boolean).join(' ') } };
}

export async function openSources(
  event: Event,
  place: Place,
  repository: Repository,
  given: string | undefined,
): Promise<Sources> {
  if (given === 'none' || (given === undefined && !hasBase(event)))
    return { place, head: () => workingCopy(place, repository) };
  requireGit(
    place,
    `Run actions/checkout before this step, with git installed, or set ${quote('base: none')}.`,
  );
  const head = await readHead(repository);
  const base =
    given === undefined
      ? await eventBase(repository, chooseBase(event, head), head.id)
      : await givenBase(repository, given, head.id);
  return {
    place,
    head: () => commitSnapshot(repository, head.id, place.dataset),
    base: () => baseSource(repository, base, place.dataset),
  };
}
