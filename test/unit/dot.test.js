import { expect, test } from 'vitest';
import { LIMITS } from '../../src/model/limits.ts';
import { fixture, fuzzReader, graphOf, readGraph } from '../support/readers.js';

const MAIN = 'App.main([Ljava/lang/String;)V';
const INITIALIZERS = 'com.ibm.wala.FakeRootClass.fakeWorldClinit()V';

test.each(['llvm.dot', 'llvm-multigraph.dot'])(
  'LLVM names are labels, and external nodes are none: %s',
  (name) => {
    const { nodes, calls, roots } = graphOf('dot', fixture(`native/${name}`));
    expect(calls).toEqual([
      'called > helper.3',
      'main > called',
      'main > helper',
      'main > puts',
      'main > solo',
    ]);
    expect(nodes).toContain('via');
    expect(nodes.join()).not.toMatch(/external|Node0x/);
    expect(roots).toEqual({});
  },
);

test('an LLVM label loses its escapes and its ports', () => {
  const text = String.raw`digraph { Node0x1 [label="{a\<b\>\|c|{<s0>T}}"]; Node0x1:s0 -> Node0x2; Node0x2 [label="{d}"] }`;
  expect(graphOf('dot', text).calls).toEqual(['a<b>|c > d']);
});

test("WALA's roots are the entry points and the class initializers", () => {
  const { nodes, calls, roots } = graphOf('dot', fixture('java/wala.dot'));
  expect(roots).toEqual({ [MAIN]: 'runtime', [INITIALIZERS]: 'init' });
  expect(calls).toEqual(
    expect.arrayContaining([
      `${INITIALIZERS} > App.<clinit>()V`,
      `${MAIN} > App$Plain.decode(Ljava/lang/String;)Ljava/lang/String;`,
      'App.lambda$main$0()V > Lib.inLambda([[IJ)V',
    ]),
  );
  expect(nodes.join()).not.toMatch(/fakeRootMethod|Never/);
});

test("WALA's contexts merge", () => {
  const node = (method, context) => `"Node: < Application, La/B, ${method}()V > Context: ${context}"`;
  const text = `digraph { ${node('f', 'One: [ a.B.h()V@1 ]')} -> ${node('g', 'One')}; ${node('f', 'Two')} -> ${node('g', 'Two')} }`;
  expect(graphOf('dot', text)).toMatchObject({
    nodes: ['a.B.f()V', 'a.B.g()V'],
    calls: ['a.B.f()V > a.B.g()V'],
  });
});

test("WALA's model of a factory method has that method's name", () => {
  const text = 'digraph { "Node: synthetic  factory < Primordial, La/B, make()V > Context: Everywhere" }';
  expect(graphOf('dot', text).nodes).toEqual(['a.B.make()V']);
});

test("SootUp's signatures become the names that WALA's have", () => {
  const text = `strict digraph ObjectGraph {
    "<App: void main(java.lang.String[])>" -> "<App$Plain: void <init>()>";
    "<App: void lambda$main$0()>"->"<Lib: void inLambda(int[][],long)>"[label="9"]
    "<a.'to'.B: boolean[] 'from'(byte,char,double,float,short)>"
  }`;
  const { nodes, calls } = graphOf('dot', text);
  expect(calls).toHaveLength(2);
  expect(graphOf('dot', fixture('java/wala.dot')).calls).toEqual(expect.arrayContaining(calls));
  expect(nodes).toContain('a.to.B.from(BCDFS)[Z');
});

test('in any other graph a name is the id, through chains, groups and subgraphs', () => {
  const text =
    '\ufeff// calls\r\ndigraph {\r\n a [label=x]; a -> {b "c\\"d"} -> e; subgraph s { f; a -> b } }';
  expect(graphOf('dot', text)).toMatchObject({
    nodes: ['a', 'b', 'c"d', 'e', 'f'],
    calls: ['a > b', 'a > c"d', 'b > e', 'c"d > e'],
  });
});

const group = `{${Array.from({ length: Math.sqrt(LIMITS.dotEdges) + 1 }, (_, index) => index).join(' ')}}`;

test.each([
  ['cut off', 'digraph {\n a -> b;\n b ->', { line: 3, message: expect.stringContaining('cut off') }],
  ['undirected', 'graph { a -- b }', { message: expect.stringContaining('undirected') }],
  ['without a node', 'digraph {}', { message: expect.stringContaining('no node') }],
  ['empty', '', { code: 'schema' }],
  ['nested without end', `digraph ${'{'.repeat(100_000)}`, { code: 'limit' }],
  ['followed by other text', 'digraph { a }\nDone.', { line: 2 }],
  ['past the limit by its groups', `digraph { ${group} -> ${group} }`, { code: 'limit' }],
])('a graph that is %s is refused', (_, text, problem) => {
  expect(readGraph('dot', text)).toMatchObject({ problems: [problem] });
});

test.each([
  ['subgraph s { a; b }; c -> a', ['c > a']],
  ['subgraph "s"\n{ a }\n a -> b', ['a > b']],
  ['subgraph s { a } b -> subgraph s { { c } }', ['b > a', 'b > c']],
  ['a, b:p:n -> "sub" + "graph" [k=<<b>x</b>>][l=m;]', ['a > subgraph', 'b > subgraph']],
  ['NODE [shape=box] rank=same # x -> y\n "a\\\nb" /* -> z */ -> -.5', ['ab > -.5']],
  ['a -> b } digraph { b -> c', ['a > b', 'b > c']],
])('%j is read as Graphviz reads it', (body, calls) => {
  expect(graphOf('dot', `digraph { ${body} }`).calls).toEqual(calls);
});

test('an LLVM node with no label keeps the paths through it', () => {
  const text = 'digraph { Node0x1 [label="{a}"]; Node0x3 [label=c]; Node0x1 -> Node0x2 -> Node0x3 }';
  expect(graphOf('dot', text).calls).toEqual(['Node0x2 > c', 'a > Node0x2']);
});

test('an initializer that nothing calls is a root', () => {
  const native = 'digraph { "_GLOBAL__sub_I_a.cpp" -> set_up; main }';
  expect(graphOf('dot', native).roots).toEqual({ '_GLOBAL__sub_I_a.cpp': 'init' });
  const java = 'digraph { "<App: void <clinit>()>"; "<App: void idle()>" -> "<Lib: void <clinit>()>" }';
  expect(graphOf('dot', java).roots).toEqual({ 'App.<clinit>()V': 'init' });
});

test('damaged DOT throws nothing', () => fuzzReader('dot', fixture('native/llvm.dot')));
