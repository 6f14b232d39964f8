import { expect, test } from 'vitest';
import { fixture, fuzzReader, importReports } from '../support/readers.js';

const REPORT = fixture('go/covdata-func.txt');
const LIB = 'example.com/app/lib';

test('functions get the names that callgraph prints, and the notice warns of empty ones', () => {
  const { hits, graph, notices } = importReports(REPORT, {
    graph: fixture('go/vta.digraph'),
    format: 'digraph',
  });
  const inGraph = Object.entries(hits).filter(([name]) =>
    graph.nodes.some(({ id }) => id === `sym:go:${name}`),
  );
  expect(Object.fromEntries(inGraph)).toEqual({
    'example.com/app.main': 1,
    [`${LIB}.init`]: 1,
    [`(*${LIB}.Decoder).Decode`]: 1,
    [`(${LIB}.Encoder).Decode`]: 1,
    [`${LIB}.Closure`]: 1,
    [`${LIB}.Empty`]: 0,
  });
  expect(notices).toEqual([
    expect.stringMatching(/^Matched 6 of the 10 functions/),
    expect.stringMatching(/^2 functions have 0 hits.*no statement/),
  ]);
});

test('a generic function matches its instances, and a method that two generic types have gets no fact', () => {
  const instances = [
    `${LIB}.Parse[int]`,
    `${LIB}.Parse[map[string]int]`,
    `(*${LIB}.List[int]).Len[int]`,
    `(*${LIB}.List[int]).Get[int]`,
    `(${LIB}.Set[int]).Get[int]`,
  ];
  const { hits, notices } = importReports(REPORT, {
    graph: `main ${instances.join(' ')}`,
    format: 'digraph',
  });
  expect(hits).toMatchObject({ [`${LIB}.Parse`]: 1, [`(*${LIB}.List).Len`]: 1 });
  expect(Object.keys(hits).join()).not.toContain('Get');
  expect(notices[0]).toMatch(
    /^Matched 2 of.*it is not certain which function ran: "example.com\/app\/lib.Get"\.$/,
  );
});

test("a function does not get the hits of a generic type's method of its name", () => {
  const rows = 'x/a.go:1: Get 0.0%\nx/a.go:2: Run 100.0%\nx/a.go:3: Get 100.0%\ntotal (statements) 50.0%\n';
  const { hits, notices } = importReports(rows);
  expect([hits, notices[0]]).toEqual([
    { 'x.Run': 1 },
    'Left out, since it is not certain which function ran: "x.Get".',
  ]);
  const graph = { graph: 'x.Run x.Get (*x.List[int]).Get[int]', format: 'digraph' };
  for (const report of [rows, rows.slice(rows.indexOf('\n'))])
    expect(importReports(report, graph).hits).toEqual({ 'x.Run': 1 });
});

test('an init at 0.0% is not said to be idle', () => {
  expect(importReports(REPORT.replace(/(init\s+)100/, '$10')).hits).not.toHaveProperty([`${LIB}.init`]);
});

test('CRLF, and spaces for tabs, change nothing', () => {
  expect(importReports(REPORT.replaceAll('\t', ' ').replaceAll('\n', '\r\n')).hits).toEqual(
    importReports(REPORT).hits,
  );
});

test.each([
  [fixture('go/cover-func.txt'), 'drops receivers'],
  ['mode: set\nexample.com/app/main.go:7.13,19.2 11 1\n', 'covdata func'],
  [REPORT.slice(0, REPORT.indexOf('total')), 'cut off'],
])('a report is refused: %#', (text, words) => {
  const { hits, problems } = importReports(text);
  expect(hits).toBeUndefined();
  expect(problems[0].message + problems[0].fix).toContain(words);
});

test('a damaged report throws nothing', () => fuzzReader('gocover', REPORT));
