import { expect, test } from 'vitest';
import { graphOf, importReports, readGraph } from '../support/readers.js';

const tracefile = (file, ...lines) => [`SF:${file}`, ...lines, 'end_of_record', ''].join('\n');

test("coverage.py's hit on a function of one line is no fact, also when another run lacks it", () => {
  const run = (hits) =>
    tracefile('shop.py', 'FN:1,1,short', `FNDA:${hits},short`, 'FN:2,3,long', `FNDA:${hits},long`);
  expect(importReports([run(1), run(0)], { language: 'python' }).hits).toEqual({ 'shop.long': 1 });
  expect(importReports(run(0), { language: 'python' }).hits).toEqual({ 'shop.long': 0, 'shop.short': 0 });
});

test('a line below zero is read, and a count below zero is no fact', () => {
  const text = tracefile(
    'A.scala',
    'FN:-1,made',
    'FN:3,raced',
    'FN:4,hot',
    'FNDA:2,made',
    'FNDA:-7,raced',
    'FNDA:1e+03,hot',
  );
  expect(importReports(`${text}EOF\n`, { language: 'java' }).hits).toEqual({ made: 2, hot: 1000 });
});

test("Go's coverage may name files that are not Go", () => {
  const rows = ['app/calc.y:3:\tlex\t50.0%', 'yaccpar:9:\tyyParse\t10.0%', 'app/my file.go:1:\t*T.Run\t0.0%'];
  const text = `${rows.join('\n')}\ntotal\t(statements)\t20.0%\n`;
  expect(importReports(text).hits).toEqual({ 'app.lex': 1, '(*app.T).Run': 0 });
});

test.each([
  ['a,b', 'commas'],
  ['a(),b()', 'commas'],
  ['a b; c', 'semicolons'],
  ['a b # not c', 'comments'],
  ['// a b', 'comments'],
  ['a->b', 'Only spaces'],
  ['a: b', 'Only spaces'],
])('the digraph line %j is refused with the cause', (line, cause) => {
  expect(readGraph('digraph', `x y\n${line}\n`).problems).toMatchObject([
    { line: 2, message: expect.stringContaining(cause) },
  ]);
});

test('a name in a digraph may hold such marks', () => {
  const names = ['init#1', 'f[int,bool]', 'A.b(Lc;)Ld;', 'a::b'];
  expect(graphOf('digraph', `"x, #y" ${names.join(' ')}`).calls).toEqual(
    names.map((name) => `x, #y > ${name}`).sort(),
  );
});

test('UTF-16 with no byte order mark is named', () => {
  const text = Buffer.from('a b\n', 'utf16le');
  for (const bytes of [text, Buffer.from(text).swap16()])
    expect(readGraph('digraph', bytes).problems[0].message).toContain('UTF-16');
});

test("the code of Python's modules runs first, and a function that nothing calls does not", () => {
  const calls = {
    main: [],
    shop: ['shop.f'],
    'shop.io': ['shop.g'],
    'shop.io.Cart.add': [],
    'shop.idle': ['shop.h'],
  };
  expect(graphOf('pycg', JSON.stringify(calls)).roots).toEqual({
    main: 'runtime',
    shop: 'init',
    'shop.io': 'init',
  });
});

test('initializers join the entry point that was named, and are not enough without one', () => {
  const flags = {
    graph: 'digraph { "_GLOBAL__sub_I_a.cpp" -> f; main -> g }',
    format: 'dot',
    language: 'native',
  };
  const entries = (entry) => importReports(tracefile('a.cpp', 'FNDA:1,f'), { ...flags, entry }).entryPoints;
  expect(entries(['main']).map(({ phase }) => phase)).toEqual(['runtime', 'init']);
  expect(entries([])).toEqual([]);
});
