import { readFileSync } from 'node:fs';
import { join } from 'node:path';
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

  test('can come from another folder, but not from other sources', async () => {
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
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('not the one that ran'),
    });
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
