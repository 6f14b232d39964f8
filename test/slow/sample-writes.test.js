// `new` and `update` with faults, large files and Git LFS. Needs git-lfs on the PATH.
import { existsSync, readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { CLI, mustRun, run, scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { BOTH, folderOf, graph, revise, signedDataset } from '../support/samples.js';

const SAMPLE = folderOf('s');
const NEW = `new s --graph graph.json --entry main --target vuln --artifact app`.split(' ');
const UPDATE = ['update', SAMPLE, '--graph', 'graph.json', '--artifact', 'app'];

function withProgram() {
  return Repository.create()
    .write('graph.json', graph(['main>vuln']))
    .writeAll('app', { old: 'a', kept: 'b' });
}

/** Each file of the sample with its text, less the time of drafting. */
function contentOf(repository) {
  const folder = repository.path(SAMPLE);
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }).sort() : [];
  return names
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name, readFileSync(join(folder, name), 'utf8').replace(/"\w+At": ".*"/, '')]);
}

/** The CLI, killed as it is about to copy or rename a file for the `count`th time. */
function killedAt(count, { root }, args) {
  const preload = new Repository().write(
    'kill.cjs',
    `const fs = require('node:fs');
    let left = ${count};
    for (const name of ['copyFileSync', 'renameSync']) {
      const real = fs[name];
      fs[name] = (...args) => (--left === 0 && process.kill(process.pid, 'SIGKILL'), real(...args));
    }
    require('node:module').syncBuiltinESMExports();`,
  );
  const env = { TMPDIR: scratch() };
  return run(process.execPath, ['--require', preload.path('kill.cjs'), CLI, ...args], { cwd: root, env });
}

async function beforeUpdate() {
  const repository = withProgram();
  await repository.cli(...NEW);
  repository.commit();
  return repository
    .remove('app/old')
    .write('app/new', 'c')
    .write('graph.json', graph(['main>other', 'other>vuln']));
}

describe.skipIf(process.platform === 'win32').each([
  ['new', NEW, withProgram],
  ['update', UPDATE, beforeUpdate],
])('%s', (name, args, make) => {
  test('can be run again wherever it is killed, and then gives the whole sample', async () => {
    const template = await make();
    const whole = template.copy();
    expect((await whole.cli(...args)).status).toBe(0);
    let count = 1;
    for (let repository; killedAt(count, (repository = template.copy()), args).status === null; count++) {
      if (name === 'new') expect(contentOf(repository)).toEqual([]);
      const { status, output } = await repository.cli(...args);
      expect([status, contentOf(repository)], output).toEqual([0, contentOf(whole)]);
      expect(readdirSync(repository.path(`${SAMPLE}/..`))).toEqual(['s']);
    }
    expect(count).toBeGreaterThan(6);
  });

  test('leaves the sample as it was when the disk takes no more', async () => {
    const repository = (await make()).write('app/video', 'x'.repeat(1_000_000));
    const before = contentOf(repository);
    const limited = ['-c', 'ulimit -f 500; exec "$@"', 'sh', process.execPath, CLI, ...args];
    expect(run('sh', limited, { cwd: repository.root })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Free some disk space'),
    });
    expect(contentOf(repository)).toEqual(before);
    expect(repository.bundle(...args).status).toBe(0);
  });
});

test("a folder that is named as update's own, but was committed, moves no file", async () => {
  const repository = await beforeUpdate();
  const steps = [['ground-truth.json', false]];
  repository.writeAll(`${SAMPLE}/../.s.reach-staging`, { '.gitignore': '', '0.json': steps });
  await repository.cli('update', SAMPLE);
  expect(existsSync(repository.path(`${SAMPLE}/ground-truth.json`))).toBe(true);
});

test('a file above 100 MiB names Git LFS, unless that keeps it', async () => {
  const repository = withProgram();
  truncateSync(repository.path('app/old'), 100 * 2 ** 20 + 1);
  expect((await repository.cli(...NEW)).stderr).toContain('git lfs track artifacts/app/old');
  repository.remove(SAMPLE).write('.gitattributes', 'datasets/**/old filter=lfs\n');
  expect(await repository.cli(...NEW)).toMatchObject({ status: 0, stderr: '' });
});

test('a graph that would be past the limit is not written', () => {
  // Each id stands in the graph once for its node and once for each edge.
  const nodes = Array.from({ length: 210 }, (_, index) => `main.f${index}.${'a'.repeat(4700)}.g${index}`);
  const lines = nodes.map((from) => `${from} ${nodes.join(' ')}\n`);
  const repository = Repository.create().write('calls', lines.join(''));
  const flags = ['--graph', 'calls', '--format', 'digraph', '--entry', 'g0', '--target', 'g1'];
  expect(repository.bundle('new', 's', ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/too large to read, even from Git LFS[^]*384 MiB/),
  });
  expect(contentOf(repository)).toEqual([]);
});

test('a graph in Git LFS is read once it is downloaded, and its signatures hold', async () => {
  const origin = signedDataset();
  origin.git('lfs', 'install', '--local');
  origin.git('lfs', 'track', 'richgraph-v1.json');
  origin.git('add', '--renormalize', '.');
  origin.commit();
  expect(origin.git('show', `HEAD:${folderOf('a')}/richgraph-v1.json`)).toMatch(/^version https:\/\/git-lfs/);

  const clone = new Repository();
  clone.git('clone', '-q', pathToFileURL(origin.root).href, '.');
  const audit = () => clone.reported('check', '--base', 'none');
  expect(await audit()).toMatchObject({
    errors: ['file-missing'],
    output: expect.stringContaining('git lfs pull'),
  });
  clone.git('lfs', 'install', '--local');
  clone.git('lfs', 'pull');
  expect(await audit()).toMatchObject({ status: 0, errors: [] });
  expect((await clone.cli('explain', folderOf('a'))).status).toBe(0);
  expect((await revise(clone.branch(), 'a').sign(BOTH, folderOf('a')).check()).errors).toEqual([]);
});

test('git does not search its index for each artifact', async () => {
  const repository = withProgram();
  const trace = join(scratch(), 'trace');
  mustRun(process.execPath, [CLI, ...NEW], { cwd: repository.root, env: { GIT_TRACE: trace } });
  const calls = readFileSync(trace, 'utf8').match(/git check-ignore.*/g);
  expect(calls.filter((call) => !call.includes('--no-index'))).toEqual([]);
});
