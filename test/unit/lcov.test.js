import { expect, test } from 'vitest';
import { LIMITS } from '../../src/model/limits.ts';
import { fixture, fuzzReader, importReports } from '../support/readers.js';

const GCC = fixture('native/gcc.lcov');
const FLAGS = { language: 'native', recordedRoot: '/src' };
const record = (file, ...lines) => ['TN:', `SF:${file}`, ...lines, 'end_of_record', ''].join('\n');
const hitsOf = (text, flags) => importReports(text, { ...FLAGS, ...flags }).hits;

test.each(['gcc.lcov', 'llvm-cov.lcov'])(
  '%s gives two static functions of one name their own ids',
  (name) => {
    const text = fixture(`native/${name}`);
    const others = { main: 1, solo: 1, called: 1, via: 1 };
    expect(hitsOf(text)).toEqual({ ...others, 'main.c:helper': 1, 'lib.c:helper': 0 });
    expect(importReports(text, { ...FLAGS, graph: fixture('native/llvm.dot'), format: 'dot' })).toMatchObject(
      {
        hits: { ...others, helper: 1, 'helper.3': 0 },
        notices: ['Matched 6 of the 6 functions in the coverage to the graph.'],
      },
    );
  },
);

test('a function is not taken for its namesake in a file that has no coverage', () => {
  const onlyLibrary = GCC.slice(GCC.lastIndexOf('TN:'));
  expect(hitsOf(onlyLibrary, { graph: fixture('native/llvm.dot'), format: 'dot' })).toEqual({
    called: 1,
    via: 1,
    'helper.3': 0,
  });
  const uncalled = { graph: 'digraph { helper; "helper.3" }', format: 'dot' };
  expect(importReports(record('/src/a.c', 'FNDA:2,helper'), { ...FLAGS, ...uncalled })).toMatchObject({
    hits: { 'a.c:helper': 2 },
    notices: [expect.stringMatching(/^Matched 0 of the 1 function.*Check that/)],
  });
});

test('records of one file add up, in either dialect, and lines prove nothing', () => {
  const text =
    record('./a.c', 'FN:1,7,f', 'FNDA:2,f', 'FN:9,12,g', 'FNDA:0,g', 'DA:9,5') +
    record('a.c', 'FNL:0,1,7', 'FNA:0,3,f', 'FNA:0,1,alias', 'MCDC:3,1,t,1,0,IS_SET', 'MCF:2');
  expect(hitsOf(`# a comment\n${text}`, { coverageFormat: 'lcov' })).toEqual({ f: 5, g: 0, alias: 1 });
});

test('a name keeps its commas, and namesakes in one file stay apart', () => {
  const text = record(
    'a.js',
    'FN:1,f(int, char)',
    'FN:2,run',
    'FN:8,run',
    'FNDA:1,f(int, char)',
    'FNDA:4,run',
    'FNDA:0,run',
  );
  expect(hitsOf(text)).toEqual({ 'f(int, char)': 1, 'a.js:2:run': 4, 'a.js:8:run': 0 });
});

test("Python's functions get the names that PyCG gives them", () => {
  const text =
    record('pkg\\__init__.py', 'FN:1,2,load', 'FNDA:1,load') +
    record('pkg/io.py', 'FN:3,4,Box.value', 'FNDA:1,Box.value', 'FN:7,8,Box.value', 'FNDA:0,Box.value');
  expect(hitsOf(text)).toEqual({ 'pkg.load': 1, 'pkg.io.Box.value': 1 });
});

test('lines that end in CR alone give the same facts', () => {
  expect(hitsOf(`# a comment\n${GCC}`.replaceAll('\n', '\r'))).toEqual(hitsOf(GCC));
});

test('a file from Windows gives the same facts', () => {
  const saved = `\ufeff${GCC.replaceAll('/src/', 'C:\\Src\\').replaceAll('\n', '\r\n').trim()}`;
  expect(hitsOf(saved, { recordedRoot: 'c:\\src' })).toEqual(hitsOf(GCC));
});

test.each([
  ['TN:\nSF:a.c\nFN:1,f\nFNDA:1,f\n', 4, 'cut off'],
  [`TN:\nSF:a.c\nFN:1,f\n${GCC}`, 5, 'out of place'],
  [record('a.c', 'FNDA:1'), 3, 'damaged'],
  [record('a.c', 'FNA:0,1'), 3, 'damaged'],
  [record('a.c', '<<<<<<< HEAD'), 3, 'not a line of a tracefile'],
  [record('a.c', 'FN:1,f\n'.repeat(LIMITS.coverageEntries)), 1, 'which is the limit'],
  ['\n', 1, 'is empty'],
  [record('a.c', 'DA:1,1'), 1, 'names no function'],
  [fixture('java/jacoco.xml'), 1, 'looks like "jacoco"'],
])('a tracefile is refused: %#', (text, line, words) => {
  expect(importReports(text, { coverageFormat: 'lcov' })).toMatchObject({
    hits: undefined,
    problems: [{ line, message: expect.stringContaining(words) }],
  });
});

test("a tool's own graph beside coverage is to be imported first", () => {
  const { problems } = importReports(GCC, { coverageFormat: 'lcov', graph: fixture('native/llvm.dot') });
  expect(problems).toMatchObject([{ fix: expect.stringContaining('what "import" printed') }]);
});

test('a damaged tracefile throws nothing', () => fuzzReader('lcov', GCC));
