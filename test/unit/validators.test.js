import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import truthDefinition from '../../schema/ground-truth.schema.json';
import { locate } from '../../src/json/positions.ts';
import { Schema } from '../../src/json/schema.ts';
import { sample, target } from '../support/samples.js';

const truthWith = (targets) => sample('a', { truth: { targets } })['ground-truth.json'];

test('past the errors that are kept, a validator lists the first that stock Ajv does, and forgets them', () => {
  const targets = Array.from({ length: 4000 }, () =>
    target('f', 'SR', { confidence: 85, bucket: 7, path: 7 }),
  );
  const stock = new Ajv({ allErrors: true, strict: false }).compile(truthDefinition);
  stock(truthWith(targets.slice(0, 400)));
  const schema = new Schema(truthDefinition);
  expect(schema.accepts(truthWith(targets))).toBe(false);
  expect(schema.findings().map(({ at }) => `/${at.join('/')}`)).toEqual(
    stock.errors.slice(0, 1000).map(({ instancePath }) => instancePath),
  );
  expect([schema.accepts(truthWith([target('f', 'SR')])), schema.findings()]).toEqual([true, []]);
});

test('1,000 problems of a kind are listed for a file, and neither warnings nor another kind crowd out an error', () => {
  const finding = (code, severity) => ({ code, severity, at: [], message: 'Wrong.', fix: 'Fix it.' });
  const warnings = Array(1500).fill(finding('roster', 'warning'));
  const errors = [finding('roster', 'error'), finding('schema')];
  const problems = locate({ file: 'a.json', text: '{}' }, [...warnings, ...errors]);
  expect(problems.map(({ severity }) => severity)).toEqual([
    ...Array(1000).fill('warning'),
    'error',
    'error',
  ]);
});
