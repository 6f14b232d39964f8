import { expect, test } from 'vitest';
import { graphOf, importReports } from '../support/readers.js';

// lib.js is one function, with no line end. app.js loads it, and only that function calls leaf.js.
const GRAPH = JSON.stringify({
  entries: ['app.js'],
  files: ['app.js', 'lib.js', 'leaf.js'],
  functions: { 0: '1:1:1:1:40', 1: '0:1:1:2:1', 2: '1:1:1:1:40', 3: '2:1:1:2:1' },
  fun2fun: [
    [1, 2],
    [0, 3],
  ],
});

test('a function that spans its file keeps its id, and is not reached by loading the file', () => {
  expect(graphOf('jelly', GRAPH).calls).toEqual([
    'app.js:1:1:2:1 > lib.js:1:1:1:40:module',
    'lib.js:1:1:1:40 > leaf.js:1:1:2:1',
  ]);
});

test("LCOV's record of that function goes to the function", () => {
  const lcov = 'SF:lib.js\nFN:1,idle\nFNDA:0,idle\nend_of_record\n';
  expect(importReports(lcov, { graph: GRAPH, format: 'jelly' }).hits).toEqual({ 'lib.js:1:1:1:40': 0 });
});

test('a module that --approx only saw being loaded is a start, as it is for Jelly', () => {
  const unloaded = JSON.stringify({ ...JSON.parse(GRAPH), fun2fun: [[1, 2]] });
  expect(graphOf('jelly', GRAPH).roots).not.toHaveProperty(['leaf.js:1:1:2:1']);
  expect(graphOf('jelly', unloaded).roots).toHaveProperty(['leaf.js:1:1:2:1'], 'init');
});
