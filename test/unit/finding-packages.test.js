import { describe, expect, test } from 'vitest';
import { findingsEvidence } from '../../src/analyzer/findings-evidence.ts';
import { readAs } from '../support/findings.js';
import * as outputs from '../support/scanner-outputs.js';

function verdict(format, output, purl) {
  const request = {
    targets: [{ symbolId: 'sym:go:f' }],
    gates: [],
    vulnerabilities: [{ vulnId: 'CVE-1', purl }],
  };
  return findingsEvidence(readAs(format, output).value, request, {}).verdicts[0].reachable;
}

const purlOf = ({ name, version }) => `pkg:golang/${name}@${version}`;
const vexStatus = ({ called }) => ({
  vulnerability: { name: 'CVE-1' },
  ...(called
    ? { status: 'affected' }
    : { status: 'not_affected', justification: 'vulnerable_code_not_present' }),
});

/** Each scanner's output on CVE-1 in several packages. */
const WRITERS = {
  govulncheck: (found) =>
    outputs.govulncheckOutput(
      found.map(({ name, version, called }) => ({
        finding: { osv: 'CVE-1', trace: [{ module: name, version, function: called ? 'F' : undefined }] },
      })),
    ),
  'osv-scanner': (found) => ({
    results: found.map(({ name, version, called }) => ({
      packages: [
        {
          package: { name, version, ecosystem: 'Go' },
          groups: [{ ids: ['CVE-1'], experimental_analysis: { 'CVE-1': { called } } }],
        },
      ],
    })),
  }),
  openvex: (found) =>
    outputs.openVexOutput(
      found.map((each) => ({
        ...vexStatus(each),
        products: [
          {
            '@id': 'app',
            subcomponents: [{ '@id': `pkg:golang/${encodeURIComponent(each.name)}@${each.version}` }],
          },
        ],
      })),
    ),
  cyclonedx: (found) => ({
    ...outputs.cycloneDxOutput(
      found.map(({ called }, at) => ({
        id: 'CVE-1',
        affects: [{ ref: `part-${at}` }],
        analysis: called
          ? { state: 'exploitable' }
          : { state: 'not_affected', justification: 'code_not_reachable' },
      })),
    ),
    components: [{ components: found.map((each, at) => ({ 'bom-ref': `part-${at}`, purl: purlOf(each) })) }],
  }),
  semgrep: (found) =>
    outputs.semgrepOutput(
      found.map(({ name, version, called }) => ({
        check_id: 'CVE-1',
        extra: {
          sca_info: {
            reachable: called,
            reachability_rule: true,
            dependency_match: { found_dependency: { package: name, version } },
          },
        },
      })),
    ),
  snyk: (found) =>
    outputs.snykOutput(
      found.map(({ name, version, called }) => ({
        id: 'CVE-1',
        packageName: name,
        version,
        reachability: called ? 'reachable' : 'no-path-found',
      })),
    ),
};

const LIB = { name: 'example.com/lib', version: 'v1.0.0', called: false };
const STDLIB = { name: 'stdlib', version: 'v1.20.1', called: true };

describe.each(Object.entries(WRITERS))('%s', (format, write) => {
  test.each([
    ['pkg:golang/example.com/lib@v1.0.0', false],
    ['pkg:golang/example.com/lib/parse', false],
    ['pkg:golang/stdlib@1.21.0', true],
    ['pkg:golang/example.com/lib/v2@v2.0.0', null],
    ['pkg:generic/lib', true],
    [undefined, true],
  ])('of an advisory that is called in one of two modules, %s gets %s', (purl, expected) => {
    expect(verdict(format, write([LIB, STDLIB]), purl)).toBe(expected);
  });
});

test('of two versions of a package, that of the sample counts', () => {
  const output = WRITERS.snyk([
    { name: '@shop/cart', version: '1.0.0', called: false },
    { name: '@shop/cart', version: '2.0.0', called: true },
  ]);
  const verdicts = ['1.0.0', '2.0.0'].map((version) =>
    verdict('snyk', output, `pkg:npm/%40shop/cart@${version}`),
  );
  expect(verdicts).toEqual([false, true]);
});

test.each([
  ['org.shop:cart', 'pkg:maven/org.shop/cart@1.0'],
  ['cart', 'pkg:maven/org.shop/cart@1.0'],
  ['Shop_Cart', 'pkg:pypi/shop-cart@1.0'],
  ['example.com/lib/parse', 'pkg:golang/example.com/lib@v1.0.0'],
  ['std/net/http', 'pkg:golang/stdlib@1.20.1'],
])('%s is the package of %s', (packageName, purl) => {
  const language = purl.startsWith('pkg:golang') ? 'golang' : 'other';
  const output = outputs.snykOutput([{ id: 'CVE-1', packageName, language, reachability: 'reachable' }]);
  expect(verdict('snyk', output, purl)).toBe(true);
});

test('a product of OpenVEX is the program, unless it is the package', () => {
  const about = (...found) =>
    outputs.openVexOutput(found.map((each) => ({ ...vexStatus(each), products: [{ '@id': purlOf(each) }] })));
  const app = { name: 'example.com/app', version: 'v1.0.0', called: true };
  expect(verdict('openvex', about(app), purlOf(LIB))).toBe(true);
  expect(verdict('openvex', about(STDLIB, LIB), purlOf(LIB))).toBe(false);
});
