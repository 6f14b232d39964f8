import { symlinkSync } from 'node:fs';
import { afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { GitHub } from '../support/github.js';
import { DATASET, Repository } from '../support/repository.js';
import { checkOut, openPullRequest, runAction, runPullRequest } from '../support/runner.js';
import { BOTH, folderOf, loseEdge, sample, signedDataset } from '../support/samples.js';

let template, repository, github;
beforeAll(() => void (template = signedDataset()));
beforeEach(async () => {
  repository = template.copy().branch();
  github = await GitHub.start();
});
afterEach(() => github.stop());

const addSigned = (name) => repository.writeAll(folderOf(name), sample(name)).sign(BOTH, folderOf(name));
const changes = ({ samples }) =>
  samples.filter(({ change }) => change !== 'unchanged').map(({ path, change }) => [path, change]);

describe('on a pull request', () => {
  test('our comment is found on a later page, and a copy by somebody else is left alone', async () => {
    await runPullRequest(loseEdge(repository), github);
    const ours = github.comments.pop();
    const copies = [
      { login: 'somebody', type: 'User' },
      { login: 'other[bot]', type: 'Bot' },
    ].map((user) => ({ ...github.add(github.comments, { body: ours.body, user }) }));
    for (let count = 0; count < 230; count++) github.add(github.comments, { body: 'Chatter' });
    github.comments.push({ ...ours });
    github.requests = [];
    await runPullRequest(repository, github);
    expect(github.writes).toEqual([`PATCH /issues/comments/${ours.id}`]);
    expect(github.comments.slice(0, 2)).toEqual(copies);
  });

  test.each([
    ['a personal token', { login: 'release-account', type: 'User' }],
    ["an app's token", { login: 'benchmark[bot]', type: 'Bot' }],
  ])('%s keeps one comment too', async (_, user) => {
    github.user = user;
    await runPullRequest(addSigned('c'), github);
    const [{ id }] = github.comments;
    await runPullRequest(loseEdge(repository), github);
    expect(github.comments).toMatchObject([{ id, body: expect.stringContaining('check failed') }]);
  });

  test('an unrelated change passes and posts nothing, but clears an earlier comment', async () => {
    const run = await runPullRequest(repository.write('README.md', 'Words'), github);
    expect([run.status, run.report.samples, github.writes]).toEqual([0, [], []]);
    await runPullRequest(loseEdge(repository), github);
    repository.git('revert', '--no-edit', 'HEAD');
    await runPullRequest(repository, github);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('touches neither') }]);
  });

  test('a moved sample is unchanged, and needs no new signature', async () => {
    const run = await runPullRequest(repository.move(folderOf('a'), `${DATASET}/corpus/positive/a`), github);
    expect([run.status, changes(run.report)]).toEqual([0, []]);
    expect(run.report.samples[0]).toMatchObject({ path: `${DATASET}/corpus/positive/a`, signers: BOTH });
  });

  test('non-ASCII and bracketed paths are checked like any other', async () => {
    const name = 'größe [1] 例';
    const unsigned = await runPullRequest(repository.writeAll(folderOf(name), sample(name)), github);
    expect([unsigned.errors, changes(unsigned.report)]).toEqual([
      ['signatures-missing'],
      [[folderOf(name), 'added']],
    ]);
    expect(github.comments[0].body).toContain(`reach-groundtruth sign '${folderOf(name)}'`);
    expect((await runPullRequest(repository.sign(BOTH, folderOf(name)), github)).status).toBe(0);
  });

  test("base is the test merge's first parent, not the payload's stale base.sha", async () => {
    const stale = repository.git('rev-parse', 'main');
    repository.on('main', () => repository.writeAll(folderOf('unsigned'), sample('unsigned')));
    const pull = openPullRequest(addSigned('c'), github);
    const payload = { pull_request: { ...pull, base: { ...pull.base, sha: stale } } };
    const run = await runAction(checkOut(repository, 'refs/pull/1/merge'), github, 'pull_request', payload);
    expect([run.status, changes(run.report)]).toEqual([0, [[folderOf('c'), 'added']]]);
  });

  test.each([true, false])(
    'a head that is itself a merge hides nothing (checked out at head: %s)',
    async (atHead) => {
      repository.writeAll(folderOf('unsigned'), sample('unsigned')).commit();
      repository.on('main', () => addSigned('c'));
      repository.git('merge', '-q', '--no-edit', 'main');
      repository.on('main', () => addSigned('d'));
      const run = await runPullRequest(repository, github, { atHead });
      expect([run.errors, changes(run.report)]).toEqual([
        ['signatures-missing'],
        [[folderOf('unsigned'), 'added']],
      ]);
    },
  );

  test('files are read from git, not from the checkout', async () => {
    const pull = openPullRequest(repository.writeAll(folderOf('c'), sample('c')), github);
    const workspace = checkOut(repository, 'refs/pull/1/merge').remove(folderOf('c'));
    expect((await runAction(workspace, github, 'pull_request', { pull_request: pull })).errors).toEqual([
      'signatures-missing',
    ]);
  });

  test('a full clone stays full, and needs no fetch', async () => {
    const pull = openPullRequest(addSigned('c'), github);
    const workspace = repository.copy();
    const run = await runAction(workspace, github, 'pull_request', { pull_request: pull });
    expect([run.status, workspace.git('rev-parse', '--is-shallow-repository')]).toEqual([0, 'false']);
  });

  test('each dataset has a comment of its own', async () => {
    repository.writeAll('other/c', sample('c'));
    await runPullRequest(loseEdge(repository), github);
    await runPullRequest(repository, github, { inputs: { dataset: './other/' } });
    expect(github.comments.map(({ body }) => /on `(.*)`/.exec(body.split('<sub>')[1])[1])).toEqual([
      DATASET,
      'other',
    ]);
  });

  test('samples narrows what is analyzed, but not what needs signatures', async () => {
    loseEdge(repository).writeAll(folderOf('c'), sample('c'));
    const run = await runPullRequest(repository, github, {
      inputs: { samples: `${DATASET}/samples/go/*\n!${folderOf('a')}` },
    });
    expect([run.errors, run.report.partial]).toEqual([['signatures-missing'], true]);
    expect(run.report.samples.map(({ targets }) => targets.length)).toEqual([0, 2, 2]);
  });

  test('with both kinds of comment off, GitHub is not called', async () => {
    const run = await runPullRequest(loseEdge(repository), github, {
      inputs: { comment: 'false', 'review-comments': 'false' },
    });
    expect([run.status, github.requests]).toEqual([1, []]);
  });
});

describe('it cannot run', () => {
  test.each([
    [{ 'threshold-f1': '95%' }, 'from 0 to 1'],
    [{ scope: 'all' }, 'affected'],
    [{ comment: 'maybe' }, 'true or false'],
    [{ samples: 'no/such/*' }, 'matches no sample'],
    [{ base: 'no-such-branch' }, 'Could not fetch'],
  ])('with the inputs %j, and says so in the comment', async (inputs, advice) => {
    const run = await runPullRequest(addSigned('c'), github, { inputs });
    expect([run.status, run.outputs.passed]).toEqual([2, 'false']);
    expect(github.comments[0].body).toContain('could not run');
    expect(run.log).toContain(advice);
    expect(run.log).not.toMatch(/^\s+at /m);
  });

  test.each(['pull_request', 'pull_request_target'])(
    'on %s with the base branch checked out',
    async (event) => {
      const pull = openPullRequest(loseEdge(repository), github);
      expect(
        (await runAction(checkOut(repository, 'main'), github, event, { pull_request: pull })).status,
      ).toBe(2);
    },
  );

  test.each([true, false])('when base cannot be fetched (checked out at head: %s)', async (atHead) => {
    const pull = openPullRequest(addSigned('c'), github);
    const workspace = checkOut(repository, atHead ? pull.head.sha : 'refs/pull/1/merge');
    workspace.git('remote', 'set-url', 'origin', repository.path('gone'));
    const run = await runAction(workspace, github, 'pull_request', { pull_request: pull });
    expect(run.status).toBe(2);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('Could not fetch') }]);
  });
});

describe('on other events', () => {
  test('the merge queue compares with base_sha and posts nothing', async () => {
    const merge_group = {
      base_ref: 'refs/heads/main',
      base_sha: repository.git('rev-parse', 'main'),
      head_sha: loseEdge(repository).commit(),
    };
    const run = await runAction(checkOut(repository, merge_group.head_sha), github, 'merge_group', {
      merge_group,
    });
    expect([run.status, run.errors, github.requests]).toEqual([1, ['false-allow', 'target-mismatch'], []]);
  });

  test.each(['push', 'schedule', 'workflow_dispatch'])('%s audits every sample', async (event) => {
    const sound = await runAction(checkOut(repository, 'main'), github, event, {});
    expect([sound.status, sound.report.metrics.base, sound.report.samples.length]).toEqual([0, null, 2]);
    repository.remove(`${folderOf('b')}/signatures/annotator-1.json`).commit();
    expect((await runAction(checkOut(repository, 'change'), github, event, {})).errors).toEqual([
      'signatures-missing',
    ]);
  });

  test('a given base is fetched', async () => {
    loseEdge(repository).commit();
    const run = await runAction(
      checkOut(repository, 'change'),
      github,
      'workflow_dispatch',
      {},
      { inputs: { base: 'main' } },
    );
    expect(changes(run.report)).toEqual([[folderOf('a'), 'modified']]);
  });
});

test('a dataset that is on neither side fails', async () => {
  const run = await runPullRequest(addSigned('c'), github, { inputs: { dataset: 'dataset/reachability' } });
  expect([run.status, run.errors]).toEqual([1, ['file-missing']]);
});

test.skipIf(process.platform === 'win32')(
  'a link above the dataset fails, even if the change leaves it alone',
  async () => {
    const linked = Repository.create().writeAll('real/reachability/a', sample('a'));
    symlinkSync('real', linked.path('datasets'));
    linked.commit();
    const run = await runPullRequest(
      linked.branch().write('real/reachability/a/notes.txt', 'Edited'),
      github,
    );
    expect(run.errors).toEqual(['unsafe-path']);
  },
);
