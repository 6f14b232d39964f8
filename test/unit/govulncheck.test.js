import { expect, test } from 'vitest';
import { readAs, testDamage, verdictsIn } from '../support/findings.js';
import { govulncheckOutput } from '../support/scanner-outputs.js';

const module = { module: 'example.com/lib', version: 'v1.0.0' };
const imported = { ...module, package: 'example.com/lib/parse' };
const finding = (osv, ...trace) => ({ finding: { osv, trace } });
const messages = [
  { progress: { message: 'Braces } and "quotes" { in text' } },
  finding('GO-1', module),
  finding('GO-1', imported),
  finding(
    'GO-1',
    { ...imported, receiver: '*Decoder', function: 'Decode' },
    { ...imported, receiver: 'Options', function: 'Run' },
    { module: 'example.com/app', package: 'example.com/app', function: 'main' },
  ),
  finding('GO-2', imported),
  finding('GO-3', module),
  { osv: { id: 'GO-1', aliases: ['CVE-1'] } },
  { osv: { id: 'GO-4', aliases: ['CVE-4'] } },
];

test('a function is reachable, a package or module is not, and an advisory alone is no finding', () => {
  expect(verdictsIn('govulncheck', govulncheckOutput(messages))).toEqual({
    'GO-1': [true],
    'CVE-1': [true],
    'GO-2': [false],
    'GO-3': [false],
  });
});

test("the path is the trace reversed, in callgraph's names; a binary has none", () => {
  const pathIn = (config) =>
    readAs('govulncheck', govulncheckOutput(messages, config)).value.findings[0].path;
  expect(pathIn({ scan_mode: 'source' })).toEqual([
    'sym:go:example.com/app.main',
    'sym:go:(example.com/lib/parse.Options).Run',
    'sym:go:(*example.com/lib/parse.Decoder).Decode',
  ]);
  expect(pathIn({ scan_mode: 'binary' })).toBeUndefined();
});

test.each([
  { scan_level: 'package' },
  { scan_level: 'module' },
  { scan_level: undefined },
  { scan_mode: 'query' },
])('a scan with %o looked for no calls', (config) => {
  expect(readAs('govulncheck', govulncheckOutput([finding('GO-2', imported)], config)).value).toEqual({
    findings: [{ ids: ['GO-2'], package: { name: 'example.com/lib', version: 'v1.0.0' }, reachable: null }],
    inconclusive: true,
  });
});

test('a scan that finds nothing is an answer', () => {
  expect(readAs('govulncheck', govulncheckOutput([])).value).toEqual({ findings: [], inconclusive: false });
});

test.each([
  ['{"finding": {"osv": "GO-1", "trace": []}}', 'empty list'],
  ['exit status 1', 'JSON does not allow'],
])('a fault in a later message has the line of the file: %s', (message, cause) => {
  const sound = govulncheckOutput(messages);
  expect(readAs('govulncheck', `${sound}${message}\n`).problems).toMatchObject([
    { line: sound.split('\n').length, message: expect.stringContaining(cause) },
  ]);
});

test('another version of the protocol is refused', () => {
  const { problems } = readAs('govulncheck', govulncheckOutput([], { protocol_version: 'v2.0.0' }));
  expect(problems[0].message).toContain('v2.0.0');
});

testDamage('govulncheck', govulncheckOutput(messages));
