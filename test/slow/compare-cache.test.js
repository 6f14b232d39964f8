import { expect, test } from 'vitest';
import { ANALYZERS } from '../support/external.js';
import { scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { folderOf } from '../support/samples.js';
import { compareIn, countsOf, noting, replaying, scannedSample, vex } from '../support/scanners.js';

test('5 analyzers on 500 samples start nothing the second time', async () => {
  const names = ['a', 'b', 'c', 'd', 'e'];
  const { analyzers, starts } = noting(names.map((name) => replaying(name, 'openvex', { role: 'compared' })));
  const repository = new Repository().write(ANALYZERS, { analyzers });
  for (let at = 0; at < 500; at++) {
    // Each analyzer misses a hundred more than the one before it.
    const outputs = names.map((name, rank) => [name, vex({ 'CVE-1': at >= rank * 100, 'CVE-2': false })]);
    repository.writeAll(folderOf(`s${at}`), scannedSample(`s${at}`, Object.fromEntries(outputs)));
  }
  const cache = ['--cache-dir', scratch()];

  const first = await compareIn(repository, ...cache);
  expect(starts()).toHaveLength(2500);
  expect(countsOf(first.comparison)).toContainEqual(['c', [300, 0, 200, 500, 0]]);

  const second = await compareIn(repository, ...cache);
  expect(starts()).toEqual([]);
  expect(countsOf(second.comparison)).toEqual(countsOf(first.comparison));
  expect(second.comparison.pairs).toEqual(first.comparison.pairs);
});
