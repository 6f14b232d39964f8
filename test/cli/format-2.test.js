// The fixture is frozen. It uses every stored field that format 1 lacks, and its keys were thrown away.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { frozenChange } from '../support/frozen.js';
import { scratch } from '../support/processes.js';

let repository;
beforeAll(() => {
  repository = frozenChange('format-2');
});

async function study(command) {
  const file = join(scratch(), 'study.json');
  await repository.cli(command, '--output', file);
  return JSON.parse(readFileSync(file, 'utf8'));
}

test('its blind change, with a new roster and known failures, still passes', async () => {
  const { report, errors, warnings } = await repository.check();
  expect([errors, warnings]).toEqual([[], ['annotators-disagree', 'target-mismatch', 'threshold']]);
  expect(report.newKnownFailures).toHaveLength(2);
  expect(report.samples.map(({ targets }) => targets.map(({ actual }) => actual.latticeState))).toEqual([
    ['X'],
    ['SR', 'U'],
    ['CR'],
  ]);
});

test('its audit still counts a retired key and a retired role', async () => {
  const { report, errors } = await repository.reported('check', '--base', 'none');
  expect([errors, report.samples.map(({ signers }) => signers)]).toEqual([
    [],
    [
      ['annotator-1', 'annotator-3', 'security-1'],
      ['annotator-1', 'annotator-2'],
      ['annotator-1', 'annotator-2'],
    ],
  ]);
});

test('its opinions still count, the first of each person', async () => {
  const { items, disagreements } = await study('agreement');
  expect([items, disagreements.map(({ symbolId }) => symbolId)]).toEqual([4, ['sym:go:lib.ByReflection']]);
});

test('its compared analyzers still run, by alias, exit code and silence', async () => {
  const { analyzers } = await study('compare');
  expect(analyzers.find(({ name }) => name === 'stored-findings')).toMatchObject({
    errors: 0,
    vulnerabilities: { truePositives: 2, falseNegatives: 1, unanswered: 0 },
  });
  expect(analyzers.find(({ name }) => name === 'stored-graph').vulnerabilities.truePositives).toBe(3);
  const { report } = await repository.bench('--analyzer', 'stored-findings');
  expect(report.samples.at(-1).targets[0].standing).toBe('known');
});
