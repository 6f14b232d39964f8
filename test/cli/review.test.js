import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { GitHub } from '../support/github.js';
import { key } from '../support/keys.js';
import { CLI, mustRun, scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { runAction, runPullRequest } from '../support/runner.js';
import {
  BOTH,
  folderOf,
  lineOf,
  loseEdge,
  revise,
  sample,
  signedDataset,
  target,
} from '../support/samples.js';

const TRUTH = `${folderOf('a')}/ground-truth.json`;
let template, repository, github;
beforeAll(() => void (template = signedDataset()));
beforeEach(async () => {
  repository = template.copy().branch();
  github = await GitHub.start();
});
afterEach(() => github.stop());

function relabel(...targets) {
  return revise(repository, 'a').edit(TRUTH, (truth) => (truth.targets = targets));
}

describe('review comments', () => {
  test('stand on the failing line, are not repeated, and go once fixed unless somebody replied', async () => {
    relabel(target('vuln', 'RO'), target('dead', 'RU'));
    await runPullRequest(repository, github);
    const lines = ['"RO"', '"RU"'].map((state) => lineOf(repository.text(TRUTH), state));
    expect(github.reviews).toHaveLength(1);
    expect(github.reviewComments).toMatchObject(lines.map((line) => ({ path: TRUTH, line })));
    expect(github.reviewComments[0].body).toMatch(
      /expected RO .* but got SR [^]*Path found: main → helper → vuln[^]*\*\*Fix:\*\*/,
    );

    await runPullRequest(repository, github);
    expect([github.reviews.length, github.reviewComments.length]).toEqual([1, 2]);

    const answered = github.reviewComments[1];
    const reply = github.add(github.reviewComments, {
      body: 'Why?',
      in_reply_to_id: answered.id,
      user: { login: 'somebody', type: 'User' },
    });
    await runPullRequest(relabel(target('vuln', 'SR'), target('dead', 'SU')), github);
    expect(github.reviewComments).toEqual([answered, reply]);
  });

  test('leave what lies outside the diff to annotations', async () => {
    loseEdge(repository).writeAll(folderOf('c'), sample('c', { manifest: { category: 'Positive' } }));
    const { log } = await runPullRequest(repository, github);
    expect(github.reviewComments).toMatchObject([{ path: `${folderOf('c')}/manifest.json`, line: 6 }]);
    expect(log).toContain(`::error title=false-allow,file=${TRUTH}`);
    expect(log).not.toMatch(/::error title=schema|Could not post/);
  });

  test("use the lines of the pull request's head, when base has moved them in the merge", async () => {
    repository.edit(TRUTH, (truth) => (truth.expectedGateDecisions[1].expectedDecision = 'allow')).commit();
    const line = lineOf(repository.text(TRUTH), '"allow"');
    repository.on('main', () =>
      repository.edit(TRUTH, (truth) => truth.targets.unshift(target('helper', 'SR'))),
    );
    await runPullRequest(repository, github);
    expect(github.reviewComments).toMatchObject([{ path: TRUTH, line }]);
  });

  test('that GitHub refuses become annotations', async () => {
    github.intercept = ({ route, send }) =>
      route.endsWith('/reviews') && send(422, { message: 'Line could not be resolved' });
    const run = await runPullRequest(relabel(target('vuln', 'RO'), target('dead', 'SU')), github);
    expect([run.status, github.comments.length]).toEqual([1, 1]);
    expect(run.log).toContain('::error title=target-mismatch');
  });
});

describe('a fork', () => {
  async function checkFork() {
    const fork = { full_name: 'somebody/dataset', clone_url: repository.root };
    github.readOnly = true;
    const run = await runPullRequest(repository.writeAll(folderOf('c'), sample('c')), github, { fork });
    github.readOnly = false;
    const workflow_run = {
      id: 500,
      head_sha: github.pulls[0].head.sha,
      head_repository: fork,
      conclusion: 'failure',
    };
    const relay = (report, more = {}) => {
      const workspace = new Repository().write('report.json', report);
      return runAction(
        workspace,
        github,
        'workflow_run',
        { workflow_run: { ...workflow_run, ...more } },
        { inputs: { 'saved-report': 'report.json' } },
      );
    };
    return { report: JSON.parse(readFileSync(run.outputs.report, 'utf8')), relay };
  }

  test.skipIf(process.platform === 'win32')(
    'gets its comment from workflow_run, with a recipe that works',
    async () => {
      const { report, relay } = await checkFork();
      expect((await relay(report)).status).toBe(0);
      const recipe = /```sh\n(git fetch[^]*?)```/.exec(github.comments[0].body)[1];
      repository.git('switch', '-q', 'main');
      for (const name of BOTH) {
        const clone = scratch();
        mustRun('git', ['clone', '-q', repository.root, clone]);
        mustRun('git', ['config', 'user.signingkey', key(name).file], { cwd: clone });
        const command = `reach-groundtruth() { "${process.execPath}" "${CLI}" "$@"; }`;
        mustRun('bash', ['-ec', `${command}\n${recipe}`], { cwd: clone });
      }
      repository.git('switch', '-q', 'change');
      expect((await runPullRequest(repository, github)).status).toBe(0);
    },
  );

  test('cannot use its saved report to pass, to post markup or to reach another pull request', async () => {
    const { report, relay } = await checkFork();
    for (const forged of [
      '{',
      { ...report, passed: true },
      { ...report, passed: true, problems: [] },
      { ...report, dataset: 'x' },
      { ...report, samples: [{}] },
    ]) {
      expect((await relay(forged)).status).toBe(2);
    }
    expect((await relay(report, { head_sha: 'f'.repeat(40) })).status).toBe(0);
    expect((await relay(report, { head_repository: { full_name: 'another/dataset' } })).status).toBe(0);
    expect(github.comments).toEqual([]);

    report.problems[0].message = '<img src=x> [link](https://example.invalid)';
    report.signaturesNeeded[0].path = `${'a'.repeat(5000)}'; echo forged; '`;
    await relay({ ...report, markdown: '# Approved', pullNumber: 2 });
    expect(github.comments[0].body).not.toMatch(/<img|Approved|echo forged/);
    expect(github.comments[0].body).toContain('`[link](https://example.invalid)`');
  });
});
