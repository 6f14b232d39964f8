import { afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { GitHub } from '../support/github.js';
import { checkOut, runAction, runPullRequest } from '../support/runner.js';
import { BOTH, CALLS, folderOf, graph, loseEdge, revise, sample, signedDataset } from '../support/samples.js';

const BUILT = { bundle: true };
let template, repository, github;
beforeAll(() => void (template = signedDataset()));
beforeEach(async () => {
  repository = template.copy().branch();
  github = await GitHub.start();
});
afterEach(() => github.stop());

const addSigned = (name) => repository.writeAll(folderOf(name), sample(name)).sign(BOTH, folderOf(name));

test('a signed, valid sample passes, with a comment, a summary and outputs', async () => {
  const run = await runPullRequest(addSigned('c'), github, BUILT);
  expect(run.status).toBe(0);
  expect(run.outputs).toMatchObject({ passed: 'true', f1: '1', 'gate-accuracy': '1', 'false-allows': '0' });
  expect(run.report.samples[2]).toMatchObject({ change: 'added', signers: BOTH });
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).toContain('Reachability check passed');
  expect(github.comments[0].body).toContain(run.summary);
  expect(run.workspace.git('rev-list', '--count', 'HEAD')).toBe('1');
});

test('a regression fails with its deltas, and the fixed second run updates the same comment', async () => {
  const run = await runPullRequest(loseEdge(repository), github, BUILT);
  expect(run.status).toBe(1);
  expect(run.errors).toEqual(['false-allow', 'target-mismatch']);
  // One true positive and one false negative: F1 = 2 / 3. Three of four gate tests hold.
  expect(run.outputs).toMatchObject({
    passed: 'false',
    f1: String(2 / 3),
    'gate-accuracy': '0.75',
    'false-allows': '1',
  });
  expect(github.comments[0].body).toContain('| F1 | 1.000 | 0.667 | **-0.333**');
  expect(run.log).toMatch(
    /^::error title=false-allow,file=datasets\/reachability\/samples\/go\/a\/ground-truth.json,line=37::/m,
  );
  const [{ id }] = github.comments;

  revise(repository, 'a', { 'richgraph-v1.json': graph(CALLS) }).sign(BOTH, folderOf('a'));
  expect((await runPullRequest(repository, github, BUILT)).status).toBe(0);
  expect(github.comments).toMatchObject([{ id, body: expect.stringContaining('check passed') }]);
});

test('a read-only token changes no verdict', async () => {
  github.readOnly = true;
  expect((await runPullRequest(addSigned('c'), github, BUILT)).status).toBe(0);
  const run = await runPullRequest(loseEdge(repository), github, BUILT);
  expect(run.status).toBe(1);
  expect(run.log).toMatch(/::warning::Could not post the comment \(403/);
  expect(run.summary).toContain('false allow');
  expect(github.comments).toEqual([]);
});

test('a wrong input is exit 2, with no stack trace', async () => {
  const { status, log } = await runPullRequest(addSigned('c'), github, {
    ...BUILT,
    inputs: { scope: 'all' },
  });
  expect([status, github.comments[0].body]).toEqual([2, expect.stringContaining('could not run')]);
  expect(log).not.toMatch(/^\s+at /m);
});

test('a push is audited', async () => {
  loseEdge(repository).commit();
  const { status, errors } = await runAction(checkOut(repository, 'change'), github, 'push', {}, BUILT);
  expect([status, errors]).toEqual([1, ['false-allow', 'threshold']]);
});
