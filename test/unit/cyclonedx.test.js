import { expect, test } from 'vitest';
import { readAs, testDamage, verdictsIn } from '../support/findings.js';
import { cycloneDxOutput } from '../support/scanner-outputs.js';

const named = { id: 'GHSA-1', references: [{ id: 'CVE-1', source: { name: 'NVD' } }] };
const verdicts = (vulnerability) =>
  verdictsIn('cyclonedx', cycloneDxOutput([{ ...named, ...vulnerability }]));

test.each([
  [{ state: 'exploitable' }, true],
  [{ state: 'not_affected', justification: 'code_not_reachable' }, false],
  [{ state: 'not_affected', justification: 'code_not_present' }, false],
  [{ state: 'not_affected', justification: 'requires_configuration' }, null],
  [{ state: 'in_triage', justification: 'code_not_reachable' }, null],
  [{ state: 'false_positive' }, null],
  [undefined, null],
])('the analysis %o gives %s', (analysis, verdict) => {
  expect(verdicts({ analysis })).toEqual({ 'GHSA-1': [verdict], 'CVE-1': [verdict] });
});

test.each([
  ['exploitable', 'Known Exploits', null],
  ['exploitable', 'Reachable and Exploitable', true],
  ['in_triage', 'Direct dependency\\nReachable', true],
  ['in_triage', 'Has PoC\nEndpoint-Reachable', true],
  ['in_triage', 'Indirect dependency', null],
])("dep-scan's %s with the insights %j gives %s", (state, value, verdict) => {
  const properties = [{ name: 'depscan:insights', value }];
  expect(verdicts({ analysis: { state }, properties })['CVE-1']).toEqual([verdict]);
});

test('an empty list of vulnerabilities is an answer, and an inventory is not', () => {
  expect(readAs('cyclonedx', cycloneDxOutput([])).value).toEqual({ findings: [], inconclusive: false });
  for (const none of [undefined, null])
    expect(readAs('cyclonedx', cycloneDxOutput(none)).value).toEqual({ findings: [], inconclusive: true });
});

testDamage('cyclonedx', cycloneDxOutput([{ ...named, analysis: { state: 'exploitable' } }]));
