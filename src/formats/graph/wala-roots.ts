import type { GraphBuilder } from './graph-builder.js';

const ROOT = 'com.ibm.wala.FakeRootClass.fakeRootMethod()V';
const INITIALIZERS = 'com.ibm.wala.FakeRootClass.fakeWorldClinit()V';

/** Adds a function and its calls. WALA's root is no function of the program, so what it calls become the roots. */
export function addCalls(builder: GraphBuilder, caller: string, callees: readonly string[]): void {
  if (caller === INITIALIZERS) builder.root(caller, 'init');
  else if (caller !== ROOT) builder.node(caller);
  for (const callee of callees) {
    if (caller !== ROOT) builder.call(caller, callee);
    // It also calls the constructors of the arguments that it makes up for the entry points.
    else if (callee !== INITIALIZERS && !/^java\.[^(]*\.<init>/.test(callee)) builder.root(callee);
  }
}
