// Needs git-lfs on the PATH.
import { existsSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ANALYZERS, externalDataset } from '../support/external.js';
import { GitHub } from '../support/github.js';
import { bundle, mustRun, scratch } from '../support/processes.js';
import { Repository, summarize } from '../support/repository.js';
import { openPullRequest, runAction } from '../support/runner.js';
import { BOTH, folderOf, revise, sample, signedDataset } from '../support/samples.js';

/** Counts git's commands by its own trace, with those that git starts itself. */
function gitTrace() {
  const file = join(scratch(), 'trace');
  const count = (command = '') =>
    readFileSync(file, 'utf8').split(`trace: built-in: git ${command}`).length - 1;
  return { env: { GIT_TRACE: file }, count };
}

function cloneOf(origin, ...flags) {
  const clone = new Repository();
  clone.git('clone', '-q', ...flags, pathToFileURL(origin.root).href, '.');
  return clone;
}

test('check with a batch analyzer starts no more git processes for 1,500 samples than for 2', () => {
  const [few, many] = [2, 1500].map((size) => {
    const { repository, starts } = externalDataset(size, { batch: true });
    const { env, count } = gitTrace();
    repository.write('reachable', 'sym:go:vuln\nsym:go:other\n').commit();
    expect(bundle(['check', '--base', 'main'], { cwd: repository.root, env }).status).toBe(0);
    expect(starts().map(({ samples }) => samples)).toEqual([size, size]);
    return count();
  });
  // A reader that lies idle for a second is started again.
  expect(many).toBeLessThanOrEqual(few + 10);
});

describe('a blobless clone of 200 changed samples takes a fetch for each side', () => {
  const names = Array.from({ length: 200 }, (_, index) => `s${index}`);
  function blobless(...flags) {
    const origin = signedDataset(Object.fromEntries(names.map((name) => [name, sample(name)]))).branch();
    for (const name of names) revise(origin, name);
    origin.sign(BOTH, '--all').commit();
    origin.git('config', 'uploadpack.allowFilter', 'true');
    return { origin, clone: cloneOf(origin, '--filter=blob:none', ...flags), ...gitTrace() };
  }
  // Some releases of git turn this off for the side that serves.
  const LAZY = { GIT_NO_LAZY_FETCH: '0' };

  test('in the CLI', () => {
    const { clone, env, count } = blobless();
    const { status } = bundle(['check', '--base', 'origin/main'], {
      cwd: clone.root,
      env: { ...env, ...LAZY },
    });
    expect([status, count('fetch')]).toEqual([0, 1]);
  });

  test('in the action, on a sparse checkout', async () => {
    const github = await GitHub.start();
    onTestFinished(() => github.stop());
    const { origin, clone, env, count } = blobless('--sparse');
    const payload = { pull_request: openPullRequest(origin, github) };
    const options = {
      bundle: true,
      env: { ...env, ...LAZY },
      inputs: { base: 'origin/main', 'review-comments': 'false' },
    };
    const { status, report } = await runAction(clone, github, 'pull_request', payload, options);
    expect([status, report.samples.length, count('fetch')]).toEqual([0, 200, 2]);
  });
});

describe('with Git LFS', () => {
  function withLfs(repository, patterns) {
    repository.git('lfs', 'install', '--local');
    repository.git('lfs', 'track', ...patterns);
    return repository;
  }

  /** The analyzer's own data is in LFS and has changed. So is an unrelated file. */
  function check(...pulled) {
    const { repository: origin, config } = externalDataset(1);
    withLfs(origin, ['reachable', '*.bin']).write('video.bin', 'Large').write(ANALYZERS, config());
    origin.git('add', '--renormalize', '.');
    origin.merge().write('reachable', 'sym:go:other\n').commit();
    const clone = cloneOf(origin);
    clone.git('lfs', 'install', '--local');
    for (const path of pulled) clone.git('lfs', 'pull', '--include', path);
    const output = join(scratch(), 'report.json');
    clone.bundle('check', '--base', 'origin/main', '--output', output);
    const store = clone.path('.git/lfs/objects');
    const files = existsSync(store)
      ? readdirSync(store, { recursive: true }).filter((name) => name.length > 64)
      : [];
    return {
      ...summarize(JSON.parse(readFileSync(output, 'utf8'))),
      objects: files.map((name) => readFileSync(join(store, name), 'utf8')).sort(),
    };
  }

  test("base's checkout downloads nothing where head's has only pointers", () => {
    const { report, objects } = check();
    expect([report.run, objects]).toEqual(['change', []]);
  });

  test("base's checkout gets its own version of what head's has, and nothing else", () => {
    const { report, errors, objects } = check('reachable');
    expect(objects).toEqual(['sym:go:other\n', 'sym:go:vuln\n']);
    expect([report.metrics.base.f1, errors]).toEqual([1, expect.arrayContaining(['false-allow'])]);
  });

  test('a downloaded artifact above 1 GiB is hashed, and only one that LFS keeps', async () => {
    const repository = Repository.create().write(`${folderOf('a')}/artifacts/image.bin`, '');
    const file = repository.path(`${folderOf('a')}/artifacts/image.bin`);
    truncateSync(file, 2 ** 30 + 1);
    const hash = `sha256:${mustRun('sha256sum', [file]).slice(0, 64)}`;
    repository.writeAll(
      folderOf('a'),
      sample('a', { manifest: { artifacts: [{ path: 'artifacts/image.bin', hash }] } }),
    );
    expect((await repository.bench()).errors).toEqual(['limit']);
    expect((await withLfs(repository, ['*.bin']).bench()).errors).toEqual([]);
    truncateSync(file, 2 ** 30 + 2);
    expect((await repository.bench()).errors).toEqual(['artifact-hash']);
  });
});
