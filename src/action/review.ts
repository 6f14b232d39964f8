import { setTimeout as sleep } from 'node:timers/promises';
import { isError, type Problem } from '../model/problem.js';
import { plural } from '../model/text.js';
import { reviewCommentBody } from '../report/problem-list.js';
import { sha256 } from '../system/sha256.js';
import type { Posting } from './comment.js';
import { ignoringGone, isOwn } from './github.js';

const MOST_COMMENTS = 30;
const DELETIONS_WITHOUT_PAUSE = 30;

// These are about a whole sample, not about the line that they name.
const NOT_INLINE: Problem['code'][] = ['signatures-missing', 'security-review-missing', 'analyzer'];

/** Leaves out the line, which moves, and a path below the sentence, which may. */
function fingerprint({ code, file, message }: Problem): string {
  return sha256(JSON.stringify([code, file, message.split('\n', 1)])).slice(0, 16);
}

/** Brings our review comments in step with the errors, which come worst first. Returns those that have one. */
export async function keepReviewComments(
  posting: Posting,
  problems: readonly Problem[],
  headSha: string,
): Promise<Set<Problem>> {
  const { api, pullNumber, tag, login } = posting;
  const { pulls } = api.octokit.rest;
  const pull = { ...api.repo, pull_number: pullNumber };
  const prefix = `<!-- reach-groundtruth ${tag} finding `;
  const errors = problems.filter((problem) => isError(problem) && !NOT_INLINE.includes(problem.code));
  const open = new Set(errors.map(fingerprint));

  const existing = await api.octokit.paginate(pulls.listReviewComments, { ...pull, per_page: 100 });
  const answered = new Set(existing.map((comment) => comment.in_reply_to_id));
  const standing = new Set<string>();
  let deleted = 0;
  for (const { id, user, body, line } of existing) {
    if (!isOwn(user, login) || !body.startsWith(prefix)) continue;
    const print = body.slice(prefix.length).split(' ', 1).join('');
    // A comment whose line was edited has none any more, and GitHub hides it as outdated.
    if (typeof line === 'number' && open.has(print) && !standing.has(print)) standing.add(print);
    else if (!answered.has(id)) {
      // GitHub allows 80 writes a minute.
      if (++deleted > DELETIONS_WITHOUT_PAUSE) await sleep(1000);
      await ignoringGone(pulls.deleteReviewComment({ ...api.repo, comment_id: id }));
    }
  }

  const unposted = errors.filter((problem) => !standing.has(fingerprint(problem)));
  if (unposted.length > 0 && standing.size < MOST_COMMENTS) {
    const files = await api.octokit.paginate(pulls.listFiles, { ...pull, per_page: 100 });
    const patches = new Map(files.map(({ filename, patch }) => [filename, hunksOf(patch)]));
    const comments = [];
    for (const problem of unposted) {
      const { file: path = '', line = 0 } = problem;
      const print = fingerprint(problem);
      if (standing.size === MOST_COMMENTS) break;
      if (standing.has(print) || !patches.get(path)?.some(([first, last]) => first <= line && line <= last))
        continue;
      standing.add(print);
      comments.push({
        path,
        line,
        side: 'RIGHT',
        body: `${prefix}${print} -->\n${reviewCommentBody(problem)}`,
      });
    }
    if (comments.length > 0) {
      const body = `The reachability check found ${plural(comments.length, 'problem')} on these lines.`;
      await pulls.createReview({ ...pull, commit_id: headSha, event: 'COMMENT', body, comments });
    }
  }
  return new Set(errors.filter((problem) => standing.has(fingerprint(problem))));
}

/** The first and last line of each hunk, at head. One comment outside them would fail the whole review. */
function hunksOf(patch = ''): [first: number, last: number][] {
  return [...patch.matchAll(/(?:^|\n)@@ -[\d,]+ \+(\d+)(?:,(\d+))? @@/g)].map(([, start, count = '1']) => [
    Number(start),
    Number(start) + Number(count) - 1,
  ]);
}
