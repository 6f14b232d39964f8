import { itemAt } from '../../model/collections.js';
import type { Format } from '../format.js';
import { classOfType, jvmName } from '../jvm-name.js';
import { parseDot, type DotNode } from './dot-syntax.js';
import { GraphBuilder } from './graph-builder.js';
import { rustMains } from './start-up.js';
import { addCalls } from './wala-roots.js';

/** How one tool writes a function as a node. */
interface Dialect {
  language: string;
  /** What its node ids look like. */
  id: RegExp;
  /** The function's name, or nothing for a node that stands for no function. */
  name: (id: RegExpExecArray, label: string | undefined) => string | undefined;
}

const LLVM: Dialect = {
  language: 'native',
  id: /^Node0x[\da-f]+$/i,
  name(_, label = '') {
    const name = /^\{?((?:[^\\|{}]|\\.)+)/.exec(label)?.[1]?.replace(/\\(.)/g, '$1');
    // Any function with external linkage has an edge from "external caller", whether or not anything calls it.
    return /^external (caller|callee|node)$/.test(name ?? '') ? undefined : name;
  },
};

const WALA: Dialect = {
  language: 'java',
  id: /^Node: (?:synthetic +(?:factory )?)?< \w+, ([^\s,]+), ([^(]+)(\(\S+) > Context: /,
  name: ([, type = '', method = '', descriptor = '']) => jvmName(classOfType(type), method, descriptor),
};

const SOOT: Dialect = {
  language: 'java',
  id: /^<([^\s:]+): (\S+) ([^\s(]+)\(([^()]*)\)>$/,
  name(parts) {
    // Soot puts quotes around a name that is a keyword of Jimple.
    const [, owner = '', result = '', method = '', list = ''] = parts.map((part) => part.replaceAll("'", ''));
    const parameters = list.match(/[^\s,]+/g) ?? [];
    return jvmName(owner, method, `(${parameters.map(descriptorOf).join('')})${descriptorOf(result)}`);
  },
};

/** A call graph in Graphviz's language: LLVM's, WALA's, SootUp's, or any whose node ids are the names. */
export const readDot: Format = (source, language) => {
  const { value: graphs, problems } = parseDot(source);
  if (!graphs) return { problems };
  const nodes = graphs.flatMap((graph) => [...graph.nodes.values()]);
  const dialect = [LLVM, WALA, SOOT].find((each) => nodes.some(({ id }) => each.id.test(id)));
  const names = new Map(nodes.map((node) => [node, nameOf(node, dialect)]));
  // LLVM leaves out the node for unknown callees. Any other that lacks a label keeps its id, or paths would be lost.
  for (const { ends } of graphs) {
    ends.forEach((node, at) => {
      if (at % 2 === 0 && !node.label && names.get(node) === undefined) names.set(node, node.id);
    });
  }
  const functions = [...names.values()].filter((name) => name !== undefined);
  const builder = new GraphBuilder(language || (dialect?.language ?? ''));
  for (const name of functions) addCalls(builder, name, []);
  for (const { ends } of graphs) {
    for (let at = 0; at < ends.length; at += 2) {
      const [caller, callee] = [names.get(itemAt(ends, at)), names.get(itemAt(ends, at + 1))];
      if (caller !== undefined && callee !== undefined) addCalls(builder, caller, [callee]);
    }
  }
  for (const main of rustMains(functions)) builder.call('main', main);
  return { value: { graph: builder.build() }, problems };
};

function nameOf({ id, label }: DotNode, dialect: Dialect | undefined): string | undefined {
  const parts = dialect?.id.exec(id);
  return parts ? dialect?.name(parts, label) : id;
}

const PRIMITIVES = new Map(
  Object.entries({
    boolean: 'Z',
    byte: 'B',
    char: 'C',
    double: 'D',
    float: 'F',
    int: 'I',
    long: 'J',
    short: 'S',
    void: 'V',
  }),
);

/** `java.lang.String[]` as `[Ljava/lang/String;`. */
function descriptorOf(type: string): string {
  const [element = '', ...dimensions] = type.split('[]');
  return '['.repeat(dimensions.length) + (PRIMITIVES.get(element) ?? `L${element.replaceAll('.', '/')};`);
}
