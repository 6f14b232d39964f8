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
  expect(verdicts({ analysis: { state }, properties })).toEqual({ 'GHSA-1': [verdict] });
});

test('once dep-scan has reached a package, the others are unreachable', () => {
  const found = (id, name, ...insights) => ({
    id,
    affects: [{ ref: `pkg:npm/${name}@1.0.0` }],
    properties: insights.map((value) => ({ name: 'depscan:insights', value })),
  });
  const output = cycloneDxOutput([
    found('A', 'used', 'Direct dependency', 'Reachable'),
    found('B', 'used', 'Has PoC'),
    found('C', 'idle', 'Indirect dependency'),
    found('D', 'other', 'Vendor Confirmed'),
  ]);
  expect(verdictsIn('cyclonedx', output)).toEqual({ A: [true], B: [true], C: [false], D: [null] });
  const metadata = { tools: { components: [{ name: 'owasp-depscan', version: '5.4.0' }] } };
  expect(verdictsIn('cyclonedx', { ...output, metadata }).D).toEqual([false]);

  const alone = cycloneDxOutput([found('C', 'idle', 'Indirect dependency')]);
  const traced = (name) => [
    { purl: `pkg:npm/${name}@1.0.0`, evidence: { callstack: { frames: [{ line: 1 }] } } },
  ];
  const given = [[], traced('sound'), traced('idle')].map(
    (components) => verdictsIn('cyclonedx', { ...alone, components }).C,
  );
  expect(given).toEqual([[null], [false], [true]]);
});

test('odd fields that are not needed refuse nothing', () => {
  const odd = {
    analysis: { state: 'exploitable', justification: null },
    properties: [{ name: 'n', value: 3 }],
    affects: 7,
  };
  expect(verdicts(odd)['CVE-1']).toEqual([true]);
});

test('an empty list of vulnerabilities is an answer, and an inventory is not', () => {
  expect(readAs('cyclonedx', cycloneDxOutput([])).value).toEqual({ findings: [], inconclusive: false });
  for (const none of [undefined, null])
    expect(readAs('cyclonedx', cycloneDxOutput(none)).value).toEqual({ findings: [], inconclusive: true });
});

testDamage('cyclonedx', cycloneDxOutput([{ ...named, analysis: { state: 'exploitable' } }]));
