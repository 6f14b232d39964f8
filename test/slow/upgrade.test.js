// Needs Jelly on the PATH, and installs two versions of lodash with npm.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { key } from '../support/keys.js';
import { mustRun } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { BOTH } from '../support/samples.js';

const SAMPLE = 'datasets/reachability/samples/node/greeting';
const APP =
  "const template = require('lodash/template');\nconsole.log(template('Hello, <%= who %>')({ who: 'you' }));\n";

/** Installs, analyzes and runs the program, and gives the flags that name the results. */
function evidenceFor(version) {
  const app = new Repository().write('package.json', {}).write('app.js', APP);
  const cwd = app.root;
  execFileSync('npm', ['install', '--silent', '--ignore-scripts', '--no-audit', `lodash@${version}`], {
    cwd,
  });
  mustRun('jelly', ['-b', '.', '-j', 'jelly.json', 'app.js'], { cwd });
  mustRun(process.execPath, ['app.js'], { cwd, env: { NODE_V8_COVERAGE: 'coverage' } });
  const lines = app.text('node_modules/lodash/template.js').split('\n');
  const flags = {
    format: 'jelly',
    graph: app.path('jelly.json'),
    coverage: app.path('coverage'),
    root: cwd,
    artifact: app.path('app.js'),
    purl: `pkg:npm/lodash@${version}`,
  };
  return {
    flags: Object.entries(flags).flatMap(([name, value]) => [`--${name}`, value]),
    line: lines.findIndex((line) => line.startsWith('function template(')) + 1,
  };
}

test('after an upgrade of lodash, update keeps the label on template, and two signatures clear the check', () => {
  const repository = Repository.create();
  const succeeds = (...args) => {
    const { status, output } = repository.bundle(...args);
    expect(status, output).toBe(0);
  };
  const label = () => repository.json(`${SAMPLE}/ground-truth.json`).targets[0];
  const [before, after] = ['4.17.20', '4.17.21'].map(evidenceFor);
  expect(after.line).not.toBe(before.line);

  succeeds('init', ...BOTH.map((name) => `${name}=${key(name).file}.pub`));
  succeeds('new', 'greeting', ...before.flags, '--target', 'template', '--vuln', 'CVE-2021-23337');
  expect(label().symbolId).toContain(`lodash/template.js:${before.line}:`);
  repository.write('.git/answers.json', {
    targets: [{ symbolId: label().symbolId, reachable: true, reasoning: 'app.js calls it.' }],
  });
  for (const name of BOTH)
    succeeds('label', SAMPLE, '--answers', '.git/answers.json', '--key', key(name).file);
  repository.commit();

  repository.branch();
  succeeds('update', SAMPLE, ...after.flags);
  expect(label()).toMatchObject({
    symbolId: expect.stringContaining(`lodash/template.js:${after.line}:`),
    display: `template (node_modules/lodash/template.js:${after.line})`,
    purl: 'pkg:npm/lodash@4.17.21',
    expected: { latticeState: 'CR' },
  });
  for (const name of BOTH) {
    expect(repository.bundle('check', '--base', 'main').stdout).toContain('signatures-missing');
    succeeds('sign', '--changed', '--key', key(name).file);
  }
  succeeds('check', '--base', 'main');
});
