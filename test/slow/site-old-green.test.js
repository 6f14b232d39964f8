import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ANALYZERS } from '../support/external.js';
import { CLI, run, scratch, start } from '../support/processes.js';
import { signedDataset } from '../support/samples.js';

const SITE = ['site', 'public', '--no-history'];

function withGreenSite() {
  const repository = signedDataset();
  repository.bundle(...SITE);
  expect(repository.text('public/badge.svg')).toContain('passed');
  return repository;
}

test('a run that is killed leaves no earlier site', async () => {
  const started = join(scratch(), 'started');
  const repository = withGreenSite().write(ANALYZERS, {
    analyzers: [{ name: 'slow', command: `touch ${started}; sleep 5` }],
  });
  const { child, ended } = start(process.execPath, [CLI, ...SITE], {
    cwd: repository.root,
    env: { TMPDIR: scratch() },
  });
  await expect.poll(() => existsSync(started), { timeout: 60_000 }).toBe(true);
  child.kill('SIGKILL');
  await ended;
  expect(readdirSync(repository.path('public'))).toEqual([]);
});

test('a run that can write nothing leaves no earlier site', () => {
  const repository = withGreenSite();
  const limited = ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, CLI, ...SITE];
  expect(run('sh', limited, { cwd: repository.root }).status).toBe(2);
  expect(readdirSync(repository.path('public'))).toEqual([]);
});
