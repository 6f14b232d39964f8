import { chmodSync } from 'node:fs';
import { delimiter, relative } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findProgram } from '../../src/system/programs.ts';
import { Repository } from '../support/repository.js';

afterEach(() => vi.unstubAllEnvs());

test('a program comes only from a folder that the PATH names in full', () => {
  const file = process.platform === 'win32' ? 'tool.exe' : 'tool';
  const folders = new Repository()
    .write(`checkout/${file}`, '')
    .write(`installed/${file}`, '')
    .write(`other/${file}/a-folder`, '');
  for (const name of ['checkout', 'installed']) chmodSync(folders.path(`${name}/${file}`), 0o755);
  const unsafe = ['', relative('.', folders.path('checkout')), folders.path('other')];
  vi.stubEnv('PATH', [...unsafe, folders.path('installed')].join(delimiter));
  expect([findProgram('tool'), findProgram(file)]).toEqual(Array(2).fill(folders.path(`installed/${file}`)));
  vi.stubEnv('PATH', unsafe.join(delimiter));
  expect(findProgram('tool')).toBeUndefined();
});
