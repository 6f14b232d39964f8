// Each ready-made analyzer for real. Needs Node 22, npm with its registry, osv-scanner, and Go with callgraph.
import { readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ANALYZERS } from '../support/external.js';
import { GitHub } from '../support/github.js';
import { goSample, PROGRAMS } from '../support/go-corpus.js';
import { CLI, madeOnce, run, scratch, start } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { runPullRequest } from '../support/runner.js';
import { folderOf, signedDataset, target } from '../support/samples.js';
import { graphless, setExecutable } from '../support/shell-analyzer.js';

const toolCache = () => madeOnce('tool cache', scratch);
const environment = (more) => ({
  PATH: [process.env.REACH_TEST_GO, process.env.PATH].filter(Boolean).join(delimiter),
  // The way to the registry.
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => /^NODE_EXTRA_CA_CERTS$|_PROXY$/i.test(name)),
  ),
  XDG_CACHE_HOME: toolCache(),
  GOPROXY: 'off',
  ...more,
});

/** The report of one entry, with each sample's own answers by the sample's name. */
async function bench(use, samples, env) {
  const repository = new Repository().write(ANALYZERS, { analyzers: [{ use }] });
  for (const [name, files] of Object.entries(samples)) repository.writeAll(folderOf(name), files);
  const args = [CLI, 'bench', '--output', 'report.json'];
  await start(process.execPath, args, { cwd: repository.root, env: environment(env) }).ended;
  const report = repository.json('report.json');
  const answers = report.samples.map(({ sampleId, targets }) => [
    sampleId.split(':')[2],
    targets.map(({ actual }) => actual.reachable),
  ]);
  const failures = report.problems.filter(
    ({ code, severity }) => code === 'analyzer' && severity === 'error',
  );
  return {
    answers: Object.fromEntries(answers),
    failures: failures.map(({ message, fix }) => `${message} ${fix}`),
    report,
  };
}

const moved = (files, from, to) =>
  Object.fromEntries(Object.entries(files).map(([name, each]) => [name.replace(from, to), each]));

describe('on Node', () => {
  const LIBRARY = [
    'exports.direct = function () {}; exports.dead = function () {};',
    'class Parser {',
    '  constructor() {}',
    '  static read() {}',
    '}',
    'exports.Parser = Parser;',
    "exports['by' + 'Key'.trim()] = function () {};",
    '',
  ].join('\n');
  const ENTRY = [
    '#!/usr/bin/env node',
    "const lib = require('lib');",
    'lib.direct(); new lib.Parser(); lib.Parser.read();',
    'lib.byKey();',
    '',
  ].join('\n');
  const TARGETS = {
    'lib/index.js:1:18:1:32': 'SR',
    'lib/index.js:1:49:1:63': 'SU',
    'lib/index.js:2:1:5:2': 'SR',
    'lib/index.js:4:10:4:19': 'SR',
    'lib/index.js:7:32:7:46': 'SR',
    'unloaded/index.js:1:1:1:18': 'SU',
  };
  const nodeSample = (name, program) =>
    graphless(name, {
      manifest: { language: 'node', program },
      truth: {
        entryPoints: [{ symbolId: 'sym:node:node_modules/tool/bin/tool:1:1:5:1' }],
        targets: Object.entries(TARGETS).map(([id, state]) => target(`sym:node:node_modules/${id}`, state)),
        expectedGateDecisions: [],
      },
      'artifacts/package.json': { dependencies: { tool: '1.0.0' } },
      'artifacts/package-lock.json': {
        lockfileVersion: 3,
        packages: { 'node_modules/lib': { version: '1.0.0' } },
      },
      'artifacts/packages/tool/package.json': { name: 'tool', version: '1.0.0' },
      'artifacts/packages/tool/bin/tool': ENTRY,
      'artifacts/packages/lib/package.json': { name: 'lib', version: '1.0.0' },
      'artifacts/packages/lib/index.js': LIBRARY,
      'artifacts/packages/unloaded/index.js': 'function run() {}\nrun();\n',
      'advisories/VULN-1.json': {
        id: 'VULN-1',
        modified: '2026-01-01T00:00:00Z',
        affected: [{ package: { ecosystem: 'npm', name: 'lib' }, versions: ['1.0.0'] }],
      },
    });
  const prepared = nodeSample('prepared', { prepare: 'mv packages node_modules' });
  const older = moved(
    moved(nodeSample('older'), '/packages/', '/node_modules/'),
    'artifacts/',
    'artifacts/app/',
  );

  test('jelly and jelly-approx install once though they start at once, and only the second follows a computed name', async () => {
    const [plain, approx] = await Promise.all([
      bench('jelly', {
        prepared,
        older,
        bare: moved(nodeSample('bare'), '/packages/tool', '/node_modules/tool'),
      }),
      bench('jelly-approx', { prepared }),
    ]);
    const found = [true, false, true, true, false, false];
    expect(plain.answers).toEqual({ prepared: found, older: found, bare: [] });
    expect(plain.failures).toEqual([
      expect.stringMatching(/"node_modules\/lib\/index.js" is not there.*program.prepare/),
    ]);
    expect([approx.failures, approx.answers]).toEqual([[], { prepared: found.with(4, true) }]);
    expect(readdirSync(join(toolCache(), 'reach-groundtruth/jelly-0.13.0'))).toEqual(['node_modules']);
    expect(JSON.stringify(plain.report)).toContain('@cs-au-dk/jelly 0.13.0');
  });

  test('js-callgraph reads every file, and fails where it cannot read the entry', async () => {
    const modern = {
      ...nodeSample('modern', { prepare: 'mv packages node_modules' }),
      'artifacts/packages/tool/bin/tool': `${ENTRY.trim()}a?.b;\n`,
    };
    const { answers, failures } = await bench('js-callgraph', { prepared, modern });
    expect(answers).toEqual({ prepared: [true, false, true, true, false, false], modern: [] });
    expect(failures).toEqual([expect.stringContaining('lacks the entry point')]);
  });

  test('osv-scanner gives no verdict', async () => {
    const { answers, failures } = await bench('osv-scanner', { prepared });
    expect([failures, answers.prepared]).toEqual([[], Array(6).fill(null)]);
  });

  test.each([
    [
      'jelly',
      'node',
      'if [ "$1" = -p ]; then echo 20; else echo v20.1.0; fi',
      /needs Node 22 or later.*v20.1.0/,
    ],
    ['osv-scanner', 'osv-scanner', 'echo osv-scanner version: 2.5.0', /supports osv-scanner 2.2.*go install/],
  ])('%s says what it needs of %s', async (use, program, script, message) => {
    const bin = setExecutable(new Repository().write(program, `#!/bin/sh\n${script}\n`), program, true);
    const { failures } = await bench(use, { prepared }, { PATH: bin.root + delimiter + process.env.PATH });
    expect(failures).toEqual([expect.stringMatching(message)]);
  });
});

describe('on Go', () => {
  const samples = Object.fromEntries(
    Object.entries(PROGRAMS).map(([name, program]) => [name, goSample(name, program)]),
  );
  const truth = Object.fromEntries(Object.entries(PROGRAMS).map(([name, { runs }]) => [name, runs]));

  test.each(Object.keys(PROGRAMS))('running %s calls what its labels say', (name) => {
    const cwd = new Repository().writeAll('.', samples[name]).path('artifacts');
    const { status, stderr } = run('go', ['run', '.'], { cwd, env: environment() });
    expect(status, stderr).toBe(0);
    expect(['Parse', 'Reader.Open'].map((symbol) => stderr.split('\n').includes(symbol))).toEqual(
      truth[name],
    );
  });

  test.each([
    ['go-cha', { 'other-type': [false, true], stored: [false, true], reflected: [true, false] }],
    ['go-rta', { stored: [false, true] }],
    ['go-vta', { reflected: [false, false] }],
    ['osv-scanner', { reflected: [false, false] }],
  ])('%s is wrong only where its algorithm is', async (use, wrong) => {
    const direct = moved(samples.direct, 'artifacts/', 'artifacts/app/');
    const { answers, failures } = await bench(use, { ...samples, direct });
    expect([failures, answers]).toEqual([[], { ...truth, ...wrong }]);
  });

  test('through the action, a change from go-rta to go-vta fails and names the missed function', async () => {
    const using = (use) => ({ analyzers: [{ use, name: 'ours' }] });
    const repository = signedDataset({ reflected: samples.reflected }, { [ANALYZERS]: using('go-rta') });
    const github = await GitHub.start();
    onTestFinished(() => github.stop());
    repository.branch().write(ANALYZERS, using('go-vta'));
    const { status, report } = await runPullRequest(repository, github, { env: environment() });
    expect([status, report.metrics.delta.f1]).toEqual([1, -1]);
    expect(github.comments[0].body).toContain('(*example.com/lib.Reader).Open');
  });

  test.each(['go-rta', 'osv-scanner'])(
    '%s does not call a program that does not compile safe',
    async (use) => {
      const broken = goSample('broken', { ...PROGRAMS.direct, code: 'func main() { lib.Parse(1) }' });
      expect((await bench(use, { broken })).answers.broken).not.toContain(false);
    },
  );
});
