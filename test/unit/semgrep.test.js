import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readAs, testDamage, verdictsIn } from '../support/findings.js';
import { mustRun, ROOT } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { semgrepOutput } from '../support/scanner-outputs.js';

const metadata = { 'sca-vuln-database-identifier': 'CVE-1', ghsa: 'GHSA-1' };
const match = (sca_info) => ({ check_id: 'rule', path: 'app.js', extra: { metadata, sca_info } });

test.each([
  [{ reachable: true, reachability_rule: true }, true],
  [{ reachable: false, reachability_rule: true }, false],
  [{ reachable: false, reachability_rule: false }, null],
  [{ reachable: false, reachability_rule: true, kind: ['TransitiveUndetermined', {}] }, null],
])('%o gives %s', (info, verdict) => {
  expect(verdictsIn('semgrep', semgrepOutput([match(info)]))).toEqual({
    'CVE-1': [verdict],
    'GHSA-1': [verdict],
    rule: [verdict],
  });
});

test.each([
  ['upgrade-only', false, true],
  ['legacy', true, null],
])('a rule of the kind %s is read as Semgrep reports it', (kind, reachable, verdict) => {
  const found = { check_id: 'rule', extra: { metadata: { 'sca-kind': kind }, sca_info: { reachable } } };
  expect(verdictsIn('semgrep', semgrepOutput([found]))).toEqual({ rule: [verdict] });
});

test("a match in the program's own code is no finding", () => {
  expect(readAs('semgrep', semgrepOutput([match(undefined)])).value).toEqual({
    findings: [],
    inconclusive: false,
  });
});

test.each([
  { errors: [{ level: 'warn', type: 'Timeout' }] },
  { errors: [{ level: 'error' }] },
  { paths: { scanned: [] } },
])('a scan with %j answers only what it reached', (rest) => {
  const matches = [true, false].map((reachable) => match({ reachable, reachability_rule: true }));
  expect(verdictsIn('semgrep', semgrepOutput(matches, rest))['CVE-1']).toEqual([true, null]);
  expect(readAs('semgrep', semgrepOutput([], rest)).value.inconclusive).toBe(true);
});

test('the documented entry commits the program, which semgrep ci needs', () => {
  const docs = readFileSync(join(ROOT, 'docs/compare.md'), 'utf8');
  const command = JSON.parse(/"command": (".*semgrep ci.*")/.exec(docs)[1]);
  // In Semgrep's place stands a script that lists the last commit.
  const folder = new Repository()
    .write('artifacts/app.js', '')
    .write('bin/semgrep', '#!/bin/sh\ngit ls-tree --name-only HEAD\n');
  chmodSync(folder.path('bin/semgrep'), 0o755);
  const env = {
    PATH: `${folder.path('bin')}:${process.env.PATH}`,
    REACH_SAMPLE_DIR: folder.root,
    REACH_OUTPUT: folder.path('out'),
  };
  mustRun('sh', ['-c', command], { env });
  expect(readFileSync(folder.path('out'), 'utf8')).toBe('app.js\n');
});

testDamage('semgrep', semgrepOutput([match({ reachable: true, reachability_rule: true })]));
