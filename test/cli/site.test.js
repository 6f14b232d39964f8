import { existsSync, readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { ANALYZERS, externalDataset } from '../support/external.js';
import { GitHub } from '../support/github.js';
import { Repository } from '../support/repository.js';
import { runAction, runPullRequest } from '../support/runner.js';
import { BOTH, folderOf, loseEdge, ROSTER, sample, signedDataset, target } from '../support/samples.js';
import { buildSite, HOSTILE, hostileSample, missedSample, readSite } from '../support/site.js';

async function gitHub() {
  const github = await GitHub.start();
  onTestFinished(() => github.stop());
  return github;
}

test('the page holds the audit, the evidence and a trend that tells a regression from a hard sample', async () => {
  const repository = signedDataset();
  loseEdge(repository, 'b').commit('Lose an edge');
  repository
    .writeAll(folderOf('hard'), missedSample('hard'))
    .sign(BOTH, folderOf('hard'))
    .commit('Add a hard sample');
  const { status, stdout, badge, data } = await buildSite(repository);

  // One of three reachable targets is found, and there is no false alarm.
  expect([status, data.summary.verdict, data.summary.figures.f1.rate]).toEqual([0, 'failed', 0.5]);
  expect(stdout).toContain('The audit failed');
  expect(badge).toContain('<title>reachability: failed, F1 0.500</title>');
  // From statsmodels' proportion_confint(1, 3, method='wilson').
  const interval = [0.06149, 0.79234].map((bound) => expect.closeTo(bound, 4));
  expect(data.summary.figures.recall.share).toEqual({ part: 1, whole: 3, interval });
  expect(data.samples).toMatchObject([
    { folder: 'samples/go/b', status: 'wrong' },
    {
      folder: 'samples/go/hard',
      status: 'wrong',
      targets: [{ labelledPath: ['main', 'helper', 'vuln'] }, {}],
    },
    {
      status: 'correct',
      signers: BOTH,
      targets: [{ path: ['main', 'helper', 'vuln'], reasoning: 'By the code.' }, {}],
    },
  ]);
  expect(data.trend.result.totals.f1).toEqual({
    fromAnalyzer: expect.closeTo(-1 / 3),
    fromLabels: expect.closeTo(-1 / 6),
  });
});

test('a sample that was not scored never looks correct, and no log is published', async () => {
  const { repository, starts } = externalDataset(1, {}, 'crash');
  repository.writeAll(folderOf('broken'), sample('broken', { 'ground-truth.json': '{' }));
  const { html, data } = await buildSite(repository, '--no-history');
  expect(data.samples.map(({ status }) => status)).toEqual(['error', 'error']);
  expect(data.samples[1].targets.map(({ status }) => status)).toEqual(['unscored', 'unscored']);
  expect(data.comparison.result.failures).toMatchObject([{ analyzer: 'scanner' }]);
  expect(html).not.toContain('the last line of the log');
  // The comparison takes the audit's run.
  expect(starts()).toHaveLength(1);
});

test('a sample that awaits blind opinions has no label anywhere in the file', async () => {
  const repository = signedDataset().edit(ROSTER, (roster) => (roster.blind = true));
  const truth = {
    targets: [{ ...target('vuln', 'SR'), reasoning: 'A secret reason.' }, target('dead', 'SU')],
  };
  const manifest = { subcategory: 'transitive', vulnerabilities: [{ vulnId: 'VULN-1' }] };
  repository.writeAll(folderOf('new'), missedSample('new', { truth, manifest })).commit();
  const { html, data } = await buildSite(repository);

  const { samples, ...rest } = data;
  expect(samples[0]).toMatchObject({ folder: 'samples/go/new', status: 'waiting', targets: [] });
  expect(JSON.stringify(samples[0])).not.toMatch(/positive|transitive|SR|false-allow|mismatch/);
  expect(JSON.stringify(rest)).not.toContain('go:new');
  expect(html).not.toContain('A secret reason');
  // Nor can it be worked out from the totals.
  expect(data.summary.targets).toBe(4);
  expect(data.comparison.result.analyzers.map((each) => each.samples)).toEqual([2, 2]);
  expect(data.strength.result).toMatchObject({
    samples: 2,
    missingKinds: expect.arrayContaining(['transitive']),
  });
  expect(data.trend.missing.message).toContain('awaits opinions');
});

test("a user's text cannot leave the page's data", async () => {
  const { html, data } = await buildSite(signedDataset({ hostile: hostileSample() }), '--no-history');
  expect(data.samples[0].description).toBe(HOSTILE);
  expect([html.match(/<\/script/gi).length, html.match(/<!--|<img/g).length]).toEqual([2, 1]);
});

test('it overwrites its own files and no others, and a run that fails leaves no green behind', async () => {
  const repository = signedDataset().write('public/CNAME', 'example.invalid\n');
  const site = (...flags) => repository.cli('site', 'public', '--no-history', ...flags);
  await site();
  expect(repository.text('public/badge.svg')).toContain('passed, F1 1.000');
  expect((await site('--cache-dir', 'datasets')).status).toBe(2);
  expect(readSite(repository.path('public')).data.summary.verdict).toBe('could not run');
  expect(repository.text('public/badge.svg')).toContain('>could not run<');
  expect(readdirSync(repository.path('public'))).toEqual(['CNAME', 'badge.svg', 'index.html']);

  repository.write('public/index.html', 'Our home page.');
  expect(await site()).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('which it did not write'),
  });
  expect(repository.text('public/index.html')).toBe('Our home page.');
});

test('a study that cannot run says why, and the others still show', async () => {
  const repository = new Repository().writeAll(folderOf('a'), sample('a')).write(ANALYZERS, '{');
  const { data } = await buildSite(repository);
  expect([data.trend, data.comparison, data.agreement].map(({ missing }) => missing.message)).toEqual([
    expect.stringContaining('no git repository'),
    expect.stringContaining('analyzers.json'),
    expect.stringContaining('roster'),
  ]);
  expect(data.samples).toHaveLength(1);
});

test("the action writes the site of an audit, and runs old commits' analyzers only on a trusted event", async () => {
  const [repository, github] = [signedDataset(), await gitHub()];
  const inputs = { site: 'public' };
  const siteOf = ({ workspace }) => readSite(workspace.path('public')).data;
  const pushed = await runAction(repository.copy(), github, 'push', {}, { inputs });
  expect([pushed.status, siteOf(pushed).trend.result.points.length]).toEqual([0, 1]);

  loseEdge(repository.branch());
  const change = await runPullRequest(repository, github, { inputs });
  expect([change.status, existsSync(change.workspace.path('public'))]).toEqual([1, false]);
  const preview = await runPullRequest(repository, github, { inputs: { ...inputs, base: 'none' } });
  expect([preview.status, siteOf(preview).summary.verdict]).toEqual([1, 'failed']);
  expect(siteOf(preview).trend.missing.fix).toContain('only on "push"');
});
