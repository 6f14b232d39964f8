import { expect, test } from 'vitest';
import { Repository } from '../support/repository.js';
import { CALLS, folderOf, graph, sample } from '../support/samples.js';

const FILE = `${folderOf('a')}/richgraph-v1.json`;
const usual = graph(CALLS);
const [first, second] = usual.edges;
const datasetWith = (...edges) =>
  Repository.create().writeAll(folderOf('a'), sample('a', { 'richgraph-v1.json': { ...usual, edges } }));

test('an edge spelt with sourceId and targetId is a call, and is imported as any other', async () => {
  const repository = datasetWith({ sourceId: first.from, targetId: first.to, kind: 'static' }, second);
  const { status, report } = await repository.bench();
  expect([status, report.samples[0].targets[0].actual.pathLength]).toEqual([0, 3]);
  const { stdout } = await repository.cli('import', '--format', 'richgraph', FILE);
  expect(JSON.parse(stdout).edges).toEqual([second, { ...first, kind: 'static' }]);
});

test('beside from and to, they are fields like any other', async () => {
  expect((await datasetWith({ ...first, sourceId: 7, targetId: 'nowhere' }, second).bench()).status).toBe(0);
});

test.each([
  [{ sourceId: first.from, to: first.to }, 'schema', 'lacks "targetId"'],
  [{ source: first.from, target: first.to }, 'schema', 'lacks "from"'],
  [{ sourceId: first.from, targetId: 'nowhere' }, 'dangling-edge', '"nowhere"'],
])('%j is refused', async (edge, code, words) => {
  const { report } = await datasetWith(edge, second).bench();
  expect(report.problems).toContainEqual(
    expect.objectContaining({ code, file: FILE, message: expect.stringContaining(words) }),
  );
});
