import type { Format } from '../format.js';
import { classOfType, jvmName } from '../jvm-name.js';
import { parseDot, type DotGraph } from './dot-syntax.js';
import { GraphBuilder } from './graph-builder.js';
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
    // Any function with external linkage has an edge from "external caller", whether or not anything calls it.
    const name = /^\{((?:[^\\|]|\\.)+)[|}]/.exec(label)?.[1]?.replace(/\\(.)/g, '$1');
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
  const { value: dot, problems } = parseDot(source);
  if (!dot) return { problems };
  const ids = [...dot.nodes.keys()];
  const dialect = [LLVM, WALA, SOOT].find((each) => ids.some((id) => each.id.test(id)));
  const names = namesOf(dot, dialect);
  const builder = new GraphBuilder(language || (dialect?.language ?? ''));
  for (const name of names.values()) if (name !== undefined) addCalls(builder, name, []);
  for (const ends of dot.edges) {
    const [caller, callee] = ends.map((id) => names.get(id));
    if (caller !== undefined && callee !== undefined) addCalls(builder, caller, [callee]);
  }
  return { value: { graph: builder.build() }, problems };
};

function namesOf({ nodes }: DotGraph, dialect: Dialect | undefined): Map<string, string | undefined> {
  const names = new Map<string, string | undefined>();
  for (const [id, label] of nodes) {
    const parts = dialect?.id.exec(id);
    names.set(id, parts ? dialect?.name(parts, label) : id);
  }
  return names;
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
