import { afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { GitHub } from '../support/github.js';
import { checkOut, openPullRequest, runAction, runPullRequest } from '../support/runner.js';
import { folderOf, loseEdge, revise, signedDataset, target } from '../support/samples.js';

let template, repository, github;
beforeAll(() => void (template = signedDataset()));
beforeEach(async () => {
  repository = template.copy().branch();
  github = await GitHub.start();
});
afterEach(() => github.stop());

const runOn = (ref, pull) =>
  runAction(checkOut(repository, ref), github, 'pull_request', { pull_request: pull });

describe('the base', () => {
  test('of a retargeted pull request is not taken from the old test merge, and a push clears that', async () => {
    revise(repository.branch('lower'), 'a').commit();
    const pull = openPullRequest(repository.branch('upper').write('README.md', 'Words'), github, {
      into: 'lower',
    });
    expect((await runOn('refs/pull/1/merge', pull)).status).toBe(0);

    pull.base = { ...pull.base, ref: 'main', sha: repository.git('rev-parse', 'main') };
    const stale = await runOn('refs/pull/1/merge', pull);
    expect([stale.status, stale.log]).toEqual([2, expect.stringContaining('Push a commit')]);

    repository.commit('Recheck');
    expect((await runPullRequest(repository, github)).errors).toEqual(['signatures-missing']);
  });

  test('may have moved on since the test merge was made', async () => {
    const pull = openPullRequest(loseEdge(repository), github);
    repository.on('main', () => revise(repository, 'b'));
    const { errors, report } = await runOn('refs/pull/1/merge', pull);
    expect(errors).toEqual(['false-allow', 'target-mismatch']);
    expect(report.samples.map(({ change }) => change)).toEqual(['modified', 'unchanged']);
  });

  test('of a merge group is the branch, not the failing entry that the group sits on', async () => {
    const base_sha = revise(repository, 'a').commit();
    const merge_group = {
      base_ref: 'refs/heads/main',
      base_sha,
      head_sha: repository.write('README.md', 'Words').commit(),
    };
    const run = () =>
      runAction(checkOut(repository, merge_group.head_sha), github, 'merge_group', { merge_group });
    expect((await run()).errors).toEqual(['signatures-missing']);

    repository.git('branch', '-f', 'main', base_sha);
    const alone = await run();
    expect([alone.status, alone.workspace.git('rev-parse', '--is-shallow-repository')]).toEqual([0, 'true']);
  });
});

describe('a pull request that is no longer open', () => {
  test('is left alone once it is merged', async () => {
    const pull = openPullRequest(repository.write('README.md', 'Words'), github);
    repository.merge();
    const run = await runOn('main', { ...pull, state: 'closed', merged: true });
    expect([run.status, run.outputs, github.requests]).toEqual([0, {}, []]);
  });

  test.each(['before', 'during'])(
    'gets its true verdict and no comment if it was closed %s the run',
    async (when) => {
      const pull = openPullRequest(loseEdge(repository), github);
      github.pulls = [{ ...pull, state: 'closed' }];
      const run = await runOn('refs/pull/1/merge', when === 'before' ? github.pulls[0] : pull);
      expect([run.status, github.writes]).toEqual([1, []]);
    },
  );
});

describe('comments', () => {
  const TRUTH = `${folderOf('a')}/ground-truth.json`;
  const relabel = (state) =>
    revise(repository, 'a').edit(TRUTH, (truth) => (truth.targets[0] = target('vuln', state)));

  test('of two jobs with different samples stay apart', async () => {
    relabel('RO').sign(['annotator-1', 'annotator-2'], folderOf('a')).merge();
    revise(repository, 'b').edit(
      `${folderOf('b')}/ground-truth.json`,
      (truth) => (truth.targets[0] = target('vuln', 'RO')),
    );
    const job = (name) => runPullRequest(repository, github, { inputs: { samples: folderOf(name) } });
    await job('b');
    const before = structuredClone([github.comments[0], github.reviewComments[0]]);
    await job('a');
    expect(github.comments).toHaveLength(2);
    expect([github.comments[0], github.reviewComments[0]]).toEqual(before);
    expect(before[1].body).toContain('target-mismatch');
  });

  test("of an app are updated with one call, and another app's copy is left alone", async () => {
    github.user = { login: 'benchmark[bot]', type: 'Bot' };
    await runPullRequest(loseEdge(repository), github);
    const [ours] = github.comments;
    github.comments.unshift({ ...ours, id: 0, user: { login: 'other[bot]', type: 'Bot' } });
    github.requests = [];
    await runPullRequest(repository, github);
    expect(github.writes).toEqual([`PATCH /issues/comments/${ours.id}`]);
  });

  test('that GitHub hides as outdated give way to an annotation', async () => {
    const wrong = (truth) => (truth.targets[0].expected.confidence = 85);
    await runPullRequest(revise(repository, 'a').edit(TRUTH, wrong), github);
    expect(github.reviewComments).toHaveLength(1);
    // The same error now stands on main too, so its line leaves the diff.
    repository.merge();
    const run = await runPullRequest(revise(repository, 'a', {}, '1.2.0'), github);
    expect(github.reviewComments).toEqual([]);
    expect(run.log).toContain(`::error title=schema,file=${TRUTH}`);
  });

  test('that GitHub hides as outdated are posted again on the edited line', async () => {
    await runPullRequest(relabel('RO'), github);
    const [{ id, line }] = github.reviewComments;
    await runPullRequest(repository.write(TRUTH, repository.text(TRUTH).replace('"RO"', ' "RO"')), github);
    expect(github.reviewComments).toMatchObject([{ line }]);
    expect(github.reviewComments[0].id).not.toBe(id);
  });
});
