import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ANALYZERS, externalDataset } from '../support/external.js';
import { cli, scratch } from '../support/processes.js';
import { BOTH, folderOf, revise, sample } from '../support/samples.js';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map((item) => join(item.parentPath, item.name));
const worktrees = (repository) => repository.git('worktree', 'list').split('\n').length;

describe('what is run', () => {
  test('an added sample starts the analyzer once', async () => {
    const { repository, starts } = externalDataset(10);
    const { report } = await repository
      .writeAll(folderOf('new'), sample('new'))
      .sign(BOTH, folderOf('new'))
      .check();
    expect([report.passed, report.scope, report.analyzers, starts().length]).toEqual([
      true,
      'affected',
      ['scanner'],
      1,
    ]);
  });

  test('a changed analyzer reruns all its samples, base first and in a worktree that is then gone', async () => {
    const { repository, starts } = externalDataset(3);
    const { report, errors } = await repository.write('reachable', '').check();
    const folders = starts().map(({ cwd }) => cwd);
    expect(folders.map((cwd) => cwd === repository.root)).toEqual([false, false, false, true, true, true]);
    expect([existsSync(folders[0]), worktrees(repository)]).toEqual([false, 1]);
    expect([errors, report.metrics.deltaFromAnalyzer.f1]).toEqual([
      ['false-allow', 'target-mismatch', 'threshold'],
      -1,
    ]);
    await repository.cli('accept', '--base', 'main', '--reason', 'Intended');
    expect((await repository.check()).errors).toEqual(['threshold']);
    expect(
      (await repository.check('--threshold-f1', '0', '--threshold-gate-accuracy', '0.5')).errors,
    ).toEqual([]);
  });

  test("base's worktree leaves the index of a commit hook alone", async () => {
    const { repository } = externalDataset(1);
    repository.write('README.md', 'New words').git('add', '-A');
    const env = { GIT_INDEX_FILE: repository.path('.git/index') };
    expect((await cli(['check', '--base', 'main'], { cwd: repository.root, env })).status).toBe(0);
    expect(repository.git('status', '--porcelain')).toBe('M  README.md');
  });

  test('paths says which files are the analyzer, and must match something', async () => {
    const { repository, config, starts } = externalDataset(1, { paths: ['reach{able,ed}'] });
    expect([(await repository.write('README.md', 'New words').check()).report.run, starts()]).toEqual([
      'unrelated',
      [],
    ]);
    expect([(await repository.write('reachable', 'sym:go:vuln \n').check()).errors, starts().length]).toEqual(
      [[], 2],
    );
    const { report } = await repository.write(ANALYZERS, config('', { paths: ['src/**'] })).check();
    expect(report.problems).toMatchObject([{ code: 'analyzer', file: ANALYZERS, line: 7 }]);
  });

  test('a sample goes to the first entry for its language, else to the built-in analyzer', async () => {
    const { repository, config } = externalDataset(1, { languages: ['go'] });
    const [entry] = config().analyzers;
    repository.write(ANALYZERS, {
      analyzers: [
        { ...entry, name: 'first', languages: ['java'] },
        { ...entry, languages: ['go', 'java'] },
      ],
    });
    for (const language of ['java', 'node'])
      repository.writeAll(folderOf(language), sample(language, { manifest: { language } }));
    expect((await repository.bench()).report.samples.map(({ analyzer }) => analyzer)).toEqual([
      'first',
      'built-in',
      'scanner',
    ]);
  });

  test('deleting analyzers.json fails where the samples have no graph', async () => {
    expect((await externalDataset(1).repository.remove(ANALYZERS).check()).errors).toEqual(['file-missing']);
  });

  test('setup runs once a side, and its failure is an analyzer error', async () => {
    const log = join(scratch(), 'setups');
    const { repository, config } = externalDataset(3, { setup: `echo once>> "${log}"` });
    expect((await repository.write('README.md', 'New words').check()).errors).toEqual([]);
    expect(readFileSync(log, 'utf8').match(/once/g)).toHaveLength(2);
    expect(
      (await repository.write(ANALYZERS, config('', { setup: 'exit 4' })).check()).report.problems[0].message,
    ).toContain('its setup exited with code 4');
  });

  test('in batch mode 20 samples cost one start a side', async () => {
    const { repository, starts } = externalDataset(20, { batch: true });
    const { report } = await repository.write('README.md', 'New words').check();
    expect([
      report.passed,
      report.metrics.head.counts.targets,
      starts().map(({ samples }) => samples),
    ]).toEqual([true, 40, [20, 20]]);
  });
});

describe('the cache', () => {
  test('when warm, or after all shards, starts nothing and gives the same report; damage is recomputed', async () => {
    const { repository, starts } = externalDataset(4);
    const [cache, sharded] = [scratch(), scratch()];
    const cold = await repository.write('reachable', '').check('--cache-dir', cache);
    expect([cold.report.scope, starts().length]).toEqual(['dataset', 8]);
    expect([(await repository.check('--cache-dir', cache)).text, starts()]).toEqual([cold.text, []]);

    const shards = [];
    for (const shard of ['1/3', '2/3', '3/3']) {
      const { status } = await repository.cli(
        'check',
        '--base',
        'main',
        '--cache-dir',
        sharded,
        '--shard',
        shard,
      );
      shards.push([status, starts().length]);
    }
    expect(shards).toEqual([
      [0, 4],
      [0, 2],
      [0, 2],
    ]);
    expect([(await repository.check('--cache-dir', sharded)).text, starts()]).toEqual([cold.text, []]);

    const [cut, altered, swapped, other] = filesIn(cache);
    writeFileSync(cut, readFileSync(cut).subarray(0, 100));
    writeFileSync(altered, readFileSync(altered, 'utf8').replace('false', 'true'));
    writeFileSync(swapped, readFileSync(other));
    expect([(await repository.check('--cache-dir', cache)).text, starts().length]).toEqual([cold.text, 3]);
  });

  test('inside the repository is no change to the analyzer, and follows the content of a sample', async () => {
    const { repository, starts } = externalDataset(3);
    await repository.reported('check', '--base', 'none', '--cache-dir', '.cache');
    starts();
    const { report } = await revise(repository, 's1', { 'artifacts/main.go': 'package main' })
      .sign(BOTH, folderOf('s1'))
      .check('--cache-dir', '.cache');
    expect([report.metrics.head.counts.targets, starts().length]).toEqual([6, 1]);
  });

  test('serves bench too, whatever an ignored file holds', async () => {
    const [{ repository, starts }, cache] = [externalDataset(2), scratch()];
    await repository.write('.gitignore', 'build\n').reported('check', '--base', 'none', '--cache-dir', cache);
    starts();
    expect([
      (await repository.write('build/output', 'New').bench('--cache-dir', cache)).status,
      starts(),
    ]).toEqual([0, []]);
  });

  test('that git tracks is refused, also behind a link', async () => {
    const { repository } = externalDataset(1);
    repository.write('answers/planted', 'x');
    if (process.platform !== 'win32') symlinkSync('answers', repository.path('link'));
    repository.commit();
    for (const folder of ['answers', ...(process.platform === 'win32' ? [] : ['link/inner'])]) {
      expect(await repository.check('--cache-dir', folder)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('Git tracks'),
      });
    }
  });
});

describe('a failing analyzer', () => {
  let dataset;
  beforeAll(() => void (dataset = externalDataset(1)));

  test.each([
    ['crash', 'exited with code 3'],
    ['silent', 'wrote no output'],
    ['malformed', 'not in the format "result"'],
    ['digraph', 'not in the format "result"'],
    ['', 'not in the format "digraph"', { format: 'digraph' }],
    ['', 'not in the format "jelly"', { format: 'jelly' }],
    ['', 'not in the format "pycg"', { format: 'pycg' }],
    ['', 'not in the format "richgraph"', { format: 'richgraph' }],
    ['oversized', 'past a limit'],
    ['others', "none of the sample's symbols"],
    ['empty', "none of the sample's symbols"],
    ['twice', 'answers twice'],
    ['contradiction', 'the state SU with reachable true'],
  ])(
    '(%s) is an error that says "%s", shows the log, and is neither scored nor cached',
    async (mode, cause, more = {}) => {
      const cache = scratch();
      const { report, status } = await dataset.repository
        .copy()
        .write(ANALYZERS, dataset.config(mode, more))
        .bench('--cache-dir', cache);
      expect(report.problems).toMatchObject([
        { code: 'analyzer', sampleId: 'sample:go:s0:001', message: expect.stringContaining(cause) },
      ]);
      expect(report.problems[0].message).toMatch(/"sample:go:s0:001"[^]*the last line of the log$/);
      expect([status, report.metrics.head.counts.targets, filesIn(cache)]).toEqual([1, 0, []]);
    },
  );

  test('that leaves a target out has said U, which is a miss', async () => {
    const { report } = await dataset.repository.copy().write(ANALYZERS, dataset.config('partial')).bench();
    expect(report.samples[0].targets[0].actual).toMatchObject({ latticeState: 'U', reachable: null });
    expect(report.metrics.head.counts.falseNegatives).toBe(1);
  });

  test('at base is a warning that excuses nothing', async () => {
    const { repository, config } = externalDataset(1, {}, 'crash');
    const fixed = await repository.write(ANALYZERS, config('')).check();
    expect([
      fixed.errors,
      fixed.warnings,
      fixed.report.metrics.base.f1,
      fixed.report.metrics.delta.f1,
    ]).toEqual([[], ['analyzer'], 1, 0]);
    expect((await repository.write('reachable', '').check()).errors).toEqual([
      'false-allow',
      'target-mismatch',
      'threshold',
    ]);
  });
});
