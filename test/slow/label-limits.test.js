import { expect, test } from 'vitest';
import { draft, FIRST, label, SECOND, team, truthOf } from '../support/labelling.js';
import { graph } from '../support/samples.js';

test('a draft with 50,000 targets can be labelled, and disputed on each', async () => {
  const targets = Array.from({ length: 50_000 }, (_, at) => `f${at}`);
  const calls = graph(targets.map((name) => `main>${name}`));
  const repository = team({ files: draft('b', { targets, 'richgraph-v1.json': calls }) });
  const all = (answer) => Object.fromEntries(targets.map((name) => [name, answer]));
  expect((await label(repository, FIRST, all(true))).status).toBe(0);
  expect(truthOf(repository).targets.at(-1).expected.latticeState).toBe('SR');
  const { status, stdout } = await label(repository, SECOND, all(false));
  expect([status, stdout.includes('and on 49,990 more targets')]).toEqual([1, true]);
});
