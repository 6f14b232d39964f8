// Needs Go's callgraph and Jelly on the PATH. .ci/run installs both.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ANALYZERS } from '../support/external.js';
import { GitHub } from '../support/github.js';
import { ROOT, scratch } from '../support/processes.js';
import { runPullRequest } from '../support/runner.js';
import { gate, sample, signedDataset, target } from '../support/samples.js';

const goSource = (name) =>
  readFileSync(join(ROOT, 'examples/dataset/samples/go/address-filter/artifacts', name));
const go = {
  format: 'digraph',
  language: 'go',
  files: { 'artifacts/main.go': goSource('main.go'), 'artifacts/go.mod': goSource('go.mod') },
  ids: ['example.com/filter.main', '(net/netip.Addr).IsMulticast', '(net/netip.Addr).IsLoopback'],
  commands: ['vta', 'static'].map(
    (algorithm) =>
      `cd "$REACH_SAMPLE_DIR/artifacts" && callgraph -algo=${algorithm} -format=digraph . > "$REACH_OUTPUT"`,
  ),
  missing: '"example.com/filter.mayDial" to "(example.com/filter.noLoopback).refuses"',
};
const jelly = {
  format: 'jelly',
  language: 'node',
  files: {
    'artifacts/app.js': 'function kept() {}\nfunction lost() {}\nkept();\n[1].forEach(lost);\n',
    'artifacts/package.json': '{}',
  },
  ids: ['app.js:1:1:5:1', 'app.js:1:1:1:19', 'app.js:2:1:2:19'],
  commands: ['', '--no-natives'].map(
    (flag) => `cd "$REACH_SAMPLE_DIR/artifacts" && jelly ${flag} -b . -j "$REACH_OUTPUT" app.js`,
  ),
  missing: '"app.js:1:1:5:1" to "app.js:2:1:2:19"',
};

test.each([go, jelly])(
  'a weaker setting of the real $format tool fails, and after accept only the threshold does',
  async (tool) => {
    const [entry, ...targets] = tool.ids.map((name) => `sym:${tool.language}:${name}`);
    const truth = {
      entryPoints: [{ symbolId: entry }],
      targets: targets.map((id) => target(id, 'SR')),
      expectedGateDecisions: targets.map((id) => gate(id, 'block')),
    };
    const [precise, weak] = tool.commands.map((command) => ({
      analyzers: [{ name: 'real', format: tool.format, command }],
    }));
    const files = sample('a', {
      manifest: { language: tool.language },
      truth,
      'richgraph-v1.json': undefined,
      ...tool.files,
    });
    const repository = signedDataset({ a: files }, { [ANALYZERS]: precise })
      .branch()
      .write(ANALYZERS, weak);
    const github = await GitHub.start();
    onTestFinished(() => github.stop());
    const cache = scratch();
    const options = { inputs: { 'cache-dir': cache }, env: { GOPROXY: 'off' } };

    const { report, errors } = await runPullRequest(repository, github, options);
    expect(errors).toEqual(['false-allow', 'target-mismatch', 'threshold']);
    // One of two reachable targets is lost.
    expect(report.metrics.delta).toMatchObject({
      precision: 0,
      recall: -0.5,
      f1: 2 / 3 - 1,
      gateAccuracy: -0.5,
      falseAllow: 0.5,
    });
    expect(report.problems[0].message).toContain(`no call from ${tool.missing}`);

    await repository.cli(
      'accept',
      '--base',
      'main',
      '--cache-dir',
      cache,
      '--reason',
      'Faster, at a known cost',
    );
    expect((await runPullRequest(repository, github, options)).errors).toEqual(['threshold']);
    Object.assign(options.inputs, { 'threshold-f1': '0.6', 'threshold-gate-accuracy': '0.5' });
    expect((await runPullRequest(repository, github, options)).status).toBe(0);
    expect(github.comments[0].body).toContain('accepts 2 wrong answers');
  },
);
