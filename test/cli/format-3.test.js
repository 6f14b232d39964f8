// The fixture is frozen. It uses every stored field that format 2 lacks, and its keys were thrown away.
import { expect, test } from 'vitest';
import { frozenChange } from '../support/frozen.js';
import { DATASET } from '../support/repository.js';

test('its blind change still passes, with its programs replayed and its known failures', async () => {
  const { report, errors, warnings } = await frozenChange('format-3').check();
  expect([errors, warnings]).toEqual([
    [],
    ['annotators-disagree', 'gate-mismatch', 'target-mismatch', 'threshold'],
  ]);
  expect(report.versions).toEqual([{ analyzer: 'from-facts', version: '3' }]);
  expect(
    report.samples.map(({ signers, proved = [], targets }) => [
      signers.length,
      proved.length,
      targets.length,
    ]),
  ).toEqual([
    [2, 1, 6],
    [2, 0, 1],
  ]);
});

test('its opinions still count, those on a whole vulnerability too', async () => {
  const repository = frozenChange('format-3');
  await repository.cli('agreement', '--output', 'agreement.json');
  expect(repository.json('agreement.json')).toMatchObject({
    alpha: 1,
    outdated: 0,
    disagreements: [{ outcome: expect.stringContaining('relabelled from unsure') }],
  });
});

test('its advisories still refuse a fixed version', async () => {
  const purl = ['--purl', 'pkg:npm/lib@2.0.0'];
  const { status, output } = await frozenChange('format-3').cli(
    'update',
    `${DATASET}/samples/node/unsure`,
    ...purl,
  );
  expect([status > 0, output]).toEqual([true, expect.stringContaining('TEST-2099-1')]);
});
