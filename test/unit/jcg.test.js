import { expect, test } from 'vitest';
import { fuzzReader, graphOf, readGraph } from '../support/readers.js';

const method = (declaringClass, name, returnType = 'V', ...parameterTypes) => ({
  name,
  declaringClass,
  returnType,
  parameterTypes,
});
const calling = (caller, ...targets) => ({
  method: caller,
  callSites: [{ declaredTarget: method('Llib/Declared;', 'run'), line: -1, targets }],
});
const main = method('Lapp/Main;', 'main', 'V', '[Ljava/lang/String;');
const run = method('Llib/Lib$Inner;', 'run', 'I', 'Ljava/lang/String;', 'J');
const textOf = (...reachableMethods) => JSON.stringify({ reachableMethods });
const TEXT = textOf(
  calling(main, run),
  calling(main, method('Llib/Lib;', '<init>')),
  calling(method('LL;', 'idle')),
);

test('calls go to the targets, not to the declared one, and a repeated method keeps all of its own', () => {
  expect(graphOf('jcg', TEXT)).toEqual({
    nodes: [
      'L.idle()V',
      'app.Main.main([Ljava/lang/String;)V',
      'lib.Lib$Inner.run(Ljava/lang/String;J)I',
      'lib.Lib.<init>()V',
    ],
    calls: [
      'app.Main.main([Ljava/lang/String;)V > lib.Lib$Inner.run(Ljava/lang/String;J)I',
      'app.Main.main([Ljava/lang/String;)V > lib.Lib.<init>()V',
    ],
    roots: {},
  });
});

test("what WALA's root calls is a root, as in DOT", () => {
  const root = method('Lcom/ibm/wala/FakeRootClass;', 'fakeRootMethod');
  expect(graphOf('jcg', textOf(calling(root, main))).roots).toEqual({
    'app.Main.main([Ljava/lang/String;)V': 'runtime',
  });
});

test.each([
  ['{"callSites": []}', 'lacks "reachableMethods"'],
  [textOf(), 'empty list'],
  [TEXT.slice(0, -9), 'cut off'],
])('%s is refused', (text, words) => {
  expect(readGraph('jcg', text).problems[0].message).toContain(words);
});

test('damaged JCG throws nothing', () => fuzzReader('jcg', TEXT));
