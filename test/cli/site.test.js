import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ANALYZERS, externalDataset } from '../support/external.js';
import { GitHub } from '../support/github.js';
import { scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { runAction, runPullRequest } from '../support/runner.js';
import { BOTH, folderOf, loseEdge, ROSTER, sample, signedDataset, target } from '../support/samples.js';
import { answering, RIGHT, WRONG } from '../support/shell-analyzer.js';
import { buildSite, HOSTILE, hostileSample, missedSample, ranSample, readSite } from '../support/site.js';

const MARK = '<!-- Written by reach-groundtruth site, which will overwrite it. -->';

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
  expect([status, data.summary.verdict, data.summary.rates.all.figures.f1.rate]).toEqual([0, 'failed', 0.5]);
  expect(stdout).toContain('The audit failed');
  expect(badge).toContain('<title>reachability: failed: 2 reachable functions missed</title>');
  // From statsmodels' proportion_confint(1, 3, method='wilson').
  const interval = [0.06149, 0.79234].map((bound) => expect.closeTo(bound, 4));
  expect(data.summary.rates.all.figures.recall.share).toEqual({ part: 1, whole: 3, interval });
  expect(data.samples).toMatchObject([
    { folder: 'samples/go/b', statuses: ['wrong', 'error'] },
    {
      folder: 'samples/go/hard',
      targets: [{ paths: [{ from: 'label', names: ['main', 'helper', 'vuln'] }] }, {}],
    },
    {
      statuses: ['correct'],
      signers: BOTH,
      targets: [
        { paths: [{ from: 'audit', names: ['main', 'helper', 'vuln'] }], reasoning: 'By the code.' },
        {},
      ],
    },
  ]);
  // F1 goes from 1 to 2/3 with the lost edge, and to 1/2 with the new sample.
  expect(data.studies.trend.result.points.slice(1)).toMatchObject([
    { deltaFromAnalyzer: { f1: expect.closeTo(-1 / 3) } },
    { deltaFromAnalyzer: { f1: 0 }, deltaFromLabels: { f1: expect.closeTo(-1 / 6) } },
  ]);
});

test('a sample that was not scored never looks correct, and no log is published', async () => {
  const { repository, starts } = externalDataset(1, {}, 'crash');
  repository.writeAll(folderOf('broken'), sample('broken', { 'ground-truth.json': '{' }));
  const { html, data } = await buildSite(repository, '--no-history');
  expect(data.samples.map(({ statuses }) => statuses[0])).toEqual(['error', 'error']);
  expect(data.samples[1].targets.map(({ status }) => status)).toEqual(['unscored', 'unscored']);
  expect(data.summary.rates).toBeUndefined();
  expect(data.studies.comparison.result.failures).toMatchObject([{ analyzer: 'scanner' }]);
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

  const { samples, studies } = data;
  const nothing = { tools: [], vulnerabilities: [], targets: [], signers: [], problems: [] };
  expect(samples[0]).toEqual({
    id: 'sample:go:new:001',
    folder: 'samples/go/new',
    language: 'go',
    statuses: ['waiting'],
    ...nothing,
  });
  expect(JSON.stringify(studies)).not.toContain('go:new');
  expect(html).not.toContain('A secret reason');
  // Nor can it be worked out from the totals.
  expect(data.summary.rates.all.targets).toBe(4);
  expect(data.studies.comparison.result.analyzers.map((each) => each.samples)).toEqual([2, 2]);
  expect(data.studies.strength.result).toMatchObject({
    samples: 2,
    missingKinds: expect.arrayContaining(['transitive']),
  });
  expect(studies.trend.result.points.map(({ metrics }) => metrics.counts.targets)).toEqual([4, 4]);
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

test.each([
  ['--last', '0', 'public'],
  ['public', '--last'],
  ['--no-such-flag', 'public'],
  ['public', '--jobs', 'many'],
])('no green outlives site %s %s', async (...words) => {
  const repository = new Repository()
    .write('public/badge.svg', `${MARK} passed`)
    .write('public/index.html', MARK);
  expect((await repository.cli('site', ...words)).status).toBe(2);
  expect(readSite(repository.path('public'))).toMatchObject({
    badge: expect.stringContaining('>could not run<'),
    data: { summary: { verdict: 'could not run' } },
  });
});

test('each tool runs once and each program is prepared once', async () => {
  const log = join(scratch(), 'log');
  const tool = (name, answer, role) => ({
    name,
    role,
    command: `echo ${name} >> ${log}; ${answer}`,
  });
  const analyzers = [
    tool('ours', WRONG),
    tool('theirs', RIGHT, 'compared'),
    tool('silent', answering('null'), 'compared'),
  ];
  const repository = Repository.create()
    .writeAll(folderOf('a'), ranSample('a', { prepare: `echo prepare >> ${log}` }))
    .write(ANALYZERS, { analyzers });
  repository.commit();
  await repository.cli('site', 'public');
  expect(readFileSync(log, 'utf8').trim().split('\n').sort()).toEqual([
    'ours',
    'prepare',
    'silent',
    'theirs',
  ]);

  const { data } = readSite(repository.path('public'));
  expect(data.origin.uncommitted).toBe(false);
  expect(data.samples).toMatchObject([
    {
      model: 'some-model',
      tools: ['ours', 'theirs', 'silent'],
      // The runtime facts make the label hold. It is a miss all the same.
      statuses: expect.arrayContaining(['wrong']),
      vulnerabilities: [
        { vulnId: 'CVE-2099-21', expected: false, answers: [false, false, false] },
        { vulnId: 'CVE-2099-2', expected: true, answers: [false, true, null] },
      ],
    },
  ]);
});

test("the summary names the worst problem's sample and cause, and the badge its kind", async () => {
  const { repository } = externalDataset(2, { setup: 'exit 7' });
  const { data, badge } = await buildSite(repository, '--no-history');
  expect(data.summary.worst).toEqual({
    sampleId: 'sample:go:s0:001',
    sentence: expect.stringMatching(/setup.* 7/),
  });
  expect(badge).toMatch(/<title>reachability: failed: \d analyzer errors?<\/title>/);
});

test('a study that cannot run says why, and the others still show', async () => {
  const repository = new Repository().writeAll(folderOf('a'), sample('a')).write(ANALYZERS, '{');
  const { data } = await buildSite(repository);
  expect(
    [data.studies.trend, data.studies.comparison, data.studies.agreement].map(
      ({ missing }) => missing.message,
    ),
  ).toEqual([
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
  expect([pushed.status, siteOf(pushed).studies.trend.result.points.length]).toEqual([0, 1]);

  const part = await runAction(
    repository.copy(),
    github,
    'push',
    {},
    { inputs: { ...inputs, samples: folderOf('a') } },
  );
  expect(readSite(part.workspace.path('public')).badge).toContain('>passed in part<');

  loseEdge(repository.branch());
  repository.write('public/badge.svg', `${MARK} passed`).commit();
  const change = await runPullRequest(repository, github, { inputs });
  expect([change.status, existsSync(change.workspace.path('public/badge.svg'))]).toEqual([1, false]);
  const preview = await runPullRequest(repository, github, { inputs: { ...inputs, base: 'none' } });
  expect([preview.status, siteOf(preview).summary.verdict]).toEqual([1, 'failed']);
  expect(siteOf(preview).studies.trend.missing.fix).toContain('only on "push"');
});
