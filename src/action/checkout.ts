import { requireGit, workingCopy, type Place } from '../check/place.js';
import { baseSource, type Sources } from '../check/sources.js';
import {
  baseOf,
  ensureCommit,
  fetchFromOrigin,
  isAncestor,
  isShallow,
  readHead,
  resolveCommit,
  type Base,
} from '../git/history.js';
import type { Repository } from '../git/run.js';
import { quote } from '../model/text.js';
import { commitSnapshot } from '../snapshot/git.js';
import { chooseBase, hasBase, type Event } from './event.js';

/** Gives git the token through its environment, so that the checkout need not keep it where analyzers can read it. */
export function repositoryWithToken(root: string, serverUrl: string, token: string): Repository {
  if (token === '') return { root };
  const key = `http.${new URL(serverUrl).origin}/.extraheader`;
  const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const env: Record<string, string> = { GIT_CONFIG_COUNT: String(first + 2) };
  // The empty value drops a header that actions/checkout kept, since two would be refused.
  ['', header].forEach((value, index) => {
    env[`GIT_CONFIG_KEY_${String(first + index)}`] = key;
    env[`GIT_CONFIG_VALUE_${String(first + index)}`] = value;
  });
  return { root, env };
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
  const choice = given === undefined ? chooseBase(event, head) : undefined;
  let base: Base;
  if (!choice) base = await givenBase(repository, given ?? '', head.id);
  else if ('branch' in choice) base = await branchBase(repository, choice.branch, choice.atLeast, head.id);
  else {
    await ensureCommit(repository, choice.commit);
    base = { mergeBase: choice.commit, tip: choice.commit };
  }
  return {
    place,
    head: () => commitSnapshot(repository, head.id, place.dataset),
    base: () => baseSource(repository, base, place.dataset),
  };
}

/** A merge base found in a shallow history can be the wrong one, so the history is completed. */
async function fetchWithHistory(repository: Repository, wanted: string, head: string): Promise<Base> {
  const shallow = await isShallow(repository);
  await fetchFromOrigin(repository, shallow ? ['--unshallow'] : [], shallow ? [wanted, head] : [wanted]);
  return baseOf(repository, (await resolveCommit(repository, 'FETCH_HEAD')) ?? wanted);
}

async function givenBase(repository: Repository, revision: string, head: string): Promise<Base> {
  if (await isShallow(repository)) await fetchFromOrigin(repository, ['--unshallow'], [head]);
  const tip =
    (await resolveCommit(repository, revision)) ?? (await resolveCommit(repository, `origin/${revision}`));
  return tip
    ? baseOf(repository, tip)
    : fetchWithHistory(repository, revision.replace(/^origin\//, ''), head);
}

async function branchBase(
  repository: Repository,
  branch: string,
  atLeast: string | undefined,
  head: string,
): Promise<Base> {
  try {
    return await fetchWithHistory(repository, `refs/heads/${branch}`, head);
  } catch (thrown) {
    // A full checkout holds the branch already, and will do if it is as new as the event.
    if (atLeast === undefined || (await isShallow(repository))) throw thrown;
    for (const ref of [`refs/remotes/origin/${branch}`, `refs/heads/${branch}`]) {
      const tip = await resolveCommit(repository, ref);
      if (tip && (await isAncestor(repository, atLeast, tip))) return baseOf(repository, tip);
    }
    throw thrown;
  }
}
