import { expect, test } from 'vitest';
import { readAs, testDamage, verdictsIn } from '../support/findings.js';
import { openVexOutput } from '../support/scanner-outputs.js';

const statement = (name, status, rest = {}) => ({
  vulnerability: { name, aliases: rest.aliases },
  products: [{ '@id': 'pkg:golang/app', subcomponents: [{ '@id': rest.component ?? 'pkg:golang/lib' }] }],
  status,
  justification: rest.justification,
  timestamp: rest.timestamp,
});
const unreachable = (name, rest) =>
  statement(name, 'not_affected', { justification: 'vulnerable_code_not_in_execute_path', ...rest });
const verdicts = (...statements) => verdictsIn('openvex', openVexOutput(statements));

test.each([
  ['affected', undefined, true],
  ['not_affected', 'vulnerable_code_not_in_execute_path', false],
  ['not_affected', 'vulnerable_code_not_present', false],
  ['not_affected', 'component_not_present', false],
  ['not_affected', 'vulnerable_code_cannot_be_controlled_by_adversary', null],
  ['not_affected', 'inline_mitigations_already_exist', null],
  ['not_affected', undefined, null],
  ['fixed', 'component_not_present', null],
  ['under_investigation', undefined, null],
])('%s with %s gives %s', (status, justification, verdict) => {
  expect(verdicts(statement('GO-1', status, { justification, aliases: ['CVE-1'] }))).toEqual({
    'GO-1': [verdict],
    'CVE-1': [verdict],
  });
});

test('the latest statement holds: by its time, then by its place', () => {
  expect(verdicts(statement('A', 'affected'), unreachable('a'))).toEqual({ A: [false], a: [false] });
  const earlier = { timestamp: '2030-01-02T03:00:00+05:00' };
  expect(verdicts(statement('A', 'affected'), unreachable('A', earlier))).toEqual({ A: [true] });
});

test('a statement overrides one that knows it by an alias, under all its names', () => {
  expect(
    verdicts(unreachable('GO-1', { aliases: ['CVE-1', 'GHSA-1'] }), statement('CVE-1', 'affected')),
  ).toEqual({
    'GO-1': [true],
    'CVE-1': [true],
    'GHSA-1': [true],
  });
  expect(
    verdicts(statement('CVE-1', 'affected'), unreachable('GO-1', { aliases: ['CVE-1'] }))['CVE-1'],
  ).toEqual([false]);
});

test('statements about other components, or other advisories of one CVE, both stand', () => {
  expect(verdicts(statement('A', 'affected'), unreachable('A', { component: 'pkg:golang/fork' })).A).toEqual([
    true,
    false,
  ]);
  const aliases = ['CVE-1'];
  expect(
    verdicts(statement('GO-1', 'affected', { aliases }), unreachable('GO-2', { aliases }))['CVE-1'],
  ).toEqual([true, false]);
});

test.each([
  ['a CPE', (name) => ({ products: [{ identifiers: { cpe23: name } }] })],
  ['a hash', (name) => ({ products: [{ hashes: { sha1: name } }] })],
  ["the first version's list", (name) => ({ products: ['pkg:npm/app'], subcomponents: [name] })],
])('components that only %s tells apart do not override each other', (_, about) => {
  const first = { ...statement('A', 'affected'), ...about('one') };
  expect(verdicts(first, { ...unreachable('A'), ...about('two') }).A).toEqual([true, false]);
  expect(verdicts(first, { ...unreachable('A'), ...about('one') }).A).toEqual([false]);
});

test('the latest statement holds for each product, and for the parts of a whole one', () => {
  const about = (said, ...products) => ({ ...said, products: products.map((id) => ({ '@id': id })) });
  const affected = statement('A', 'affected');
  expect(verdicts(about(affected, 'one'), about(unreachable('A'), 'one', 'two')).A).toEqual([false]);
  expect(verdicts(about(affected, 'one', 'two'), about(unreachable('A'), 'one')).A).toEqual([false, true]);
  expect(verdicts(affected, about(unreachable('A'), 'pkg:golang/app')).A).toEqual([false]);
});

test.each(['31.12.2031', '03/04/2020', 2031])(
  'a statement with the time %s is not overridden',
  (timestamp) => {
    expect(verdicts(statement('A', 'affected', { timestamp }), unreachable('A')).A).toContain(true);
  },
);

test('space around a name does not count', () => {
  expect(verdicts(unreachable('A'), statement(' A ', 'affected'))).toEqual({ A: [true] });
});

test('the first version of the format names things with plain text', () => {
  expect(verdicts({ vulnerability: 'CVE-1', products: ['pkg:npm/app'], status: 'affected' })).toEqual({
    'CVE-1': [true],
  });
});

test('a document with no statements is an answer', () => {
  expect(readAs('openvex', openVexOutput(undefined)).value).toEqual({ findings: [] });
});

testDamage(
  'openvex',
  openVexOutput([statement('GO-1', 'affected', { aliases: ['CVE-1'] }), unreachable('GO-2')]),
);
