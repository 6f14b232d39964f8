import type { Commit } from '../git/history.js';
import { fieldOf, textFieldOf } from '../json/read.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { Surroundings } from '../report/next-steps.js';

export interface Event {
  name: string;
  payload: unknown;
}

export interface PullRequest {
  number: number;
  headSha: string;
  baseRef: string;
  baseSha?: string;
  fork?: Surroundings['fork'];
  state: 'open' | 'closed' | 'merged';
}

/** What an event says of its base. Changes count from the merge base of HEAD and `ref`. */
export interface BaseChoice {
  ref: string;
  /** The commit that GitHub built HEAD on. */
  builtOn?: string;
  /** A test merge is of use only if it was built on this branch. A merge group may sit on another group. */
  isTestMerge?: boolean;
  /** A commit that the branch is known to have reached. */
  atLeast?: string;
}

/** Reads a pull request as the REST API and the event payload both give it. */
export function readPullRequest(pull: unknown): PullRequest | undefined {
  const [number, head, base] = ['number', 'head', 'base'].map((key) => fieldOf(pull, key));
  const headSha = textFieldOf(head, 'sha');
  if (typeof number !== 'number' || headSha === undefined) return undefined;
  const [headRepository, baseRepository] = [fieldOf(head, 'repo'), fieldOf(base, 'repo')];
  const [cloneUrl, branch] = [textFieldOf(headRepository, 'clone_url'), textFieldOf(head, 'ref')];
  const isFork = textFieldOf(headRepository, 'full_name') !== textFieldOf(baseRepository, 'full_name');
  const fork = isFork && cloneUrl !== undefined && branch !== undefined ? { cloneUrl, branch } : undefined;
  return {
    number,
    headSha,
    baseRef: textFieldOf(base, 'ref') ?? '',
    baseSha: textFieldOf(base, 'sha'),
    fork,
    state:
      fieldOf(pull, 'merged') === true ? 'merged' : fieldOf(pull, 'state') === 'closed' ? 'closed' : 'open',
  };
}

export function pullRequestOf({ payload }: Event): PullRequest | undefined {
  return readPullRequest(fieldOf(payload, 'pull_request'));
}

/** Every other event has no base, and makes an audit. */
export function hasBase({ name }: Event): boolean {
  return name.startsWith('pull_request') || name === 'merge_group';
}

export function refuseUnsafeEvent({ name }: Event): void {
  if (name !== 'pull_request_target') return;
  throw new CannotRun(
    `On ${quote(name)} the check would see the base branch, or run a fork's analyzer with your secrets.`,
    `Run it on ${quote('pull_request')}, and post to forks from a ${quote('workflow_run')} workflow.`,
  );
}

export function chooseBase(event: Event, head: Commit): BaseChoice {
  const wrongCheckout = (wanted: string): CannotRun =>
    new CannotRun(
      `The checkout is at ${quote(head.id)}, which is not ${wanted}.`,
      `Use actions/checkout without a ${quote('ref')}, and commit nothing before this step. If the branch moved, its newer run counts.`,
    );
  const incomplete = new CannotRun(
    `The ${quote(event.name)} event does not name its commits.`,
    'Run the job again.',
  );
  if (event.name === 'merge_group') {
    const group = fieldOf(event.payload, 'merge_group');
    const commit = textFieldOf(group, 'base_sha');
    if (commit === undefined) throw incomplete;
    if (commit === head.id || (textFieldOf(group, 'head_sha') ?? head.id) !== head.id)
      throw wrongCheckout("the merge group's head");
    // The queue may require only its last entry to pass, which must then answer for those before it.
    return { ref: textFieldOf(group, 'base_ref') ?? commit, builtOn: commit, atLeast: commit };
  }
  const pull = pullRequestOf(event);
  if (!pull) throw incomplete;
  const ref = `refs/heads/${pull.baseRef}`;
  // This comes first, since the head of a pull request can itself be a merge.
  if (head.id === pull.headSha) return { ref, atLeast: pull.baseSha };
  // The payload's base.sha can be stale; the test merge knows what it was made on.
  const [first, second] = head.parents;
  if (first !== undefined && second === pull.headSha && head.parents.length === 2)
    return { ref, builtOn: first, isTestMerge: true, atLeast: first };
  throw wrongCheckout("the pull request's head or its test merge");
}
