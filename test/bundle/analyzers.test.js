import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ANALYZERS, externalDataset } from '../support/external.js';
import { GitHub, TOKEN } from '../support/github.js';
import { CLI, run, scratch, start } from '../support/processes.js';
import { runPullRequest } from '../support/runner.js';
import { BOTH, facts, folderOf, sample } from '../support/samples.js';

const worktrees = (repository) => repository.git('worktree', 'list').split('\n').length;

function isRunning(pid) {
  if (process.platform !== 'win32')
    return /^[^Z]/.test(run('ps', ['-o', 'stat=', '-p', String(pid)]).stdout.trim());
  return run('tasklist', ['/fi', `pid eq ${pid}`]).stdout.includes(` ${pid} `);
}

test('jobs run side by side', async () => {
  const { repository, log } = externalDataset(3, {}, 'hang');
  const { child, ended } = start(process.execPath, [CLI, 'bench', '--jobs', '3'], { cwd: repository.root });
  await vi.waitFor(() => expect(readFileSync(log, 'utf8').trim().split('\n')).toHaveLength(3), 30_000);
  child.kill();
  await ended;
});

describe('an analyzer', () => {
  test('that hangs is timed out, and leaves no process behind', async () => {
    const { repository, starts } = externalDataset(1, { timeoutSeconds: 2 }, 'hang');
    expect((await repository.bench()).report.problems[0].message).toContain('timed out after 2 s');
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
    expect((await runPullRequest(repository, await standIn(), { env, bundle: true })).status).toBe(0);
    const [seen] = starts();
    expect(Object.keys(seen.files).sort()).toEqual(['main.go', 'manifest.json', 'richgraph-v1.json']);
    expect(seen.request).toEqual({
      sampleId: 'sample:go:new:001',
      entryPoints: [{ symbolId: 'sym:go:main', phase: 'runtime' }],
      targets: [{ symbolId: 'sym:go:vuln' }, { symbolId: 'sym:go:dead' }],
      vulnerabilities: [{ vulnId: 'VULN-1' }],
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
      { bundle: true },
    );
    expect([status, log.includes('::stop-commands::x')]).toEqual([1, true]);
    expect(log.split(/[\r\n]/).filter((line) => /^\s*::(?!error title=analyzer,)|##\[/.test(line))).toEqual(
      [],
    );
  });

  test('a shard gives no verdict and posts nothing', async () => {
    const [{ repository, starts }, github] = [externalDataset(2), await standIn()];
    const inputs = { 'cache-dir': scratch(), shard: '1/1' };
    const shard = await runPullRequest(repository.write('reachable', ''), github, { inputs, bundle: true });
    expect([shard.status, shard.outputs, github.requests, starts().length]).toEqual([0, {}, [], 4]);
    expect([
      (await runPullRequest(repository, github, { inputs: { ...inputs, shard: '' } })).status,
      starts(),
    ]).toEqual([1, []]);
  });
});
