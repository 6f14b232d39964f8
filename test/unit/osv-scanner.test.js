import { expect, test } from 'vitest';
import { readAs, testDamage, verdictsIn } from '../support/findings.js';
import { osvScannerOutput } from '../support/scanner-outputs.js';

const group = (id, analysis, key = 'experimental_analysis') => ({
  ids: [id],
  [key]: analysis && { [id]: analysis },
});
const output = osvScannerOutput(
  [
    { ...group('GO-1', { called: true, unimportant: false }), aliases: ['CVE-1', 'GO-1'] },
    { ...group('GO-2', { called: false }), ids: ['GO-2', 'GHSA-2'] },
    group('GO-3', { called: false }, 'experimentalAnalysis'),
    group('GO-4', undefined),
    group('DEBIAN-5', { called: true, unimportant: true }),
    { ids: ['GO-6'], experimental_analysis: { 'GO-6': { called: false }, 'GO-7': { called: true } } },
  ],
  [{ id: 'GO-3', aliases: ['CVE-3'] }, { id: 'GO-8' }],
);

test('only call analysis gives a verdict, and it holds for every name in the group', () => {
  expect(verdictsIn('osv-scanner', output)).toEqual({
    'GO-1': [true],
    'CVE-1': [true],
    'GO-2': [false],
    'GHSA-2': [false],
    'GO-3': [false],
    'CVE-3': [false],
    'GO-4': [null],
    'DEBIAN-5': [null],
    'GO-6': [true],
    'GO-8': [null],
  });
});

test.each([osvScannerOutput([]), { results: null }])(
  'a scan that finds nothing is an answer (%#)',
  (empty) => {
    expect(readAs('osv-scanner', empty).value).toEqual({ findings: [] });
  },
);

test.each([
  ['npm', 'package-lock.json', {}, null],
  ['Maven', 'pom.xml', {}, null],
  ['Maven', 'app.jar', {}, true],
  ['Go', 'go.mod', {}, null],
  ['Go', 'go.mod', { imports: [{ path: 'lib' }] }, true],
  ['crates.io', 'Cargo.lock', { affects: { functions: [] } }, null],
  ['crates.io', 'Cargo.lock', { affects: { functions: ['lib::f'] } }, true],
])('called: true in %s, from %s with %j, gives %s', (ecosystem, path, ecosystem_specific, verdict) => {
  const named = { name: 'lib', ecosystem };
  const vulnerabilities = [{ id: 'A-1', affected: [{ package: named, ecosystem_specific }] }];
  const packages = [{ package: named, vulnerabilities, groups: [group('A-1', { called: true })] }];
  expect(verdictsIn('osv-scanner', { results: [{ source: { path }, packages }] })).toEqual({
    'A-1': [verdict],
  });
});

testDamage('osv-scanner', output);
