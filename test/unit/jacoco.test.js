import { expect, test } from 'vitest';
import { fixture, fuzzReader, importReports } from '../support/readers.js';

const REPORT = fixture('java/jacoco.xml');

test("a method that ran has a hit, under the id that WALA's graph gives it", () => {
  const { hits, graph, language, notices } = importReports(REPORT, {
    graph: fixture('java/wala.dot'),
    format: 'dot',
  });
  const ran = Object.keys(hits).filter((name) => hits[name] === 1);
  expect(ran).toEqual([
    'App$Plain.<init>()V',
    'App$Plain.decode(Ljava/lang/String;)Ljava/lang/String;',
    'App.<clinit>()V',
    'App.lambda$main$0()V',
    'App.main([Ljava/lang/String;)V',
    'Lib.größe()V',
    'Lib.inLambda([[IJ)V',
    'Lib.seed()I',
  ]);
  expect(graph.nodes.map(({ id }) => id)).toEqual(
    expect.arrayContaining(ran.map((name) => `sym:${language}:${name}`)),
  );
  expect(hits).toMatchObject({ 'App$Never.<init>()V': 0, 'Lib.throwsAtOnce(Ljava/lang/String;)V': 0 });
  expect(notices).toEqual([
    'Matched 9 of the 13 functions in the coverage to the graph.',
    expect.stringMatching(/^5 functions have 0 hits.*throws at once/),
  ]);
});

test("with --entry, WALA's class initializers remain an entry point", () => {
  const { entryPoints } = importReports(REPORT, {
    graph: fixture('java/wala.dot'),
    format: 'dot',
    entry: ['App.main'],
  });
  expect(entryPoints.map(({ phase }) => phase)).toEqual(['runtime', 'init']);
});

test('groups, indentation and a byte order mark change nothing, and reports add up', () => {
  const saved = `\ufeff${REPORT.replace('<package', '<group name="g">$&').replace('</package>', '$&</group>').replaceAll('><', '>\r\n <')}`;
  expect(importReports(saved).hits).toEqual(importReports(REPORT).hits);
  expect(importReports([REPORT, saved]).hits['Lib.seed()I']).toBe(2);
});

test('a report in which nothing ran says so', () => {
  expect(importReports(REPORT.replaceAll(/covered="\d+"/g, 'covered="0"')).notices).toEqual([
    expect.stringContaining('no function ran'),
  ]);
});

test.each([
  [REPORT.slice(0, REPORT.indexOf('</class>')), 'not a whole JaCoCo report'],
  ['<?xml version="1.0"?><coverage line-rate="1"/>', 'starts with "coverage"'],
  ['<!DOCTYPE report [<!ENTITY e SYSTEM "secret.txt">]><report name="&e;"/>', 'undefined entity'],
  [REPORT.replace(' desc="()I"', ''), 'lacks its class, name, descriptor'],
  ['<report name="empty"/>', 'names no function'],
  [`<report>${'<group>'.repeat(1000)}`, 'levels deep'],
])('a report is refused: %#', (text, words) => {
  expect(importReports(text, { coverageFormat: 'jacoco' })).toMatchObject({
    hits: undefined,
    problems: [{ message: expect.stringMatching(words) }],
  });
});

test('a damaged report throws nothing', () => fuzzReader('jacoco', REPORT));
