import { expect, test } from 'vitest';
import { readAs, testDamage, verdictsIn } from '../support/findings.js';
import { snykOutput } from '../support/scanner-outputs.js';

const issue = (reachability) => ({
  id: 'SNYK-1',
  identifiers: { CVE: ['CVE-1'], CWE: ['CWE-79'] },
  reachability,
});

test.each([
  ['reachable', true],
  ['no-path-found', false],
  ['not-applicable', null],
  ['constructor', null],
  [undefined, null],
])('%s gives %s, under every name but the CWE', (reachability, verdict) => {
  expect(verdictsIn('snyk', snykOutput([issue(reachability)]))).toEqual({
    'SNYK-1': [verdict],
    'CVE-1': [verdict],
  });
});

test('every project counts, and so does an issue that a policy ignores; a licence does not', () => {
  const projects = [
    snykOutput([issue('no-path-found'), { id: 'snyk:lic:npm:lib:GPL-3.0', type: 'license' }]),
    snykOutput([], { filtered: { ignore: [issue('reachable')] } }),
  ];
  expect(verdictsIn('snyk', projects)).toEqual({ 'SNYK-1': [false, true], 'CVE-1': [false, true] });
});

test('a project that could not be tested is a problem, and not a clean one', () => {
  const failure = { ok: false, error: 'Missing node_modules folder', path: '.' };
  for (const output of [failure, [snykOutput([]), failure]]) {
    expect(readAs('snyk', output)).toEqual({
      problems: [expect.objectContaining({ message: expect.stringContaining(failure.error) })],
    });
  }
});

test('an id that is a number refuses nothing, and the programs of a container count', () => {
  const old = { ...issue('reachable'), identifiers: { CVE: ['CVE-1'], NSP: [77], ALTERNATIVE: 'X-1' } };
  const output = snykOutput([], { applications: [{ vulnerabilities: [old] }] });
  expect(verdictsIn('snyk', output)).toEqual({ 'SNYK-1': [true], 'CVE-1': [true], 'X-1': [true] });
  expect(
    readAs('snyk', snykOutput([], { applications: [{ error: 'No lock file' }] })).value.inconclusive,
  ).toBe(true);
});

testDamage('snyk', snykOutput([issue('reachable')]));
