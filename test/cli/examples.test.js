import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, ROOT, scratch } from '../support/processes.js';

test('the examples catch every faulty analyzer, and have a sample of every kind', async () => {
  const output = join(scratch(), 'strength.json');
  await cli(['strength', '--dataset', 'examples/dataset', '--output', output], { cwd: ROOT });
  const { faults, missingKinds } = JSON.parse(readFileSync(output, 'utf8'));
  expect(faults.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['depth-limit:10', 'drops-entry-phase:init', 'drops-edge-kind:node-api']),
  );
  expect(faults.filter(({ caughtBy }) => !(caughtBy > 0))).toEqual([]);
  expect(missingKinds).toEqual([]);
});
