import { existsSync } from 'node:fs';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { cli } from '../support/processes.js';
import { DATASET, Repository } from '../support/repository.js';
import {
  BOTH,
  CALLS,
  CALLS_WITHOUT_VULN,
  facts,
  folderOf,
  gate,
  graph,
  loseEdge,
  revise,
  ROSTER,
  sample,
  signedDataset,
  target,
} from '../support/samples.js';

const KNOWN = `${DATASET}/known-failures.json`;
let template, repository;
beforeAll(() => void (template = signedDataset()));
beforeEach(() => void (repository = template.copy().branch()));

const accept = (reason = 'Not modelled yet') =>
  repository.cli('accept', '--base', 'main', '--reason', reason);
const addHardSample = () =>
  repository
    .writeAll(folderOf('hard'), sample('hard', { 'richgraph-v1.json': graph(CALLS_WITHOUT_VULN) }))
    .sign(BOTH, folderOf('hard'));

describe('known failures', () => {
  test('let a hard sample land, count in the metrics, and are shown as new once', async () => {
    expect((await addHardSample().check()).errors).toEqual(['false-allow', 'target-mismatch']);
    expect((await accept()).status).toBe(0);
    const { report, warnings } = await repository.check();
    expect([report.passed, warnings]).toEqual([true, ['false-allow', 'target-mismatch', 'threshold']]);
    expect(report.metrics).toMatchObject({
      head: { f1: 0.8, falseAllow: 1 / 3 },
      deltaFromAnalyzer: { f1: 0 },
      deltaFromLabels: { f1: 0.8 - 1 },
    });
    expect(report.newKnownFailures).toMatchObject([
      { falseAllow: false },
      { falseAllow: true, reason: 'Not modelled yet' },
    ]);
    repository.merge();
    expect((await revise(repository, 'b').sign(BOTH, folderOf('b')).check()).report).toMatchObject({
      passed: true,
      newKnownFailures: [],
    });
  });

  test('excuse no other wrong answer', async () => {
    loseEdge(repository);
    await accept();
    revise(repository, 'a', { 'runtime-facts.ndjson': facts({ vuln: 0 }) }).sign(
      [...BOTH, 'security-1'],
      folderOf('a'),
    );
    expect(await repository.check()).toMatchObject({
      errors: ['false-allow', 'known-failure-stale', 'target-mismatch'],
      warnings: ['threshold'],
      stdout: expect.not.stringContaining('good news'),
    });
  });

  test('that a forced merge left stale excuse nothing, until they are accepted again', async () => {
    loseEdge(repository);
    await accept();
    repository.merge();
    revise(repository, 'a', { 'richgraph-v1.json': graph(CALLS) }, '1.2.0').sign(BOTH, folderOf('a'));
    repository.merge();
    revise(repository, 'a', { 'richgraph-v1.json': graph(CALLS_WITHOUT_VULN) }, '1.3.0').sign(
      BOTH,
      folderOf('a'),
    );
    expect((await repository.check()).errors).toEqual(['false-allow', 'target-mismatch']);
    await accept();
    expect([(await repository.check()).errors, repository.json(KNOWN).knownFailures.length]).toEqual([[], 2]);
  });

  describe('that no longer happen', () => {
    beforeEach(async () => {
      addHardSample();
      await accept();
      repository.merge();
    });
    const fix = () => revise(repository, 'hard', sample('hard')).sign(BOTH, folderOf('hard'));

    test('fail as good news, and accept drops them with no reason', async () => {
      const { errors, stdout } = await fix().check();
      expect(errors).toEqual(['known-failure-stale']);
      expect(stdout).toMatch(/^Check failed: 2 known failures no longer happen \(good news/m);
      expect(stdout).toMatch(/^ {2}reach-groundtruth accept --base main$/m);
      expect((await repository.cli('accept')).status).toBe(0);
      expect([(await repository.check()).status, repository.json(KNOWN).knownFailures]).toEqual([0, []]);
    });

    test('fail where their sample is removed', async () => {
      repository.remove(folderOf('hard'));
      expect((await repository.check()).errors).toContain('known-failure-stale');
    });

    test('stay, if they are flaky, and excuse the fault when it is back', async () => {
      fix().edit(KNOWN, (file) => file.knownFailures.forEach((entry) => (entry.flaky = true)));
      expect((await repository.check()).errors).toEqual([]);
      await repository.cli('accept');
      repository.merge();
      revise(repository, 'hard', { 'richgraph-v1.json': graph(CALLS_WITHOUT_VULN) }, '1.2.0').sign(
        BOTH,
        folderOf('hard'),
      );
      expect((await repository.check()).report).toMatchObject({ passed: true, newKnownFailures: [] });
    });
  });

  test('need a reason', async () => {
    const { status, stderr } = await loseEdge(repository).cli('accept');
    expect([status, stderr, existsSync(repository.path(KNOWN))]).toEqual([
      2,
      expect.stringContaining('--reason'),
      false,
    ]);
  });

  test('are accepted beside a withheld sample, of which nothing is printed or recorded', async () => {
    const hidden = sample('hidden', { 'richgraph-v1.json': graph(CALLS_WITHOUT_VULN) });
    repository.edit(ROSTER, (roster) => (roster.blind = true)).merge();
    loseEdge(repository).writeAll(folderOf('hidden'), hidden);
    for (const base of ['main', 'none']) {
      const copy = repository.copy();
      const { status, output } = await copy.cli('accept', '--base', base, '--reason', 'Not modelled yet');
      expect([status, copy.json(KNOWN).knownFailures.length]).toEqual([0, 2]);
      expect(output + copy.text(KNOWN)).not.toContain('hidden');
    }
  });

  test('of samples that a partial run skips are kept by accept', async () => {
    addHardSample();
    await accept('First');
    repository.merge();
    await loseEdge(repository).cli('accept', '--base', 'main', '--scope', 'affected', '--reason', 'Second');
    expect(repository.json(KNOWN).knownFailures.map(({ reason }) => reason)).toEqual([
      'First',
      'First',
      'Second',
      'Second',
    ]);
  });

  test('that cannot be read fail the check, and accept leaves the file alone', async () => {
    loseEdge(repository).write(KNOWN, '{"knownFailures": [,]}');
    expect((await repository.check()).errors).toContain('json-syntax');
    expect([(await accept()).status, repository.text(KNOWN)]).toEqual([1, '{"knownFailures": [,]}']);
  });
});

describe('what was wrong before', () => {
  test('fails once its sample is affected. Until then the headline warns of the audit, and one accept clears both', async () => {
    loseEdge(repository).merge();
    const beside = await revise(repository, 'b').sign(BOTH, folderOf('b')).check();
    expect([beside.status, beside.report.samples[0].targets[0].standing]).toEqual([0, 'older']);
    expect(beside.stdout).toMatch(/^Check passed.*audit will fail/m);
    revise(repository, 'a', { 'notes.md': 'Notes' }, '1.2.0').sign(BOTH, folderOf('a'));
    expect((await repository.check()).errors).toEqual(['false-allow', 'target-mismatch']);
    const { stdout } = await repository.cli('accept', '--base', 'none', '--reason', 'From before');
    expect(stdout).toMatch(/F1 is 0.6666.*An audit counts known failures as right/);
    expect(stdout).not.toContain('still fails');
    expect([
      (await repository.check()).status,
      (await repository.cli('check', '--base', 'none')).status,
    ]).toEqual([0, 0]);
  });

  test('is a warning in an untouched sample, which is left out of both sides', async () => {
    repository.write(`${folderOf('b')}/ground-truth.json`, '{');
    repository.merge();
    const { report, warnings } = await revise(repository, 'a').sign(BOTH, folderOf('a')).check();
    expect([
      report.passed,
      warnings,
      report.metrics.base.counts.targets,
      report.metrics.head.counts.targets,
    ]).toEqual([true, ['json-syntax'], 2, 2]);
  });

  test.each(['dataset', 'affected'])(
    'does not cover a move or a copy that makes a sample invalid (scope %s)',
    async (scope) => {
      expect(
        (await repository.copy().move(folderOf('a'), `${DATASET}/corpus/negative/a`).check('--scope', scope))
          .errors,
      ).toEqual(['category-mismatch']);
      const { report } = await repository.writeAll(folderOf('copy'), sample('a')).check('--scope', scope);
      expect(report.problems.filter(({ code }) => code === 'duplicate-sample-id')).toMatchObject([
        { severity: 'error' },
        { severity: 'error' },
      ]);
    },
  );
});

test('a partial run scores the affected samples, and holds the whole dataset to the thresholds', async () => {
  const { report, stdout, warnings } = await loseEdge(repository).check('--scope', 'affected');
  expect([report.scope, report.samples.length, report.metrics.delta.f1, warnings]).toEqual([
    'affected',
    1,
    -1,
    ['threshold'],
  ]);
  // One true positive on record, and one false negative.
  expect(stdout).toMatch(/F1 is 0.6666[^]*the rest counts as recorded/);
});

test.each(['check', 'bench'])(
  '%s --samples takes paths and ids, and names one that is neither',
  async (command) => {
    const good = await repository.reported(
      command,
      ...(command === 'check' ? ['--base', 'none'] : []),
      '--samples',
      'sample:go:a:001',
    );
    expect(good.report.samples.map(({ targets }) => targets.length)).toEqual([2, 0]);
    const { status, stderr } = await repository.cli(command, '--samples', folderOf('a'), 'misspelt');
    expect([status, stderr]).toEqual([2, expect.stringContaining('"misspelt"')]);
  },
);

test('with no remote, check finds the base that sign does, and names it', async () => {
  revise(repository, 'a').commit();
  const { status, stdout } = await repository.cli('check');
  expect([status, stdout]).toEqual([1, expect.stringContaining(`sign ${folderOf('a')} --base main`)]);
  await repository.signByCommand(BOTH, '--changed');
  expect(await repository.cli('check')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Compared with "main"'),
  });
});

test('a target of which both were unsure expects nothing, while a U by hand expects no answer', async () => {
  const truth = (unsure) => ({
    targets: [{ ...target('vuln', 'U'), unsure }, target('helper', 'SR')],
    expectedGateDecisions: [gate('vuln', 'allow')],
  });
  const add = (unsure) =>
    repository
      .copy()
      .writeAll(folderOf('c'), sample('c', { truth: truth(unsure) }))
      .sign(BOTH, folderOf('c'))
      .check();
  expect((await add()).errors).toEqual(['gate-mismatch', 'target-mismatch']);
  const { errors, report } = await add(true);
  expect([errors, report.samples[2].leftOut]).toEqual([[], { targets: ['sym:go:vuln'], gateTests: 1 }]);
});

test('a lost path names its first missing call, a new one its path, and a relabelling its signers', async () => {
  const truth = { targets: [target('vuln', 'SU'), target('dead', 'SR')], expectedGateDecisions: [] };
  revise(
    repository,
    'a',
    sample('a', { truth, 'richgraph-v1.json': graph(['main>dead', 'helper>vuln']) }),
  ).sign(BOTH, folderOf('a'));
  const { report, stdout } = await repository.check();
  expect(report.samples[0].targets.map(({ pathChange }) => pathChange)).toEqual([
    { kind: 'lost', path: ['main', 'helper', 'vuln'], missingAt: 1 },
    { kind: 'gained', path: ['main', 'dead'] },
  ]);
  expect(stdout).toContain('1 target lost: no call from "main" to "helper" any more');
  expect(report.labelChanges[0]).toMatchObject({
    before: 'SR (reachable, 0.85)',
    after: 'SU (unreachable, 0.85)',
    signers: BOTH,
  });
  // Under the old labels the new answers give 1 TP, 1 FP and 1 FN; the new labels win it back.
  expect(report.metrics).toMatchObject({
    delta: { f1: 0 },
    deltaFromAnalyzer: { f1: -0.5 },
    deltaFromLabels: { f1: 0.5 },
  });
});

test('the base is origin/HEAD, and changes count from the merge base', async () => {
  repository.on('main', () => repository.writeAll(folderOf('later'), sample('later')));
  repository.git('update-ref', 'refs/remotes/origin/HEAD', 'main');
  expect(await cli(['check'], { cwd: repository.path(DATASET) })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('touches neither'),
  });
});

describe('bench', () => {
  const dataset = (files) => new Repository().writeAll(folderOf('a'), sample('a', files));
  const lenient = ['--threshold-f1', '0', '--threshold-gate-accuracy', '0'];

  test('needs no git and no signatures', async () => {
    expect(
      (
        await cli(['bench', '--dataset', dataset().path(`${DATASET}/samples`)], {
          cwd: new Repository().root,
          env: { PATH: '' },
        })
      ).status,
    ).toBe(0);
  });

  test('fails on a threshold and on a false allow, but not on another mismatch', async () => {
    const missed = dataset({ 'richgraph-v1.json': graph(CALLS_WITHOUT_VULN) });
    expect([(await missed.bench()).errors, (await missed.bench(...lenient)).errors]).toEqual([
      ['false-allow', 'threshold'],
      ['false-allow'],
    ]);
    expect(
      (await dataset({ 'richgraph-v1.json': graph([...CALLS, 'main>dead']) }).bench(...lenient)).status,
    ).toBe(0);
  });

  test('fails where there is no sample', async () => {
    expect(await new Repository().write(`${DATASET}/README.md`, 'Empty').bench()).toMatchObject({
      status: 1,
      errors: ['file-missing'],
    });
  });

  test('lets CR and CU hold on SR and SU without runtime facts, says so once, and compares gates as usual', async () => {
    const truth = {
      targets: [target('vuln', 'CR'), target('dead', 'CU')],
      expectedGateDecisions: [gate('dead', 'allow')],
    };
    const { report } = await dataset({ truth })
      .writeAll(folderOf('b'), sample('b', { truth }))
      .bench(...lenient);
    expect(report.problems.map(({ code }) => code)).toEqual([
      'gate-mismatch',
      'gate-mismatch',
      'no-runtime-evidence',
    ]);
    expect(report.metrics.head).toMatchObject({ f1: 1, stateAccuracy: null, gateAccuracy: 0 });
  });

  test('compares uncertainty, which the second gate uses', async () => {
    const truth = {
      expectedUncertainty: { aggregateTier: 'T2', riskScore: 0.25 },
      expectedGateDecisions: [gate('dead', 'block', { expectedBlockedBy: 'UncertaintyTier' })],
    };
    const { report, warnings } = await dataset({
      truth,
      'richgraph-v1.json': graph(CALLS, { uncertainty: [{ code: 'U1', entropy: 0.7 }] }),
    }).bench();
    expect([warnings, report.samples[0].gates[0].holds, report.samples[0].uncertainty.actual]).toEqual([
      ['uncertainty-mismatch'],
      true,
      { aggregateTier: 'T1', riskScore: 0.5 },
    ]);
  });
});
