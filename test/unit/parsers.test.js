import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { validateSample } from '../../src/dataset/validate.ts';
import { readToolOutput } from '../../src/formats/index.ts';
import { coveredFunctions, readV8Scripts } from '../../src/formats/coverage/v8.ts';
import {
  parseEntries,
  parseLineMap,
  parseObjectSize,
  parseParents,
  splitRecords,
} from '../../src/git/output.ts';
import { countKeys, measureShape } from '../../src/json/shape.ts';
import { CannotRun } from '../../src/model/problem.ts';
import { mutationsOf } from '../support/mutation.js';
import { mustRun, run, scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { CALLS, facts, graph, sample } from '../support/samples.js';

const JELLY = join(import.meta.dirname, '../fixtures/jelly');
const read = (format, text) => readToolOutput(format, 'file', Buffer.from(text), 'x');
const callsOf = ({ value }) => value.graph.edges.map(({ from, to }) => `${from.slice(6)}>${to.slice(6)}`);

function expectResultOrProblem({ value, problems }) {
  expect(value !== undefined || problems.length > 0).toBe(true);
  for (const problem of problems)
    expect(problem).toMatchObject({
      line: expect.any(Number),
      message: expect.stringMatching(/\S/),
      fix: expect.stringMatching(/\S/),
    });
}

describe('digraph', () => {
  test('reads bare and quoted words, Go escapes, and each edge once', () => {
    const text =
      '\ufeffa b c\r\n\r\n"a" "b"\n"f[struct{x \\"t\\"}]"\t"\\u00e9\\xc3\\xa9\\303\\251\\\\"\nalone\n';
    expect(callsOf(read('digraph', text))).toEqual(['a>b', 'a>c', 'f[struct{x "t"}]>ééé\\']);
    expect(read('digraph', text).value.graph.nodes.at(-1).id).toBe('sym:x:alone');
  });

  test.each([
    '"a" "b',
    '"a""b"',
    '"a" "\\q"',
    '{"nodes": []}',
    'digraph callgraph {',
    'main\t--static-5:2-->\tf',
    '<<<<<<< HEAD',
  ])('refuses %s', (line) => {
    expect(read('digraph', `a b\n${line}\n`).problems).toMatchObject([{ line: 2 }]);
  });
});

test('PyCG may call a node that it does not declare', () => {
  const parsed = read('pycg', '{"main": ["<builtin>.map"], "__proto__": ["main"]}');
  expect([callsOf(parsed), parsed.value.graph.roots]).toEqual([
    ['main><builtin>.map', '__proto__>main'],
    [
      { id: 'sym:x:__proto__', phase: 'init' },
      { id: 'sym:x:main', phase: 'runtime' },
    ],
  ]);
});

test("Jelly's functions may be a list, and the node that spans an entry file is a root", () => {
  const parsed = read(
    'jelly',
    JSON.stringify({
      entries: ['src\\a.js'],
      files: ['src\\a.js'],
      functions: ['0:1:1:1:9', '0:1:1:3:1'],
      fun2fun: [[1, 0]],
    }),
  );
  expect([callsOf(parsed), parsed.value.graph.roots[0].id]).toEqual([
    ['src/a.js:1:1:3:1>src/a.js:1:1:1:9'],
    'sym:x:src/a.js:1:1:3:1',
  ]);
});

describe('fuzzing gives a result or a problem', () => {
  test.each([
    ['digraph', '"main" "(*T).f" "a\\"b"\nx y\n'],
    ['jelly', readFileSync(join(JELLY, 'jelly.json'))],
    ['pycg', '{"main": ["main.f"], "main.f": []}'],
    ['richgraph', JSON.stringify(graph(CALLS))],
    ['result', '{"targets": [{"symbolId": "a", "reachable": true, "path": ["b"]}], "gates": []}'],
  ])('in %s', (format, seed) => {
    fc.assert(
      fc.property(mutationsOf(seed), (bytes) => expectResultOrProblem(read(format, bytes))),
      { numRuns: 1000 },
    );
  });

  test('in V8 coverage and its source', () => {
    const folder = scratch();
    mustRun(process.execPath, ['app.js'], { cwd: JELLY, env: { NODE_V8_COVERAGE: folder } });
    const script = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8')).result.find(
      ({ url }) => url.endsWith('/app.js'),
    );
    const text = readFileSync(join(JELLY, 'app.js'), 'utf8');
    const cover = (bytes) => {
      const scripts = readV8Scripts({ file: 'file', text: bytes.toString() });
      for (const parsed of [
        scripts,
        ...(scripts.value ?? []).map((each) => coveredFunctions(each, { file: 'app.js', text })),
      ])
        expectResultOrProblem(parsed);
    };
    fc.assert(fc.property(mutationsOf(JSON.stringify({ result: [script] })), cover), { numRuns: 1000 });
    const sameLength = (bytes) => bytes.toString().padEnd(text.length).slice(0, text.length);
    fc.assert(
      fc.property(mutationsOf(text), (bytes) =>
        expectResultOrProblem(coveredFunctions(script, { file: 'app.js', text: sameLength(bytes) })),
      ),
    );
  });

  const files = sample('a', { 'runtime-facts.ndjson': facts({ vuln: 1 }), manifest: { artifacts: [] } });
  const bytesOf = (content) => Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  const validate = (name, bytes) => {
    const data = new Map(
      Object.entries(files).map(([each, content]) => [each, each === name ? bytes : bytesOf(content)]),
    );
    const { labelled, problems } = validateSample({
      path: 'a',
      data,
      digests: new Map(),
      unreadable: new Set(),
      signatures: [],
    });
    expectResultOrProblem({ value: labelled, problems });
  };

  test.each(Object.keys(files))('in the bytes of %s', (name) => {
    fc.assert(
      fc.property(mutationsOf(bytesOf(files[name])), (bytes) => validate(name, bytes)),
      { numRuns: 500 },
    );
  });

  test.each(['manifest.json', 'ground-truth.json', 'richgraph-v1.json'])(
    'with any value in any place of %s',
    (name) => {
      const placesIn = (value) =>
        Object.entries(value).flatMap(([key, each]) => [
          [key],
          ...(typeof each === 'object' ? placesIn(each).map((below) => [key, ...below]) : []),
        ]);
      for (const place of placesIn(files[name])) {
        for (const value of [undefined, null, 0, '', 'text', true, [], [null], [[]], {}, [{}]]) {
          const copy = structuredClone(files[name]);
          place.slice(0, -1).reduce((holder, key) => holder[key], copy)[place.at(-1)] = value;
          validate(name, bytesOf(copy));
        }
      }
    },
  );
});

test('the keys counted in JSON text are those of its value', () => {
  fc.assert(
    fc.property(
      fc.json({ stringUnit: fc.constantFrom(...'"\\:{[,a') }),
      (text) => measureShape(text).keys === countKeys(JSON.parse(text)),
    ),
  );
});

describe("git's output", () => {
  const name = process.platform === 'win32' ? 'a é [1]' : 'a\té\n"[1]';
  const repository = Repository.create().write(name, 'abc');
  const first = repository.commit();
  repository.commit(`Subject\n\nparent ${'f'.repeat(40)}`);
  const output = (...args) => run('git', args, { cwd: repository.root, input: `HEAD:a\n` }).stdout;
  const blob = 'f2ba8f84ab5c1bce84a7b441cb1959cfc7093b7f';

  test('is read from real git', () => {
    for (const listing of [output('ls-tree', '-r', '-z', 'HEAD'), output('ls-files', '-s', '-z')]) {
      expect(parseEntries(listing)).toEqual([{ path: name, kind: 'file', id: blob }]);
    }
    expect(parseParents(output('cat-file', '-p', 'HEAD'))).toEqual([first]);
    expect(() => parseObjectSize(output('cat-file', '--batch').trim())).toThrow(CannotRun);
  });

  test.each([
    [parseEntries, output('ls-tree', '-r', '-z', 'HEAD')],
    [splitRecords, 'a\0b\0'],
    [parseObjectSize, `${blob} blob 3`],
    [parseParents, output('cat-file', '-p', 'HEAD')],
    [(text) => parseLineMap(text)(5), '@@ -1,2 +1 @@\n-a\n@@ -4,0 +4,3 @@\n'],
  ])('when fuzzed gives a result or "could not run" (%#)', (parse, seed) => {
    const attempt = (bytes) => {
      try {
        return parse(bytes.toString()) !== undefined;
      } catch (thrown) {
        return thrown instanceof CannotRun;
      }
    };
    fc.assert(fc.property(mutationsOf(seed), attempt), { numRuns: 500 });
  });

  test('maps each line that a diff keeps to its new place', () => {
    const lines = fc.subarray(Array.from({ length: 12 }, (_, index) => `line ${index}\n`));
    fc.assert(
      fc.property(lines, lines, (before, after) => {
        repository.write('before', before.join('')).write('after', after.join(''));
        const map = parseLineMap(output('diff', '--no-index', '-U0', 'before', 'after'));
        return before.every((line, index) => !after.includes(line) || after[map(index + 1) - 1] === line);
      }),
      { numRuns: 60 },
    );
  });
});
