import {
  baseOf,
  ensureCommit,
  fetchFromOrigin,
  isAncestor,
  isShallow,
  resolveCommit,
  type Base,
} from '../git/history.js';
import type { Repository } from '../git/run.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { BaseChoice } from './event.js';

/** The base that the `base` input names. */
export async function givenBase(repository: Repository, revision: string, head: string): Promise<Base> {
  if (await isShallow(repository)) await fetchFromOrigin(repository, ['--unshallow'], [head]);
  const tip =
    (await resolveCommit(repository, revision)) ??
    (await resolveCommit(repository, `origin/${revision}`)) ??
    (await fetchTip(repository, revision.replace(/^origin\//, '')));
  return baseOf(repository, tip);
}

/** The base that the event names, as the branch stands now. */
export async function eventBase(repository: Repository, choice: BaseChoice, head: string): Promise<Base> {
  const { ref, builtOn, isTestMerge } = choice;
  if (builtOn !== undefined) await ensureCommit(repository, builtOn);
  const tip = await branchTip(repository, choice);
  if (tip === builtOn) return { mergeBase: tip, tip };
  // A merge base found in a shallow history can be the wrong one.
  if (await isShallow(repository)) await fetchFromOrigin(repository, ['--unshallow'], [tip, head]);
  if (isTestMerge && builtOn !== undefined && !(await isAncestor(repository, builtOn, tip))) {
    throw new CannotRun(
      `GitHub's test merge was made on ${quote(builtOn)}, which is not on ${quote(ref)}. It keeps the old one when a pull request gets another base.`,
      `Push a commit to have a new one made. An empty one will do: ${quote('git commit --allow-empty -m Recheck')}.`,
    );
  }
  return baseOf(repository, tip);
}

async function branchTip(repository: Repository, { ref, atLeast }: BaseChoice): Promise<string> {
  try {
    return await fetchTip(repository, ref);
  } catch (thrown) {
    // A full checkout holds the branch already, and will do if it is as new as the event.
    if (atLeast === undefined || (await isShallow(repository))) throw thrown;
    for (const local of [ref.replace(/^refs\/heads\//, 'refs/remotes/origin/'), ref]) {
      const tip = await resolveCommit(repository, local);
      if (tip && (await isAncestor(repository, atLeast, tip))) return tip;
    }
    throw thrown;
  }
}

async function fetchTip(repository: Repository, ref: string): Promise<string> {
  await fetchFromOrigin(repository, [], [ref]);
  return (await resolveCommit(repository, 'FETCH_HEAD')) ?? ref;
}
