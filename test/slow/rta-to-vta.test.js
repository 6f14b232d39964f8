// Needs go and its callgraph on the PATH. It runs the built action and the built CLI.
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { GitHub } from '../support/github.js';
import { isDecision, offeredCommands } from '../support/offered.js';
import { bundle, mustRun, scratch } from '../support/processes.js';
import { runPullRequest } from '../support/runner.js';
import { gate, target } from '../support/samples.js';
import { analyzedBy, graphless } from '../support/shell-analyzer.js';

const PROGRAM = join(import.meta.dirname, '../fixtures/greeter');
const EXECUTE = 'sym:go:(*html/template.Template).Execute';
const LOST_CALL = 'no call from (net/http.HandlerFunc).ServeHTTP to example.com/greeter.greet';

const greeter = graphless('greeter', {
  truth: {
    entryPoints: ['main', 'init'].map((name) => ({ symbolId: `sym:go:example.com/greeter.${name}` })),
    targets: [target(EXECUTE, 'SR')],
    expectedGateDecisions: [gate(EXECUTE, 'block')],
  },
  'artifacts/main.go': readFileSync(join(PROGRAM, 'main.go')),
  'artifacts/go.mod': readFileSync(join(PROGRAM, 'go.mod')),
});

// Each algorithm takes seconds and the program never changes, so its graph is made once.
const graphs = scratch();
const source = (algorithm) => `#!/bin/sh
cd "$REACH_SAMPLE_DIR/artifacts"
[ -s "${graphs}/${algorithm}" ] || callgraph -algo=${algorithm} -format=digraph . > "${graphs}/${algorithm}"
cp "${graphs}/${algorithm}" "$REACH_OUTPUT"
`;
const build = (into) => `mkdir -p "${into}" && cp scan.sh "${into}/scan" && chmod +x "${into}/scan"`;

async function changeToVta(entry) {
  const files = { 'scan.sh': source('rta'), '.gitignore': 'bin\n' };
  const repository = analyzedBy({ format: 'digraph', ...entry }, files, { greeter }).write(
    'scan.sh',
    source('vta'),
  );
  const bin = scratch();
  const env = { GOPROXY: 'off', PATH: bin + delimiter + process.env.PATH };
  if (!entry.setup) mustRun('sh', ['-c', build(bin)], { cwd: repository.root });
  const github = await GitHub.start();
  onTestFinished(() => github.stop());
  const push = async (inputs) => {
    const run = await runPullRequest(repository, github, { env, inputs, bundle: true });
    const comment = github.comments[0].body;
    return { ...run, comment, text: comment.replace(/<\/?(code|wbr)>|`/g, '').replaceAll('&#42;', '*') };
  };

  const first = await push();
  expect([first.status, first.errors]).toEqual([1, ['false-allow', 'target-mismatch', 'threshold']]);
  expect(first.text).toContain('| F1 | 1.000 | 0.000 | **-1.000**');
  expect(first.text.split('<details>')[0]).toContain('(*html/template.Template).Execute');

  repository.git('update-ref', 'refs/remotes/origin/main', 'main');
  for (const args of offeredCommands(first.comment)) {
    const { status, output } = bundle(args, { cwd: repository.root, env });
    expect(status, output).toBe(0);
  }
  expect(isDecision((await push()).report)).toBe(true);
  expect((await push({ 'threshold-f1': '0', 'threshold-gate-accuracy': '0' })).status).toBe(0);
  return first.text;
}

test('the label is true: only Execute can have made the page', () => {
  expect(mustRun('go', ['run', '.'], { cwd: PROGRAM, env: { GOPROXY: 'off' } })).toBe('<p>Hello, world</p>');
});

test('an analyzer that an earlier step built changes from rta to vta: it fails, and the comment points to setup', async () => {
  expect(await changeToVta({ command: 'scan' })).toMatch(/contradicts that record.* setup/);
});

test('with the build in setup, the comment also names the call that is lost', async () => {
  expect(await changeToVta({ setup: build('bin'), command: 'bin/scan' })).toContain(LOST_CALL);
});
