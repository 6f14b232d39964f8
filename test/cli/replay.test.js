import { existsSync, readdirSync, readlinkSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/model/limits.ts';
import { cli, run, scratch } from '../support/processes.js';
import { datasetOf, programSample } from '../support/programs.js';
import { DATASET, Repository } from '../support/repository.js';

const USED = 'sym:node:node_modules/lib/index.js:1:16:1:30';
const UNUSED = 'sym:node:node_modules/lib/index.js:2:18:2:32';
const UNLOADED = 'sym:node:node_modules/lib/extra.js:1:18:1:32';
const FILES = {
  'app.js': "require('lib').used();\n",
  'lib/package.json': { name: 'lib', version: '1.0.0' },
  'lib/index.js': 'exports.used = function () {};\nexports.unused = function () {};\n',
  'lib/extra.js': 'module.exports = function () {};\n',
};
const INSTALL = 'mkdir node_modules && cp -R lib node_modules/';

function app({ name = 'a', program, ...more } = {}) {
  return programSample(name, {
    files: FILES,
    program: { entry: 'app.js', prepare: INSTALL, runs: ['node app.js'], ...program },
    entry: 'sym:node:app.js:1:1:2:1',
    targets: { [USED]: true, [UNUSED]: false, [UNLOADED]: false },
    purl: 'pkg:npm/lib@1.0.0',
    ...more,
  });
}

const isRunning = (pid) => /^[^Z]/.test(run('ps', ['-o', 'stat=', '-p', pid]).stdout);

async function replay(samples, args = [], env = {}) {
  const temporary = scratch();
  const { root } = datasetOf(samples);
  const result = await cli(['replay', ...args], { cwd: root, env: { TMPDIR: temporary, ...env } });
  expect(readdirSync(temporary, { recursive: true }).join()).not.toMatch(/program|coverage/);
  return result;
}

test('a sample whose run gives its facts passes, and --keep leaves the program as it was before the run', async () => {
  const kept = new Repository();
  const program = {
    prepare: `${INSTALL} && ln -s "$PWD/lib/index.js" absolute && ln -s ../app.js lib/relative`,
    runs: ['node lib/relative && echo changed > absolute'],
  };
  const { status, output } = await replay({ a: app({ program }) }, ['--keep', kept.root]);
  expect({ status, output }).toMatchObject({
    status: 0,
    output: expect.stringContaining('1 of 3 targets ran'),
  });
  expect(kept.text('samples/node/a/lib/index.js')).toBe(FILES['lib/index.js']);
  expect(existsSync(kept.path('samples/node/a/node_modules/lib/extra.js'))).toBe(true);
  expect(readlinkSync(kept.path('samples/node/a/absolute'))).toBe('lib/index.js');

  expect(await replay({ a: app() }, ['--keep', kept.root])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not empty'),
  });
});

test.each([
  ['a claimed hit that no run gives', { targets: { [UNUSED]: true } }, ['but no run reaches it', 'update']],
  ['a hit that the facts deny', { targets: { [USED]: false } }, ['the runtime facts do not say so']],
  ['a made-up target', { targets: { [`${UNUSED}1`]: false } }, ['is not in the prepared program']],
  ['another version of the package', { purl: 'pkg:npm/lib@0.9.0' }, ['has "pkg:npm/lib@1.0.0"']],
  ['a prepare that fails', { program: { prepare: 'echo why >&2; exit 3' } }, ['exited with code 3', '| why']],
  ['a run that fails', { program: { runs: ['echo why; exit 4'] } }, ['exited with code 4', '| why']],
  [
    'a run with no coverage',
    { program: { runs: ['node app.js', 'echo why'] } },
    ['left no coverage', '| why'],
  ],
  ['a run of no file of the program', { program: { runs: ['node -e 0'] } }, ['left no coverage']],
  ...[
    ['never loads the entry', "require('lib').used();\n"],
    ['only imports the entry', "require('./app.js');\n"],
    ['imports the entry as an ES module', "import './app.js';\n", 'other.mjs'],
  ].map(([kind, source, file = 'other.js']) => [
    `a second run that ${kind}`,
    { files: { ...FILES, [file]: source }, program: { runs: ['node app.js', `node ${file}`] } },
    [`The run "node ${file}" does not start at the entry`],
  ]),
  [
    'a link out of the folder',
    { program: { prepare: 'ln -s ../outside link' } },
    ['"link" leads to "../outside"'],
  ],
  [
    'a file that was not run as it is',
    { program: { runs: ['node app.js && echo >> node_modules/lib/index.js'] } },
    ['does not say whether', 'its length differs'],
  ],
  [
    'a target in a file that is read and evaluated',
    {
      files: {
        ...FILES,
        'app.js':
          "new Function('exports', require('fs').readFileSync('node_modules/lib/index.js') + 'exports.used()')({});\n",
      },
      targets: { [USED]: false },
    },
    ['does not say whether', 'evaluate its text'],
  ],
])('%s is a program error', async (_, change, words) => {
  const { status, stdout } = await replay({ a: app(change) });
  expect(status).toBe(1);
  for (const word of ['program', `${DATASET}/samples/node/a/manifest.json`, 'Fix:', ...words])
    expect(stdout).toContain(word);
});

test('a run may start the entry from another process, and the entry may start others', async () => {
  const starts = (file) => `require('child_process').execFileSync('node', ['${file}']);\n`;
  const files = {
    ...FILES,
    'start.js': starts('app.js'),
    'app.js': starts('child.js'),
    'child.js': FILES['app.js'],
  };
  expect(await replay({ a: app({ files, program: { runs: ['node start.js'] } }) })).toMatchObject({
    status: 0,
    output: expect.stringContaining('1 of 3 targets ran'),
  });
});

// The limit is set in this process, which a built CLI would not see.
test.skipIf(process.env.REACH_TEST_BUNDLE)('a run that hangs is ended, with what it started', async () => {
  const { programSeconds } = LIMITS;
  onTestFinished(() => Object.assign(LIMITS, { programSeconds }));
  LIMITS.programSeconds = 0.5;
  const notes = new Repository();
  const program = {
    prepare: undefined,
    runs: [`echo waiting; sleep 60 & echo $! > ${notes.path('pid')}; wait`],
  };
  const targets = { 'sym:node:lib/index.js:1:16:1:30': true };
  const { status, stdout } = await replay({ a: app({ program, targets }) });
  expect({ status, stdout }).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/timed out[^]*waiting/),
  });
  await expect.poll(() => isRunning(notes.text('pid').trim()), { timeout: 10_000 }).toBe(false);
});

test('samples with one program share one prepare, which gets no token and no way to the checkout', async () => {
  const notes = new Repository();
  const program = { prepare: `${INSTALL} && env >> ${notes.path('env')}`, runs: undefined };
  const env = {
    GITHUB_TOKEN: 'secret-value',
    GITHUB_WORKSPACE: '/checkout',
    INIT_CWD: '/checkout',
    npm_config_local_prefix: '/checkout',
    PATH: `/checkout/node_modules/.bin:${process.env.PATH}`,
    KEPT: 'yes',
  };
  const targets = { [USED]: false };
  const result = await replay(
    { a: app({ program, targets }), b: app({ name: 'b', program, targets }) },
    ['--jobs', '1'],
    env,
  );
  expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining('Replayed 2 samples') });
  expect(notes.text('env').match(/^KEPT=yes/gm)).toHaveLength(1);
  expect(notes.text('env')).not.toMatch(/secret-value|\/checkout/);
});

test('a draft is replayed, and what is printed does not depend on a label', async () => {
  const draft = app();
  for (const each of draft['ground-truth.json'].targets) each.expected = { reachable: 'TODO' };
  const [open, labelled] = [await replay({ a: draft }), await replay({ a: app() })];
  expect(open).toMatchObject({ status: 0, output: labelled.output });
});

test('a function that fills its file does not run by being loaded', async () => {
  const files = { ...FILES, 'app.js': "require('./f');\n", 'f.js': 'function dead(){}' };
  const targets = { 'sym:node:f.js:1:1:1:18': false, 'sym:node:f.js:1:1:1:18:module': true };
  expect(await replay({ a: app({ files, targets }) })).toMatchObject({ status: 0 });
});

test('an invalid sample is not passed over', async () => {
  const { status, stdout } = await replay({ a: { ...app(), 'ground-truth.json': '{' } });
  expect({ status, stdout }).toMatchObject({ status: 1, stdout: expect.stringContaining('validate') });
});
