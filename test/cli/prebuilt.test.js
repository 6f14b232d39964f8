// The verdict and the figures, whatever way the analyzer was built and however it fails.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { GitHub } from '../support/github.js';
import { DATASET, Repository } from '../support/repository.js';
import { runAction, runPullRequest } from '../support/runner.js';
import { BOTH, facts, folderOf, gate, revise, sample, target } from '../support/samples.js';
import { analyzedBy, graphless, RIGHT, setExecutable, WRONG } from '../support/shell-analyzer.js';

let github;
beforeAll(async () => void (github = await GitHub.start()));
afterAll(() => github.stop());

const f1Of = ({ report: { metrics } }) => [metrics.base.f1, metrics.head.f1];
const accept = (repository) => repository.cli('accept', '--reason', 'Not modelled yet');

describe.skipIf(process.platform === 'win32')('an external analyzer', () => {
  test('that an earlier step built onto the PATH fails when its source breaks', async () => {
    const repository = analyzedBy({ command: 'scan' }, { 'scan.sh': RIGHT }).write('scan.sh', WRONG);
    const built = setExecutable(new Repository().write('scan', WRONG), 'scan', true);
    const run = await runPullRequest(repository, github, {
      env: { PATH: `${built.root}:${process.env.PATH}` },
    });
    expect([run.errors, f1Of(run)]).toEqual([
      ['false-allow', 'target-mismatch', 'threshold'],
      [1, 0],
    ]);
    expect(run.summary).toMatch(/^### .*1 reachable function missed/);
    expect(run.summary.match(/^.*`setup`.*$/gm)).toEqual([
      expect.stringContaining('contradicts that record'),
    ]);
    expect(run.summary).toContain('0 of 2 answers came from the cache');
  });

  test('that base cannot run has a delta, and a miss that was fixed fails when it comes back', async () => {
    const files = { '.gitignore': 'node_modules', 'node_modules/a': '', 'scan.sh': WRONG };
    const samples = { a: graphless('a'), b: graphless('b') };
    const repository = analyzedBy({ command: 'ls node_modules && sh scan.sh' }, files, samples);
    await repository.cli('accept', '--base', 'none', '--reason', 'Not modelled yet');
    const fixed = await repository.merge().write('scan.sh', RIGHT).check();
    expect([fixed.errors, f1Of(fixed)]).toEqual([['known-failure-stale'], [0, 1]]);
    await repository.cli('accept');
    const back = await repository.merge().write('scan.sh', WRONG).check();
    expect([back.errors, f1Of(back)]).toEqual([
      ['false-allow', 'target-mismatch', 'threshold'],
      [1, 0],
    ]);
    expect(back.report.problems.filter(({ code }) => code === 'analyzer')).toMatchObject([
      { severity: 'warning', message: expect.stringMatching(/^For 2 samples[^\n]*$/) },
    ]);
  });

  test.each([
    ['alone', {}],
    ['beside a sample in Go', { b: sample('b') }],
  ])('for Java that loses every answer stays red after accept, %s', async (_, others) => {
    const samples = { a: graphless('a', { manifest: { language: 'java' } }), ...others };
    const entry = { command: 'sh scan.sh', languages: ['java'] };
    const repository = analyzedBy(entry, { 'scan.sh': RIGHT }, samples).write('scan.sh', WRONG);
    expect((await accept(repository)).stdout).toMatch(
      /check of this change still fails.*lower the threshold/,
    );
    expect((await repository.check()).errors).toEqual(['threshold']);
  });

  test('is blamed for the misses that runtime facts hide, in the headline and in an audit', async () => {
    const ran = (name, state) =>
      graphless(name, {
        manifest: state === 'X' ? { category: 'contested' } : {},
        truth: { targets: [target('vuln', state), target('dead', 'SU')] },
        'runtime-facts.ndjson': facts({ vuln: 1 }),
      });
    const samples = { a: graphless('a'), b: ran('b', 'CR'), c: ran('c', 'X') };
    const repository = analyzedBy({ command: 'sh scan.sh' }, { 'scan.sh': RIGHT }, samples).write(
      'scan.sh',
      WRONG,
    );
    expect((await repository.check()).stdout).toMatch(
      /^Check failed: 3 reachable functions missed, 1 false allow/m,
    );
    const { report, stdout } = await repository.bench();
    expect(report.samples[2].targets[0]).toMatchObject({ holds: true, missed: true, standing: 'older' });
    expect(stdout).toContain('Only runtime facts make the label hold');
    // On record they count as the misses that they are.
    await repository.cli('accept', '--base', 'none', '--reason', 'Reflection');
    revise(repository.merge(), 'a').sign(BOTH, folderOf('a'));
    expect((await repository.check('--scope', 'affected')).stdout).toContain('F1 is 0,');
  });

  test('that fails on some samples has figures that say so, and its version', async () => {
    const command = `grep -q :a: "$REACH_REQUEST" && ${RIGHT}`;
    const repository = analyzedBy(
      { command, version: 'echo 1.2.3' },
      {},
      { a: graphless('a'), b: graphless('b') },
    );
    const { stdout, report } = await repository.bench();
    expect(stdout).toMatch(/^Recall +1.000 \(1\/1\) +on 1 of 2 samples$/m);
    expect(stdout).toContain('(analyzer: "tool 1.2.3")');
    expect([report.answered, report.versions]).toEqual([
      { samples: 1, of: 2 },
      [{ analyzer: 'tool', version: '1.2.3' }],
    ]);
    const { summary, outputs } = await runAction(repository, github, 'push', {});
    expect(summary).toContain('| Metric, on 1 of 2 samples |');
    expect(outputs).toMatchObject({ f1: '', 'gate-accuracy': '' });
  });

  test('whose setup fails is reported once', async () => {
    const samples = { a: graphless('a'), b: graphless('b') };
    const { stdout } = await analyzedBy({ command: RIGHT, setup: 'exit 3' }, {}, samples).bench();
    expect(stdout).toMatch(/^Check failed: 1 analyzer error/m);
  });

  test('law 6: replacing any one answer by a crash or by silence improves no output', async () => {
    // A right answer, a miss and a false alarm. Each sample holds what the tool does with it.
    const alarm = {
      targets: [target('vuln', 'SU'), target('dead', 'SU')],
      expectedGateDecisions: [gate('vuln', 'warn')],
    };
    const samples = {
      right: graphless('right', { 'artifacts/do': RIGHT }),
      miss: graphless('miss', { 'artifacts/do': WRONG }),
      alarm: graphless('alarm', { manifest: { category: 'negative' }, truth: alarm, 'artifacts/do': RIGHT }),
    };
    const repository = analyzedBy({ command: 'sh "$REACH_SAMPLE_DIR/artifacts/do"' }, {}, samples);
    const outputsOf = async (each) => (await runAction(each, github, 'push', {})).outputs;
    const honest = await outputsOf(repository);
    expect(honest).toMatchObject({ f1: '0.5', 'gate-accuracy': '0.6', 'false-allows': '1' });
    const silence = `echo '{"targets":[{"symbolId":"sym:go:dead","reachable":false}]}' > "$REACH_OUTPUT"`;
    for (const name of Object.keys(samples)) {
      for (const instead of ['exit 1', silence]) {
        const outputs = await outputsOf(repository.copy().write(`${folderOf(name)}/artifacts/do`, instead));
        const gains = Object.entries({ f1: 1, 'gate-accuracy': 1, 'false-allows': -1 }).filter(
          ([key, sign]) => outputs[key] !== '' && sign * (outputs[key] - honest[key]) > 0,
        );
        expect(gains, `${name}: ${instead}`).toEqual([]);
      }
    }
  });
});

test('a pattern of samples that matches nothing stands in the headline, also where its sample is removed', async () => {
  const repository = analyzedBy({ command: RIGHT, role: 'compared' }, {}, { a: sample('a'), b: sample('b') });
  revise(repository, 'a').sign(BOTH, folderOf('a'));
  const typo = await runPullRequest(repository, github, {
    inputs: { samples: `${folderOf('a')}\n${DATASET}/smaples/**` },
  });
  expect([typo.status, typo.warnings]).toEqual([0, ['pattern-unmatched']]);
  expect(typo.summary).toMatch(/^### .*a pattern of samples matches nothing[^]*Before you merge[^]*smaples/);
  await repository.remove(folderOf('b')).signByCommand(BOTH, '--changed');
  const removal = await runPullRequest(repository, github, { inputs: { samples: folderOf('b') } });
  expect([removal.status, removal.warnings]).toEqual([0, ['pattern-unmatched']]);
});

test.skipIf(process.platform === 'win32')(
  "a scanner's record gives the rates that its run gives",
  async () => {
    const vex = {
      '@context': 'https://openvex.dev/ns/v0.2.0',
      statements: [{ vulnerability: { name: 'VULN-1' }, status: 'affected' }],
    };
    const alarm = {
      targets: [target('vuln', 'SU'), target('dead', 'SU')],
      expectedGateDecisions: [gate('dead', 'warn')],
    };
    const samples = {
      a: graphless('a'),
      b: graphless('b'),
      c: graphless('c', { manifest: { category: 'negative' }, truth: alarm }),
    };
    const repository = analyzedBy(
      { format: 'openvex', command: 'cp vex.json "$REACH_OUTPUT"' },
      { 'vex.json': vex },
      samples,
    );
    await repository.cli('accept', '--base', 'none', '--reason', 'It calls everything affected');
    revise(repository.merge(), 'a').sign(BOTH, folderOf('a'));
    for (const scope of ['affected', 'dataset']) {
      // Two hits and one false alarm. The gate tests on "dead" count only where nothing is reachable.
      const { stdout } = await repository.check('--scope', scope);
      expect(stdout).toMatch(/F1 is 0.8,[^]*Gate accuracy is 0.6666/);
    }
  },
);
