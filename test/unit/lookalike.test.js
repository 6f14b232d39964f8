import { expect, test } from 'vitest';
import analyzers from '../../schema/analyzers.schema.json';
import { readAs } from '../support/findings.js';
import { CALLS, graph } from '../support/samples.js';
import * as outputs from '../support/scanner-outputs.js';

const FORMATS = analyzers.definitions.analyzerEntry.properties.format.enum;
const method = { name: 'main', declaringClass: 'Lapp/Main;', returnType: 'V', parameterTypes: [] };

// The scanners found nothing: that is the output that a wrong reader could take for a clean result.
const OUTPUTS = {
  govulncheck: outputs.govulncheckOutput([{ progress: { message: 'Checking' } }]),
  'osv-scanner': outputs.osvScannerOutput([]),
  openvex: outputs.openVexOutput([]),
  cyclonedx: outputs.cycloneDxOutput([]),
  semgrep: outputs.semgrepOutput([]),
  snyk: outputs.snykOutput([]),
  result: { targets: [{ symbolId: 'sym:go:a', reachable: true }] },
  richgraph: graph(CALLS),
  digraph: '"app.main" "lib.Parse"\n',
  jelly: { entries: ['a.js'], files: ['a.js'], functions: { 0: '0:1:1:3:1' }, fun2fun: [] },
  pycg: { 'main.f': [], main: ['main.f'] },
  dot: 'digraph "Call graph" {\n  main -> parse;\n}\n',
  jcg: { reachableMethods: [{ method, callSites: [] }] },
  lcov: '#a comment\nTN:\nSF:app.c\nFN:1,main\nFNDA:1,main\nend_of_record\n',
  gocover: 'example.com/app/main.go:9:\t\tmain\t\t80.0%\n',
  jacoco: '<?xml version="1.0"?><report name="app"></report>',
  v8: { result: [{ scriptId: '1', url: 'file:///app.js', functions: [] }] },
  SARIF: { version: '2.1.0', runs: [{ tool: { driver: { name: 'osv-scanner' } }, results: [] }] },
  CSAF: { document: { csaf_version: '2.0' } },
  'CycloneDX XML': '<?xml version="1.0"?><bom xmlns="http://cyclonedx.org/schema/bom/1.6"/>',
  'govulncheck before v1': { Vulns: null },
  'govulncheck text': 'No vulnerabilities found.\n',
};

test.each(FORMATS)("the %s reader takes its own output, and names every other tool's", (format) => {
  for (const [name, output] of Object.entries(OUTPUTS)) {
    const { value, problems } = readAs(format, output);
    const expected = name === format ? [] : [`The file looks like "${name}", not "${format}".`];
    expect(problems.map(({ message }) => message)).toEqual(expected);
    expect(value !== undefined).toBe(name === format);
  }
});

test.each(FORMATS)('the %s reader refuses an empty file', (format) => {
  expect(readAs(format, '')).toEqual({
    problems: [expect.objectContaining({ message: 'The file is empty.' })],
  });
});

test.each(FORMATS.filter((format) => !['digraph', 'govulncheck'].includes(format)))(
  '%s cut at any byte is refused as cut off',
  (format) => {
    const text =
      typeof OUTPUTS[format] === 'string' ? OUTPUTS[format].trim() : JSON.stringify(OUTPUTS[format]);
    for (let length = text.indexOf('{') + 1; length < text.length; length++) {
      expect(readAs(format, text.slice(0, length)).problems[0].message).toContain(
        `"${format}" that is cut off`,
      );
    }
  },
);

test('a slip in a file of the right format is named as it is', () => {
  const output = { targets: [{ symbolId: 'sym:go:a', reachable: 'yes' }], nodes: 3, edges: 2 };
  expect(
    readAs('result', output)
      .problems.map(({ message }) => message)
      .join(),
  ).toContain('targets[0].reachable');
});

test.each(['\n', '\r\n', '\r'])('a line of a digraph ends at %j', (end) => {
  const { edges } = readAs('digraph', ['a b', '', 'c d'].join(end)).value.graph;
  expect(edges.map(({ from }) => from)).toEqual(['sym:go:a', 'sym:go:c']);
  expect(readAs('digraph', ['a b', '', '"c'].join(end)).problems[0].line).toBe(3);
});

test("a scanner's verdicts are sent to analyzers.json, since they cannot be imported", () => {
  expect(readAs('dot', OUTPUTS.snyk).problems[0].fix).toContain('"snyk" in analyzers.json');
});
