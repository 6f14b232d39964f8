import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ANALYZERS, externalDataset } from '../support/external.js';
import { GitHub, TOKEN } from '../support/github.js';
import { CLI, run, scratch, start } from '../support/processes.js';
import { runPullRequest } from '../support/runner.js';
import { BOTH, facts, folderOf, revise, sample } from '../support/samples.js';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map((item) => join(item.parentPath, item.name));
const worktrees = (repository) => repository.git('worktree', 'list').split('\n').length;

function isRunning(pid) {
  if (process.platform !== 'win32')
    return /^[^Z]/.test(run('ps', ['-o', 'stat=', '-p', String(pid)]).stdout.trim());
  return run('tasklist', ['/fi', `pid eq ${pid}`]).stdout.includes(` ${pid} `);
}

describe('what is run', () => {
  test('an added sample starts the analyzer once', async () => {
    const { repository, starts } = externalDataset(40);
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

  test("base's worktree leaves the index of a commit hook alone", () => {
    const { repository } = externalDataset(1);
    repository.write('README.md', 'New words').git('add', '-A');
    const env = { GIT_INDEX_FILE: repository.path('.git/index') };
    expect(
      run(process.execPath, [CLI, 'check', '--base', 'main'], { cwd: repository.root, env }).status,
    ).toBe(0);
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

  test('in batch mode 200 samples cost one start a side', async () => {
    const { repository, starts } = externalDataset(200, { batch: true }, 'slow');
    const { report, stderr } = await repository.write('README.md', 'New words').check();
    expect([
      report.passed,
      report.metrics.head.counts.targets,
      starts().map(({ samples }) => samples),
    ]).toEqual([true, 400, [200, 200]]);
    expect(stderr).toContain('Analyzing base: 0 of 200');
  });

  test('jobs run side by side', async () => {
    const { repository, log } = externalDataset(3, {}, 'hang');
    const { child, ended } = start(process.execPath, [CLI, 'bench', '--jobs', '3'], { cwd: repository.root });
    await vi.waitFor(() => expect(readFileSync(log, 'utf8').trim().split('\n')).toHaveLength(3), 30_000);
    child.kill();
    await ended;
  });
});

describe('the cache', () => {
  test('when warm, or after all shards, starts nothing and gives the same report; damage is recomputed', async () => {
    const { repository, starts } = externalDataset(4);
    const [cache, sharded] = [scratch(), scratch()];
    const cold = await repository.write('reachable', '').check('--cache-dir', cache);
    expect([cold.report.scope, starts().length]).toEqual(['dataset', 8]);
    expect([(await repository.check('--cache-dir', cache)).text, starts()]).toEqual([cold.text, []]);

    const shards = ['1/3', '2/3', '3/3'].map(async (shard) => [
      (await repository.cli('check', '--base', 'main', '--cache-dir', sharded, '--shard', shard)).status,
      starts().length,
    ]);
    expect(shards).toEqual([
      [0, 4],
      [0, 2],
      [0, 2],
    ]);
    expect([(await repository.check('--cache-dir', sharded)).text, starts()]).toEqual([cold.text, []]);

    const [cut, altered, swapped, other] = filesIn(cache);
    writeFileSync(cut, readFileSync(cut).subarray(0, 100));
    writeFileSync(altered, readFileSync(altered, 'utf8').replace('"SU"', '"SR"'));
    writeFileSync(swapped, readFileSync(other));
    expect([(await repository.check('--cache-dir', cache)).text, starts().length]).toEqual([cold.text, 3]);
  });

  test('inside the repository is no change to the analyzer, and follows the content of a sample', async () => {
    const { repository, starts } = externalDataset(3);
    await repository.reported('check', '--base', 'none', '--cache-dir', '.cache');
    starts();
    const { report } = await revise(repository, 's1')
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
    const mended = await repository.write(ANALYZERS, config('')).check();
    expect([
      mended.errors,
      mended.warnings,
      mended.report.metrics.base.f1,
      mended.report.metrics.delta.f1,
    ]).toEqual([[], ['analyzer'], null, null]);
    expect((await repository.write('reachable', '').check()).errors).toEqual([
      'false-allow',
      'target-mismatch',
    ]);
  });

  test('that hangs is timed out, and leaves no process behind', async () => {
    const { repository, starts } = externalDataset(1, { timeoutSeconds: 3 }, 'hang');
    expect((await repository.bench()).report.problems[0].message).toContain('timed out after 3 s');
    expect(starts()[0].pids.map(isRunning)).toEqual([false, false, false]);
  });

  test.skipIf(process.platform === 'win32')(
    'is ended by an interrupt, which also clears the worktree away',
    async () => {
      const { repository, starts, log } = externalDataset(1, {}, 'hang');
      const temp = scratch();
      repository.write('README.md', 'New words');
      const { child, ended } = start(process.execPath, [CLI, 'check', '--base', 'main'], {
        cwd: repository.root,
        env: { TMPDIR: temp },
      });
      await vi.waitFor(() => expect(readFileSync(log, 'utf8')).toContain('\n'), 30_000);
      child.kill('SIGINT');
      expect([(await ended).status, worktrees(repository), readdirSync(temp)]).toEqual([130, 1, []]);
      expect(starts()[0].pids.map(isRunning)).toEqual([false, false, false]);
    },
  );
});

describe('in the action', () => {
  async function standIn() {
    const github = await GitHub.start();
    onTestFinished(() => github.stop());
    return github;
  }

  test('the analyzer sees no label, token or runner file', async () => {
    const { repository, starts } = externalDataset(1, {}, 'spy');
    const files = sample('new', {
      manifest: { subcategory: 'transitive' },
      'artifacts/main.go': 'package main',
      'runtime-facts.ndjson': facts({ main: 1 }),
    });
    repository.writeAll(folderOf('new'), files).sign(BOTH, folderOf('new'));
    const env = {
      GITHUB_TOKEN: TOKEN,
      ACTIONS_RUNTIME_TOKEN: 'runtime',
      COPY: `Bearer ${TOKEN}`,
      GITHUB_ENV: 'env',
      GITHUB_PATH: 'path',
      KEPT: 'yes',
    };
    expect((await runPullRequest(repository, await standIn(), { env })).status).toBe(0);
    const [seen] = starts();
    expect(Object.keys(seen.files).sort()).toEqual([
      'main.go',
      'manifest.json',
      'richgraph-v1.json',
      'runtime-facts.ndjson',
    ]);
    expect(seen.request).toEqual({
      sampleId: 'sample:go:new:001',
      entryPoints: [{ symbolId: 'sym:go:main', phase: 'runtime' }],
      targets: [{ symbolId: 'sym:go:vuln' }, { symbolId: 'sym:go:dead' }],
      gates: ['vuln', 'dead'].map((name) => ({
        vulnId: 'VULN-1',
        targetSymbol: `sym:go:${name}`,
        requestedStatus: 'not_affected',
      })),
    });
    expect(JSON.stringify(seen.files)).not.toMatch(/positive|transitive/);
    expect(JSON.stringify(seen.env)).not.toMatch(
      new RegExp(`${TOKEN}|"(INPUT_|ACTIONS_|RUNNER_TEMP|GITHUB_(ENV|PATH|OUTPUT|STEP_SUMMARY))`),
    );
    expect(seen.env.KEPT).toBe('yes');
  });

  test('what it prints issues no workflow command', async () => {
    const { repository, config } = externalDataset(1);
    const { log, status } = await runPullRequest(
      repository.write(ANALYZERS, config('crash')),
      await standIn(),
    );
    expect([status, log.includes('::stop-commands::x')]).toEqual([1, true]);
    expect(log.split(/[\r\n]/).filter((line) => /^\s*::(?!error title=analyzer,)|##\[/.test(line))).toEqual(
      [],
    );
  });

  test('a shard gives no verdict and posts nothing', async () => {
    const [{ repository, starts }, github] = [externalDataset(2), await standIn()];
    const inputs = { 'cache-dir': scratch(), shard: '1/1' };
    const shard = await runPullRequest(repository.write('reachable', ''), github, { inputs });
    expect([shard.status, shard.outputs, github.requests, starts().length]).toEqual([0, {}, [], 4]);
    expect([
      (await runPullRequest(repository, github, { inputs: { ...inputs, shard: '' } })).status,
      starts(),
    ]).toEqual([1, []]);
  });
});
