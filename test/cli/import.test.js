import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { cli, mustRun, scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';

const JELLY = join(import.meta.dirname, '../fixtures/jelly');

test('a digraph becomes a graph, with entry points, a package and omitsUnreachable', async () => {
  const flags = ['--entry', 'main', '--entry', 'init', '--omits-unreachable', '--purl', 'pkg:golang/x@1'];
  const importOf = (text) =>
    new Repository()
      .write('calls', text)
      .cli('import', '--format', 'digraph', '--language', 'go', ...flags, 'calls');
  const { stdout, stderr } = await importOf('"main" "g"\n"main" "f"\n"main" "f"\n');
  expect(JSON.parse(stdout)).toEqual({
    schema: 'richgraph-v1',
    omitsUnreachable: true,
    roots: ['main', 'init'].map((name) => ({ id: `sym:go:${name}`, phase: 'runtime' })),
    nodes: ['f', 'g', 'init', 'main'].map((name) => ({ id: `sym:go:${name}`, purl: 'pkg:golang/x@1' })),
    edges: ['f', 'g'].map((name) => ({ from: 'sym:go:main', to: `sym:go:${name}` })),
  });
  expect(stderr).toContain('"init" was not in the graph');
  expect((await importOf('"main" "f"\r\n"main" "g"')).stdout).toBe(stdout);
});

test.each([
  [['--format', 'jelly', 'calls'], 1, 'calls:1'],
  [['--format', 'digraph', 'absent'], 2, 'Check the path'],
  [['--format', 'v8', 'calls'], 2, '--root'],
  [['--format', 'digraph', '--language', 'C++', 'calls'], 2, 'lower-case'],
  [['--format', 'lcov', 'calls'], 1, 'not a line of a tracefile'],
  [['--format', 'digraph', '--coverage', 'calls', 'calls'], 1, 'coverage was expected'],
  [['--format', 'digraph', '--coverage', '.', '--root', '.', 'calls'], 2, 'holds no coverage from V8'],
  [['--format', 'digraph', '--graph', 'calls', 'calls'], 2, 'one file'],
  [['calls'], 2, '--format'],
])('import %j writes nothing and says why', async (args, status, words) => {
  expect(await new Repository().write('calls', 'a b\n').cli('import', ...args)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

test('a graph with a dangling edge is refused with its line', async () => {
  const text = '{"schema": "richgraph-v1", "nodes": [{"id": "a"}],\n"edges": [{"from": "a", "to": "b"}]}';
  expect(
    (await new Repository().write('graph', text).cli('import', '--format', 'richgraph', 'graph')).stderr,
  ).toContain('dangling-edge graph:2');
});

describe('real V8 coverage of a program that real Jelly analyzed', () => {
  const coverage = scratch();
  for (let run = 0; run < 2; run++)
    mustRun(process.execPath, ['app.js'], { cwd: JELLY, env: { NODE_V8_COVERAGE: coverage } });
  const factsOf = (...args) => cli(['import', '--format', 'v8', '--language', 'node', ...args, coverage]);
  const hits = ({ stdout }) =>
    new Map(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
        .map(({ symbolId, hitCount }) => [symbolId, hitCount]),
    );

  test("has a fact under each of Jelly's ids and no other, and lends its names", async () => {
    const { files, functions } = JSON.parse(readFileSync(join(JELLY, 'jelly.json'), 'utf8'));
    const ids = Object.values(functions).map((place) =>
      place.replace(/^\d+/, (index) => `sym:node:${files[index]}`),
    );
    const facts = hits(await factsOf('--root', JELLY));
    expect([...facts.keys()].sort()).toEqual(ids.sort());

    const { nodes } = JSON.parse(
      (
        await cli(['import', '--format', 'jelly', '--coverage', coverage, '--root', '.', 'jelly.json'], {
          cwd: JELLY,
        })
      ).stdout,
    );
    // Counted by reading the program, for two runs.
    expect(Object.fromEntries(nodes.map(({ id, display }) => [display, facts.get(id)]))).toMatchObject({
      'app.js': 2,
      'Shape (app.js:2)': 2,
      'load (app.js:4)': 2,
      'unused (app.js:5)': 0,
      'get area (app.js:6)': 2,
      'größe (app.js:11)': 4,
      'add (app.js:11)': 2,
      '(anonymous) (app.js:11)': 0,
      'never (app.js:12)': 0,
      '(anonymous) (app.js:13)': 0,
      'first (windows.js:1)': 2,
      'idle (module.mjs:1)': 0,
      'busy (module.mjs:2)': 2,
    });
  });

  test('can come from another folder, and says nothing of a file that has changed since', async () => {
    const moved = new Repository(JELLY).copy();
    expect(await factsOf('--root', moved.root)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--recorded-root'),
    });
    expect((await factsOf('--root', moved.root, '--recorded-root', JELLY)).stdout).toBe(
      (await factsOf('--root', JELLY)).stdout,
    );
    moved.write('app.js', `// Edited\n${moved.text('app.js')}`);
    expect(await factsOf('--root', moved.root, '--recorded-root', JELLY)).toMatchObject({
      status: 0,
      stdout: expect.not.stringContaining('app.js'),
      stderr: expect.stringMatching(/warning schema app\.js:1\n.*not the one that ran/),
    });
    moved.remove('windows.js').remove('module.mjs');
    expect(await factsOf('--root', moved.root, '--recorded-root', JELLY)).toMatchObject({
      status: 1,
      stdout: '',
    });
  });

  test.each([
    ['file:///C:/code/app/', 'C:\\code\\app'],
    ['file:///c:/Code/my%20app/', 'C:/code/my app/'],
    ['file://server/share/app/', '\\\\server\\share\\app'],
  ])('can come from %s on Windows', async (url, recordedRoot) => {
    const windows = new Repository();
    for (const name of readdirSync(coverage))
      windows.write(
        name,
        readFileSync(join(coverage, name), 'utf8').replaceAll(`${pathToFileURL(JELLY)}/`, url),
      );
    const imported = await windows.cli(
      'import',
      '--format',
      'v8',
      '--root',
      JELLY,
      '--recorded-root',
      recordedRoot,
      '.',
    );
    expect(hits(imported)).toEqual(hits(await factsOf('--root', JELLY)));
  });

  test("agrees with c8's LCOV of one run, which is matched by file and line", async () => {
    const graph = (await cli(['import', '--format', 'jelly', join(JELLY, 'jelly.json')])).stdout;
    const imported = await new Repository()
      .write('graph.json', graph)
      .cli('import', '--format', 'lcov', '--graph', 'graph.json', join(JELLY, '../c8/lcov.info'));
    const ofTwoRuns = hits(await factsOf('--root', JELLY));
    expect(hits(imported).size).toBe(9);
    for (const [id, count] of hits(imported)) expect([id, 2 * count]).toEqual([id, ofTwoRuns.get(id)]);
    expect(imported.stderr).toBe(
      'Matched 9 of the 12 functions in the coverage to the graph. Left out, since it is not certain which function ran: ' +
        '"app.js:11:add", "app.js:11:größe", "app.js:3:Shape".\n',
    );
  });

  test('drafts a sample whose target is found by name', async () => {
    const repository = new Repository();
    await repository.cli(
      'new',
      'shapes',
      '--graph',
      join(JELLY, 'jelly.json'),
      '--format',
      'jelly',
      '--coverage',
      coverage,
      '--root',
      JELLY,
      '--target',
      'never',
    );
    expect(repository.json('datasets/reachability/samples/node/shapes/ground-truth.json')).toMatchObject({
      targets: [{ symbolId: 'sym:node:app.js:12:1:15:2', display: 'never (app.js:12)' }],
      entryPoints: [{ symbolId: 'sym:node:app.js:1:1:19:1' }],
    });
  });
});

test('V8 coverage adds up after takeCoverage, and skips with a warning what cannot be mapped', async () => {
  const program = new Repository().writeAll('.', {
    'app.js': [
      "const { takeCoverage } = require('node:v8');",
      'function early() {}',
      'function late() { const inner = () => {}; inner(); }',
      'function never() { return () => {}; }',
      "early(); takeCoverage(); early(); late(); require('./odd.js');",
    ].join('\n'),
    'odd.js': [
      "const { prototype } = require('node:module');",
      'const compile = prototype._compile;',
      'prototype._compile = function (text, file) { return compile.call(this, `void 0;${text}`, file); };',
      "require('./hooked.js');",
      // As Node runs TypeScript: with blanks in place of the types.
      "const typed = require.resolve('./typed.mts');",
      "const stripped = require('node:fs').readFileSync(typed, 'utf8').replace(': number', '        ');",
      "require('node:vm').runInThisContext(stripped, { filename: typed });",
      "for (const name of ['[eval1]', 'app.js?node-test-mock=0'])",
      "  require('node:vm').runInThisContext('1', { filename: `${require('node:url').pathToFileURL(__dirname)}/${name}` });",
    ].join('\n'),
    'typed.mts': 'function typed(count: number) {}',
    'hooked.js': 'exports.hooked = function () {};',
  });
  mustRun(process.execPath, ['app.js'], { cwd: program.root, env: { NODE_V8_COVERAGE: 'coverage' } });
  const { status, stdout, stderr } = await program.cli('import', '--format', 'v8', '--root', '.', 'coverage');
  expect(status).toBe(0);
  const inApp = [...stdout.matchAll(/app\.js:(\d+):.*"hitCount":(\d+)/g)].map(
    ([, line, hits]) => `${line}=${hits}`,
  );
  expect(inApp).toEqual(['1=1', '2=2', '3=1', '3=1', '4=0', '4=0']);
  expect(stdout).not.toMatch(/hooked|typed.mts/);
  expect(stderr.match(/(?<=^warning \S+ ).*(?=:1$)/gm).sort()).toEqual([
    '[eval1]',
    'app.js?node-test-mock=0',
    'hooked.js',
    'typed.mts',
  ]);
});

test('an entry point is found by the end of its name, and never by part of a word', async () => {
  const { stdout, stderr } = await new Repository()
    .write('calls', 'x/app.mainLoop x/app.serve\n')
    .cli(
      'import',
      '--format',
      'digraph',
      '--only-reachable',
      '--entry',
      'x/app.main',
      '--entry',
      'serve',
      'calls',
    );
  expect(JSON.parse(stdout)).toMatchObject({
    onlyReachable: true,
    roots: [{ id: 'sym:go:x/app.main' }, { id: 'sym:go:x/app.serve' }],
  });
  expect(stderr).toContain('"x/app.main" was not in the graph');
});

test('a graph of several languages is imported as it stands, and plain DOT needs a language', async () => {
  const graph = { schema: 'richgraph-v1', nodes: [{ id: 'sym:c:f' }, { id: 'sym:node:g' }], edges: [] };
  const files = new Repository().write('graph', graph).write('calls.dot', 'digraph { a -> b }');
  expect(JSON.parse((await files.cli('import', '--format', 'richgraph', 'graph')).stdout)).toEqual(graph);
  expect(await files.cli('import', '--format', 'dot', 'calls.dot')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--language'),
  });
});
