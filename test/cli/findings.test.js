import { describe, expect, test } from 'vitest';
import { ANALYZERS } from '../support/external.js';
import { DATASET } from '../support/repository.js';
import { folderOf, gate, sym, target } from '../support/samples.js';
import { govulncheckOutput, semgrepOutput } from '../support/scanner-outputs.js';
import { noting, replaying, scannedDataset, scannedSample, vex } from '../support/scanners.js';

const RIGHT = vex({ 'CVE-1': true, 'CVE-2': false });

function bench(output, entry = {}, changes = {}) {
  const samples = { a: scannedSample('a', { scanner: output }, changes) };
  return scannedDataset(samples, [replaying('scanner', 'openvex', entry)]).bench();
}

const answersIn = ({ report }) => report.samples[0].targets.map(({ actual }) => actual.reachable);

describe('a verdict', () => {
  test.each([
    ['is matched in any letter case', vex({ 'cve-1': true, 'Cve-2': false }), {}, [true, false]],
    ['is not given by silence', vex({}), {}, [null, null]],
    [
      'is given by silence where the entry says so',
      vex({ 'CVE-1': true }),
      { silenceMeans: 'unreachable' },
      [true, false],
    ],
    [
      'is not given by a tool that does not know',
      vex({ 'CVE-2': null }),
      { silenceMeans: 'unreachable' },
      [false, null],
    ],
    [
      'is not given by the silence of a shallow scan',
      govulncheckOutput([], { scan_level: 'package' }),
      { format: 'govulncheck', silenceMeans: 'unreachable' },
      [null, null],
    ],
  ])('%s', async (_, output, entry, answers) => {
    const result = await bench(output, entry);
    expect(answersIn(result)).toEqual(answers);
    expect(result.errors).not.toContain('analyzer');
    expect(result.status).toBe(answers[0] === true ? 0 : 1);
  });

  test("comes through the manifest's aliases: reachable wins, and then no answer", async () => {
    const vulnerabilities = [
      { vulnId: 'CVE-1', affectedSymbol: sym('vuln'), aliases: ['GO-1', 'ghsa-1'] },
      { vulnId: 'CVE-2', affectedSymbol: sym('dead'), aliases: ['GO-2'] },
    ];
    const output = vex({ 'CVE-1': null, 'GO-1': false, 'GHSA-1': true, 'CVE-2': false, 'GO-2': null });
    expect(answersIn(await bench(output, {}, { manifest: { vulnerabilities } }))).toEqual([true, null]);
  });

  test("is an error in another tool's format, with that format's name", async () => {
    const { errors, report } = await bench(semgrepOutput([]), {
      format: 'osv-scanner',
      silenceMeans: 'unreachable',
    });
    expect(errors).toContain('analyzer');
    expect(report.problems[0]).toMatchObject({
      message: expect.stringContaining('looks like "semgrep"'),
      fix: expect.stringContaining('"semgrep"'),
    });
  });
});

describe('of one vulnerability with a reachable and an unreachable target', () => {
  const changes = {
    manifest: { vulnerabilities: [{ vulnId: 'VULN-1' }] },
    truth: { expectedGateDecisions: [gate('vuln', 'block'), gate('dead', 'warn')] },
  };

  test('"reachable" leaves the unreachable one and its gate test out of the score, and says so', async () => {
    const { status, report } = await bench(vex({ 'VULN-1': true }), {}, changes);
    expect([status, report.samples[0].leftOut]).toEqual([0, { targets: [sym('dead')], gateTests: 1 }]);
    expect(report.metrics.head.counts).toMatchObject({
      targets: 1,
      truePositives: 1,
      falsePositives: 0,
      gateTests: 1,
    });
  });

  test('"unreachable" answers both', async () => {
    const result = await bench(vex({ 'VULN-1': false }), {}, changes);
    expect([answersIn(result), result.report.metrics.head.recall]).toEqual([[false, false], 0]);
    expect(result.errors).toContain('false-allow');
  });
});

test('"reachable" is wrong about every target where none is labelled so', async () => {
  const { report } = await bench(
    vex({ 'VULN-1': true }),
    {},
    {
      manifest: { category: 'negative', vulnerabilities: [{ vulnId: 'VULN-1' }] },
      truth: { targets: [target('dead', 'SU'), target('unused', 'SU')] },
      'richgraph-v1.json': undefined,
    },
  );
  expect(report.metrics.head.counts).toMatchObject({ targets: 2, falsePositives: 2 });
});

test('a target of no vulnerability is left out, and not taken for unreachable', async () => {
  const targets = [target('vuln', 'SR'), target('dead', 'SU'), target('helper', 'SR')];
  const { status, report } = await bench(RIGHT, { silenceMeans: 'unreachable' }, { truth: { targets } });
  expect([status, report.samples[0].leftOut.targets]).toEqual([0, [sym('helper')]]);
});

test.each([
  [1, [0, 1], []],
  [1, undefined, ['analyzer']],
  [0, [1], ['analyzer']],
])('exit code %i with exitCodes %j gives the errors %j', async (code, exitCodes, expected) => {
  const command = `${replaying('scanner').command}; exit ${code}`;
  expect((await bench(RIGHT, { command, exitCodes })).errors).toEqual(expected);
});

test("the request lists the sample's vulnerabilities", async () => {
  const command = `grep -q '"vulnerabilities"' "$REACH_REQUEST" && grep -q CVE-2 "$REACH_REQUEST" && ${replaying('scanner').command}`;
  expect((await bench(RIGHT, { command })).errors).toEqual([]);
});

describe('several entries', () => {
  const samples = { a: scannedSample('a', { good: RIGHT, bad: vex({ 'CVE-1': true, 'CVE-2': true }) }) };

  test('a compared one takes no sample, and runs only when bench names it', async () => {
    const { analyzers, starts } = noting([
      replaying('bad', 'openvex', { role: 'compared' }),
      replaying('good', 'openvex'),
    ]);
    const repository = scannedDataset(samples, analyzers);
    expect([(await repository.check('--base', 'none')).status, starts()]).toEqual([0, ['good']]);
    const { status, report } = await repository.bench('--analyzer', 'bad');
    expect([status, report.analyzers, report.metrics.head.precision, starts()]).toEqual([
      1,
      ['bad'],
      0.5,
      ['bad'],
    ]);
    expect((await repository.cli('bench', '--analyzer', 'nobody')).status).toBe(2);
  });

  test('a compared one stands in for a graph only when bench names it', async () => {
    const bare = { a: { ...samples.a, 'richgraph-v1.json': undefined } };
    const repository = scannedDataset(bare, [replaying('good', 'openvex', { role: 'compared' })]);
    expect((await repository.check('--base', 'none')).errors).toEqual(['analyzer']);
    const { status, report } = await repository.bench('--analyzer', 'good');
    expect([status, report.metrics.head.f1]).toEqual([0, 1]);
  });

  test.each([
    ['bad', 0],
    ['good', 1],
  ])('a known failure that names %s gives the audit the exit code %i', async (analyzer, expected) => {
    const repository = scannedDataset(samples, [
      replaying('bad', 'openvex'),
      replaying('good', 'openvex', { role: 'compared' }),
    ]);
    await repository.cli('accept', '--base', 'none', '--reason', 'It sees no dead code');
    repository.edit(
      `${DATASET}/known-failures.json`,
      ({ knownFailures: [entry] }) => (entry.analyzer = analyzer),
    );
    expect((await repository.check('--base', 'none')).status).toEqual(expected);
  });

  test('a change may not add a second of one name', async () => {
    const good = replaying('good', 'openvex');
    const repository = scannedDataset(samples, [good]).write(ANALYZERS, {
      analyzers: [good, { ...good, role: 'compared' }],
    });
    const { status, report } = await repository.check();
    expect([status, report.problems[0]]).toMatchObject([
      1,
      { file: ANALYZERS, message: expect.stringContaining('"good"') },
    ]);
  });

  test('one that an earlier one leaves no sample is a warning', async () => {
    const { status, report } = await scannedDataset(samples, [
      replaying('good', 'openvex'),
      replaying('bad', 'openvex'),
    ]).bench();
    expect([status, report.problems]).toMatchObject([
      0,
      [{ severity: 'warning', file: ANALYZERS, message: expect.stringContaining('"bad"') }],
    ]);
  });
});

test('bench --samples counts only the samples that it analyzed', async () => {
  const samples = Object.fromEntries(['a', 'b', 'c'].map((name) => [name, scannedSample(name, {})]));
  const { stdout } = await scannedDataset(samples, []).bench('--samples', folderOf('a'), folderOf('b'));
  expect(stdout).toContain('2 samples audited');
});
