// Needs go and its callgraph on the PATH.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { GitHub } from '../support/github.js';
import { mustRun } from '../support/processes.js';
import { runPullRequest } from '../support/runner.js';
import { gate, target } from '../support/samples.js';
import { analyzedBy, analyzersFile, graphless } from '../support/shell-analyzer.js';

const PROGRAM = join(import.meta.dirname, '../fixtures/greeter');
const EXECUTE = 'sym:go:(*html/template.Template).Execute';
const env = { GOPROXY: 'off' };

const callgraph = (algorithm) => ({
  format: 'digraph',
  command: `cd "$REACH_SAMPLE_DIR/artifacts" && callgraph -algo=${algorithm} -format=digraph . > "$REACH_OUTPUT"`,
});

test('a change from rta to vta fails, and the comment names the call that is lost', async () => {
  // Only Execute can have made this page.
  expect(mustRun('go', ['run', '.'], { cwd: PROGRAM, env })).toBe('<p>Hello, world</p>');
  const greeter = graphless('greeter', {
    truth: {
      entryPoints: ['main', 'init'].map((name) => ({ symbolId: `sym:go:example.com/greeter.${name}` })),
      targets: [target(EXECUTE, 'SR')],
      expectedGateDecisions: [gate(EXECUTE, 'block')],
    },
    'artifacts/main.go': readFileSync(join(PROGRAM, 'main.go')),
    'artifacts/go.mod': readFileSync(join(PROGRAM, 'go.mod')),
  });
  const repository = analyzedBy(callgraph('rta'), {}, { greeter }).writeAll(
    '.',
    analyzersFile(callgraph('vta')),
  );
  const github = await GitHub.start();
  onTestFinished(() => github.stop());

  const { status, errors, report } = await runPullRequest(repository, github, { env });
  expect([status, errors]).toEqual([1, ['false-allow', 'target-mismatch', 'threshold']]);
  expect([report.metrics.base.recall, report.metrics.head.recall]).toEqual([1, 0]);
  const text = github.comments[0].body.replace(/<\/?(code|wbr)>|`/g, '');
  expect(text).toContain('no call from (net/http.HandlerFunc).ServeHTTP to example.com/greeter.greet');
});
