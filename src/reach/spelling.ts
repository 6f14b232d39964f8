import { withoutTypeArguments } from '../model/advisory-name.js';
import { groupBy } from '../model/collections.js';

type Lookup = (symbol: string) => readonly number[];

interface Searchable {
  symbols: readonly string[];
  nodesOf: Lookup;
  omitsUnreachable: boolean;
}

// Go prints a type parameter bare, and a type argument qualified or in lower case.
const TYPE_PARAMETERS = /\[[A-Z]\w*(?:, ?[A-Z]\w*)*\]/g;
const JVM_DESCRIPTOR = /(?<=[\w>$])\([\w/;$[]*\)[\w/;$[]+$/;

/** In Go an instance, such as `Parse[int]`, also stands for its generic function. */
export function withInstances(symbols: readonly string[], exact: Lookup): Lookup {
  let instances: Map<string, number[]> | undefined;
  const indexInstances = (): Map<string, number[]> => {
    const nodes: number[] = [];
    symbols.forEach((symbol, node) => symbol.includes('[') && nodes.push(node));
    return groupBy(nodes, (node) => withoutTypeArguments(symbols[node] ?? ''));
  };
  return (symbol) => {
    if (!symbol.startsWith('sym:go:') || (instances ??= indexInstances()).size === 0) return exact(symbol);
    const others = instances.get(symbol.replace(TYPE_PARAMETERS, ''));
    return others ? [...new Set([...exact(symbol), ...others])] : exact(symbol);
  };
}

function folded(symbol: string): string {
  return (symbol.includes('[') ? withoutTypeArguments(symbol) : symbol).replace(/[()*]/g, '').toLowerCase();
}

/**
 * For each target that counts as unreachable only because the graph leaves it out, a symbol of the graph that
 * differs in no more than letter case, a pointer receiver, type arguments or a descriptor that the target lacks.
 */
export function nearSpellings(graph: Searchable, targets: ReadonlySet<string>): Map<string, string> {
  const near = new Map<string, string>();
  const absent = graph.omitsUnreachable ? [...targets].filter((id) => graph.nodesOf(id).length === 0) : [];
  if (absent.length === 0) return near;
  const byFolded = groupBy(absent, folded);
  for (const symbol of graph.symbols) {
    if (targets.has(symbol)) continue;
    for (const target of byFolded.get(folded(symbol.replace(JVM_DESCRIPTOR, ''))) ?? []) {
      if (symbol < (near.get(target) ?? '\uffff')) near.set(target, symbol);
    }
  }
  return near;
}
