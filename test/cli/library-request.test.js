import { expect, test } from 'vitest';
import { analyze, loadDataset } from '../../src/library/index.ts';
import { DATASET, Repository } from '../support/repository.js';
import { facts, folderOf, sample, sym } from '../support/samples.js';

test("the library answers a request of the caller's own, which lists no vulnerability", async () => {
  const files = sample('a', { 'runtime-facts.ndjson': facts({ helper: 1 }) });
  const { samples } = await loadDataset(new Repository().writeAll(folderOf('a'), files).path(DATASET));
  const [entryPoints, targets] = [[{ symbolId: sym('main') }], [{ symbolId: sym('helper') }]];
  const answer = await analyze({
    ...samples[0],
    request: { sampleId: 'a', entryPoints, targets, gates: [] },
  });
  expect(answer.targets).toMatchObject([{ latticeState: 'CR', pathLength: 2 }]);
});
