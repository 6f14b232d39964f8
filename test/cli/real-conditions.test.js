import { readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadDataset } from '../../src/library/index.ts';
import { externalDataset } from '../support/external.js';
import { inThisProcess } from '../support/processes.js';
import { DATASET, Repository } from '../support/repository.js';
import { loseEdge, signedDataset } from '../support/samples.js';

test('the cache keeps what was used within 30 days, and every file that is not its own', async () => {
  const { repository, starts } = externalDataset(1);
  const cache = new Repository().write('ab/notes.txt', 'Mine');
  const files = () =>
    readdirSync(cache.root, { recursive: true })
      .map((name) => join(cache.root, name))
      .filter((path) => statSync(path).isFile());
  const benchAfter = async (days) => {
    for (const path of files()) {
      const earlier = statSync(path).mtimeMs / 1000 - days * 24 * 3600;
      utimesSync(path, earlier, earlier);
    }
    await repository.bench('--cache-dir', cache.root);
    return { runs: starts().length, files: files().length };
  };
  await benchAfter(0);
  repository.write('reachable', 'sym:go:vuln\nsym:go:other\n');
  expect(await benchAfter(0)).toEqual({ runs: 1, files: 3 });
  expect(await benchAfter(20)).toEqual({ runs: 0, files: 3 });
  expect(await benchAfter(20)).toEqual({ runs: 0, files: 2 });
  expect(cache.text('ab/notes.txt')).toBe('Mine');
});

test("loadDataset from a subfolder finds an analyzer's paths", async () => {
  const { repository } = externalDataset(1, { paths: ['reachable'] });
  const cwd = repository.write('tests/unit/a.test.js', '').path('tests/unit');
  const { samples, problems } = await inThisProcess({ cwd }, () => loadDataset(`../../${DATASET}`));
  expect([samples.length, problems]).toEqual([1, []]);
});

test("a known failure's reason that ends in a full stop gets no second one", async () => {
  const repository = loseEdge(signedDataset().branch());
  await repository.cli('accept', '--base', 'main', '--reason', 'Reflection comes later.');
  const { report } = await repository.check();
  const messages = report.problems
    .map(({ message }) => message)
    .filter((message) => message.includes('Reflection'));
  expect(messages).not.toEqual([]);
  for (const message of messages) expect(message).not.toMatch(/later\."?\./);
});
