import { lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { CLI, run } from '../support/processes.js';
import { signedDataset } from '../support/samples.js';

describe.skipIf(process.platform === 'win32')('--output is written through', () => {
  let repository, expected;
  beforeAll(async () => {
    repository = signedDataset();
    expected = (await repository.bench()).text;
  });
  const shell = (script) =>
    run('sh', ['-ec', script, 'sh', process.execPath, CLI, 'bench', '--output'], {
      cwd: repository.root,
    });

  test('a link, whether its target is there or not', async () => {
    symlinkSync('target.json', repository.path('link.json'));
    for (let round = 0; round < 2; round++) {
      await repository.cli('bench', '--output', 'link.json');
      expect([
        lstatSync(repository.path('link.json')).isSymbolicLink(),
        repository.text('target.json'),
      ]).toEqual([true, expected]);
      repository.write('target.json', 'An older report');
    }
  });

  test('a named pipe', () => {
    const { stdout } = shell('mkfifo pipe; cat pipe & "$@" pipe >/dev/null; test -p pipe || kill $!; wait');
    expect([stdout, lstatSync(repository.path('pipe')).isFIFO()]).toEqual([expected, true]);
  });

  test('a link to standard output, which keeps what its file held', () => {
    // Our own link, so that a fault here cannot replace the machine's.
    shell('ln -s /dev/fd/1 stdout; echo Earlier >log; "$@" stdout >>log');
    expect(readFileSync(repository.path('log'), 'utf8')).toContain(`Earlier\n${expected}`);
  });
});
