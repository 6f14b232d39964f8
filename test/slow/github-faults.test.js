import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, test } from 'vitest';
import { GitHub } from '../support/github.js';
import { checkOut, openPullRequest, runAction } from '../support/runner.js';
import { BOTH, folderOf, loseEdge, sample, signedDataset } from '../support/samples.js';

const CREATE = 'POST /issues/1/comments';
const changes = {};

beforeAll(() => {
  const base = signedDataset();
  const green = base.copy().branch().writeAll(folderOf('c'), sample('c')).sign(BOTH, folderOf('c'));
  for (const [name, repository] of Object.entries({ green, red: loseEdge(base.copy().branch()) })) {
    changes[name] = {
      pull: openPullRequest(repository, {}),
      workspace: checkOut(repository, 'refs/pull/1/merge'),
    };
  }
});

async function standIn({ onTestFinished }, intercept = () => false) {
  const github = Object.assign(await GitHub.start(), { intercept });
  onTestFinished(() => github.stop());
  const run = (name, env, options) => {
    const { pull, workspace } = changes[name];
    if (github.pulls.length === 0) github.pulls = [pull];
    return runAction(workspace.copy(), github, 'pull_request', { pull_request: pull }, { env, ...options });
  };
  return { github, run };
}

/** Applies a fault to the first request on a route. */
function once(wanted, fault) {
  let done = false;
  return (request) => !done && request.route === wanted && (done = true) && (fault(request), true);
}

describe('the verdict stays right', () => {
  test('when GitHub never answers', async (context) => {
    const { run } = await standIn(context, () => true);
    const runs = await Promise.all(
      ['green', 'red'].map((name) => run(name, {}, { requestSeconds: 0.1, bundle: false })),
    );
    context.expect(runs.map(({ status }) => status)).toEqual([0, 1]);
    context.expect(runs[0].log).toContain('no answer within 0.1 s');
  });

  test.for([403, 422, 429, 500])('when GitHub answers %i to everything', async (status, context) => {
    const { run } = await standIn(context, ({ send }) => send(status, { message: '::error::forged' }));
    const runs = await Promise.all([run('green'), run('red')]);
    context.expect(runs.map((each) => each.status)).toEqual([0, 1]);
    context.expect(runs[0].log).toContain(`::warning::Could not post the comment (${status}`);
    context.expect(runs[0].log).not.toMatch(/^::error/m);
  });

  test.for([
    ['is slow', () => () => sleep(50, false)],
    [
      'makes the comment and then reports 502',
      () => once(CREATE, ({ send, carryOut }) => carryOut() && send(502, {})),
    ],
    ['reports 502 and makes nothing', () => once(CREATE, ({ send }) => send(502, {}))],
    ['asks to wait', () => once(CREATE, ({ send }) => send(429, {}, { 'retry-after': '1' }))],
    ['fails one listing', () => once('GET /issues/1/comments', ({ send }) => send(500, {}))],
  ])('and there is one comment when GitHub %s', async ([, fault], context) => {
    const { github, run } = await standIn(context, fault());
    context.expect((await run('red')).status).toBe(1);
    context
      .expect(github.comments)
      .toMatchObject([{ body: context.expect.stringContaining('check failed') }]);
  });

  test.for([403, 429])('and a rate limit (%i) that names no time ends the calls', async (status, context) => {
    const { github, run } = await standIn(context, ({ send }) =>
      send(status, { message: 'You have exceeded a secondary rate limit' }),
    );
    context.expect([(await run('green')).status, github.requests.length]).toEqual([0, 1]);
  });

  test('and a listing that is not JSON makes no second comment', async (context) => {
    const { github, run } = await standIn(context);
    await run('red');
    github.intercept = ({ route, send }) =>
      route === 'GET /issues/1/comments' && send(200, 'Unicorn', { 'content-type': 'text/html' });
    context.expect([(await run('red')).status, github.comments.length]).toEqual([1, 1]);
  });

  test.for([
    ['run', { GITHUB_RUN_ID: '9' }, { GITHUB_RUN_ID: '10' }],
    [
      'attempt',
      { GITHUB_RUN_ID: '9', GITHUB_RUN_ATTEMPT: '1' },
      { GITHUB_RUN_ID: '9', GITHUB_RUN_ATTEMPT: '2' },
    ],
  ])('and an older %s that finishes last overwrites nothing', async ([, older, newer], context) => {
    const { github, run } = await standIn(context);
    await run('red', newer);
    github.requests = [];
    context.expect([(await run('red', older)).status, github.writes]).toEqual([1, []]);
  });

  test('and a run on an outdated commit posts nothing', async (context) => {
    const { github, run } = await standIn(context);
    github.pulls = [changes.red.pull];
    context.expect([(await run('green')).status, github.writes]).toEqual([0, []]);
  });

  test('and two runs that both find no comment leave one, the newer', async (context) => {
    const waiting = [];
    const meet = (resolve) => waiting.push(resolve) === 2 && waiting.forEach((release) => release(false));
    const { github, run } = await standIn(context, ({ route }) => route === CREATE && new Promise(meet));
    // Runs in this process would take turns.
    await Promise.all(['2', '1'].map((id) => run('red', { GITHUB_RUN_ID: id }, { bundle: true })));
    context.expect(github.comments).toMatchObject([{ body: context.expect.stringContaining(' run 2.1 ') }]);
  });

  test.skipIf(process.platform !== 'linux')('when the disk is too full for the summary', async (context) => {
    const { run } = await standIn(context);
    const runs = await Promise.all(
      ['green', 'red'].map((name) => run(name, { GITHUB_STEP_SUMMARY: '/dev/full' })),
    );
    context.expect(runs.map(({ status }) => status)).toEqual([0, 1]);
    context.expect(runs[0].log).toContain('Could not write the job summary: ENOSPC');
  });
});
