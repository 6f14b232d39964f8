import { expect, test } from 'vitest';
import { externalDataset } from '../support/external.js';

test('a batch of 200 samples costs one start a side, and says what it is doing', async () => {
  const { repository, starts } = externalDataset(200, { batch: true });
  const { report, stderr } = await repository.write('README.md', 'New words').check();
  expect([report.passed, report.metrics.head.counts.targets]).toEqual([true, 400]);
  expect(starts().map(({ samples }) => samples)).toEqual([200, 200]);
  expect(stderr).toContain('Analyzing base: 0 of 200');
});
