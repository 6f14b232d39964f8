import { expect, test } from 'vitest';
import { key } from '../support/keys.js';
import { folderOf, revise, signedDataset } from '../support/samples.js';

test('sign writes no signature that is past the 16 MiB which the check reads', () => {
  const repository = revise(signedDataset().branch(), 'a');
  for (let index = 0; index < 49_000; index++)
    repository.write(`${folderOf('a')}/artifacts/${'n'.repeat(200)}${index}`, '');
  expect(repository.bundle('sign', '--changed', '--key', key('annotator-1').file)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the limit is 16,777,216'),
  });
  expect(repository.git('status', '--porcelain')).not.toContain('signatures');
});

test('accept writes no file that is past the 64 MiB which the check reads', () => {
  const repository = signedDataset().branch();
  const truth = `${folderOf('a')}/ground-truth.json`;
  repository.edit(truth, (value) => {
    value.targets = Array.from({ length: 700 }, (_, index) => ({
      ...value.targets[0],
      symbolId: `sym:go:f${index}`,
      expected: { latticeState: 'RO', bucket: 'runtime', reachable: true, confidence: 0.9 },
    }));
    value.expectedGateDecisions = [];
  });
  expect(repository.bundle('accept', '--base', 'main', '--reason', 'x'.repeat(100_000))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('700 known failures would pass the limit'),
  });
  expect(repository.git('status', '--porcelain')).not.toContain('known-failures');
});
