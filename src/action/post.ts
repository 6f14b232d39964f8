import { info, warning } from '@actions/core';
import type { Report } from '../model/generated/report.js';
import { messageOf, type Problem } from '../model/problem.js';
import { clip } from '../model/text.js';
import { logLine } from '../report/log-text.js';
import { COMMENT_BYTES, renderMarkdown } from '../report/markdown.js';
import type { RunNotes } from '../report/headline.js';
import { checkTag, keepOneComment, type Posting, type RunOrder } from './comment.js';
import { readPullRequest, type PullRequest } from './event.js';
import { isRateLimit, ownLogin, statusOf, type Api } from './github.js';
import type { Publishing } from './inputs.js';
import { keepReviewComments } from './review.js';

export interface Destination {
  api: Api;
  pull: PullRequest;
  run: RunOrder;
  surroundings: RunNotes;
}

/** Best effort: whatever GitHub does, the verdict stays. Returns the problems that have a review comment. */
export async function postToPullRequest(
  report: Report,
  destination: Destination,
  wanted: Publishing,
): Promise<Set<Problem>> {
  const { api, pull, run, surroundings } = destination;
  let what = 'the comment';
  try {
    if (pull.state !== 'open' || (await hasMovedOn(api, pull))) {
      info('Nothing is posted: the pull request is closed, or has a newer commit or another base.');
      return new Set();
    }
    const posting: Posting = {
      api,
      pullNumber: pull.number,
      tag: checkTag(report.dataset, wanted.samples),
      run,
      login: await ownLogin(api),
    };
    const markdown = renderMarkdown(report, surroundings, COMMENT_BYTES);
    if (wanted.comment && !(await keepOneComment(posting, markdown, report.run !== 'unrelated'))) {
      info('A newer run has posted already.');
      return new Set();
    }
    what = 'review comments';
    // A run that checked nothing cannot tell what has been fixed.
    if (wanted.reviewComments && report.run !== 'aborted')
      return await keepReviewComments(posting, report.problems, pull.headSha);
  } catch (thrown) {
    const status = statusOf(thrown);
    const hint =
      status === 403 && !isRateLimit(thrown)
        ? ' The job needs "pull-requests: write", which forks and Dependabot never get.'
        : '';
    const cause = `${status > 0 ? `${String(status)} ` : ''}${clip(messageOf(thrown), 300)}`;
    // Gitea has no such review API, which is nothing to warn of on every run.
    const say = what === 'review comments' && status === 404 ? info : warning;
    say(logLine(`Could not post ${what} (${cause}).${hint} The verdict stands, and is in the job summary.`));
  }
  return new Set();
}

async function hasMovedOn({ octokit, repo }: Api, pull: PullRequest): Promise<boolean> {
  try {
    const now = readPullRequest((await octokit.rest.pulls.get({ ...repo, pull_number: pull.number })).data);
    return (
      now !== undefined &&
      (now.state !== 'open' || now.headSha !== pull.headSha || now.baseRef !== pull.baseRef)
    );
  } catch (thrown) {
    // Run numbers in the comment guard against an older run too. Only silence or a rate limit ends the posting.
    if (statusOf(thrown) === 0 || isRateLimit(thrown)) throw thrown;
    return false;
  }
}
