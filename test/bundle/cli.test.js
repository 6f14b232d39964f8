// What only the built CLI can show: each released command's code is in it, and its exit code leaves the process.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { key } from '../support/keys.js';
import { ROOT } from '../support/processes.js';
import { DATASET, Repository } from '../support/repository.js';
import { BOTH, folderOf, loseEdge, signedDataset } from '../support/samples.js';

let template;
beforeAll(() => void (template = loseEdge(signedDataset().branch()).write('calls', 'main vuln\n')));

test.each([
  ['check --base main', 1, '1 false allow'],
  ['check --base nowhere', 2, 'Could not run'],
  [`bench --samples ${folderOf('b')}`, 0, 'Check passed'],
  ['validate', 0, '2 samples: 0 errors'],
  [`explain ${folderOf('b')} vuln`, 0, 'a path of 3 nodes'],
  ['accept --base main --reason Later', 0, 'known-failures.json'],
  ['import --format digraph --language go calls', 0, '"sym:go:vuln"'],
  ['new c --graph calls --format digraph --entry main --target vuln', 0, folderOf('c')],
])('%s exits with %i', (command, status, words) => {
  expect(template.copy().bundle(...command.split(' '))).toMatchObject({
    status,
    output: expect.stringContaining(words),
  });
});

test('init and sign write what an audit accepts', () => {
  const repository = Repository.create();
  cpSync(template.path(folderOf('b')), repository.path(folderOf('b')), { recursive: true });
  repository.remove(`${folderOf('b')}/signatures`);
  repository.bundle('init', ...BOTH.map((name) => `${name}=${key(name).file}.pub`));
  for (const name of BOTH) repository.bundle('sign', '--key', key(name).file, '--all');
  expect(repository.bundle('check', '--base', 'none').status).toBe(0);
});

test('the frozen dataset of format 1 passes an audit', () => {
  const repository = Repository.create();
  cpSync(join(ROOT, 'test/fixtures/format-1/after'), repository.path(DATASET), { recursive: true });
  const lenient = ['--threshold-f1', '0', '--threshold-gate-accuracy', '0'];
  expect(repository.bundle('check', '--base', 'none', ...lenient)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('3 samples audited'),
  });
});
