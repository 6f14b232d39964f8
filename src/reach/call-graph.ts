import { groupBy } from '../model/collections.js';
import type { GraphEdge, GraphNode, RichGraph } from '../model/generated/richgraph.js';
import { LIMITS } from '../model/limits.js';
import type { Finding, JsonPath } from '../model/problem.js';
import { quote } from '../model/text.js';
import { zeroedIntegers } from './integers.js';
import { nodeLookup } from './node-lookup.js';

/** A graph on integer ids: the callees of node n are `callees[firstCallee[n]]` up to `firstCallee[n + 1]`. */
export interface CallGraph {
  nodes: readonly GraphNode[];
  symbols: readonly string[];
  firstCallee: Int32Array;
  callees: Int32Array;
  roots: { node: number; phase?: string }[];
  uncertainty: NonNullable<RichGraph['uncertainty']>;
  omitsUnreachable: boolean;
  /** Several nodes may stand for one symbol. */
  nodesOf: (symbol: string) => readonly number[];
}

const NONE = -1;

export function indexGraph(graph: RichGraph): { graph: CallGraph; findings: Finding[] } {
  const { nodes, edges } = graph;
  const findings: Finding[] = [];
  const report = (at: JsonPath, message: string, fix: string): void => {
    if (findings.length < LIMITS.problemsOfOneKindInFile)
      findings.push({ code: 'dangling-edge', at, message, fix });
  };
  const missing = (at: JsonPath, what: string, id: string): number => {
    report(
      at,
      `${what} names ${quote(id)}, which is no node of the graph.`,
      'Add the node, or correct the id.',
    );
    return NONE;
  };

  const byId = new Map<string, number>();
  const symbols = nodes.map(({ id, symbol_id }, index) => {
    const known = byId.size;
    if (byId.set(id, index).size === known) {
      report(['nodes', index, 'id'], `The node id ${quote(id)} is repeated.`, 'List each node once.');
    }
    return symbol_id ?? id;
  });

  const nodeOf = nodeLookup(
    nodes.map(({ id }) => id),
    byId,
  );

  const memory = zeroedIntegers(3 * edges.length + nodes.length + 2);
  const callers = memory.subarray(0, edges.length);
  const targets = memory.subarray(edges.length, 2 * edges.length);
  const callees = memory.subarray(2 * edges.length, 3 * edges.length);
  const firstCallee = memory.subarray(3 * edges.length);

  for (let index = 0; index < edges.length; index++) {
    const { from, to, confidence } = edges[index] as GraphEdge;
    const caller = nodeOf(from) ?? missing(['edges', index, 'from'], 'An edge', from);
    const callee = nodeOf(to) ?? missing(['edges', index, 'to'], 'An edge', to);
    const isCall = confidence !== 0 && caller !== NONE && callee !== NONE;
    callers[index] = isCall ? caller : NONE;
    targets[index] = callee;
    if (isCall) firstCallee[caller + 2] = (firstCallee[caller + 2] ?? 0) + 1;
  }
  // A counting sort by caller. Counts stand two places up, so that filling leaves each start in its place.
  for (let node = 2; node < firstCallee.length; node++) {
    firstCallee[node] = (firstCallee[node] ?? 0) + (firstCallee[node - 1] ?? 0);
  }
  for (let index = 0; index < edges.length; index++) {
    const caller = callers[index] ?? NONE;
    if (caller === NONE) continue;
    const slot = firstCallee[caller + 1] ?? 0;
    callees[slot] = targets[index] ?? NONE;
    firstCallee[caller + 1] = slot + 1;
  }

  const roots = (graph.roots ?? [])
    .map(({ id, phase }, index) => ({
      node: byId.get(id) ?? missing(['roots', index, 'id'], 'A root', id),
      phase,
    }))
    .filter(({ node }) => node !== NONE);
  const { uncertainty = [], omitsUnreachable = false } = graph;
  const nodesOf = symbolLookup(nodes, symbols, byId);
  return {
    graph: { nodes, symbols, firstCallee, callees, roots, uncertainty, omitsUnreachable, nodesOf },
    findings,
  };
}

function symbolLookup(
  nodes: readonly GraphNode[],
  symbols: readonly string[],
  byId: ReadonlyMap<string, number>,
): CallGraph['nodesOf'] {
  if (nodes.some(({ id }, index) => id !== symbols[index])) {
    const bySymbol = groupBy(symbols.keys(), (node) => symbols[node]);
    return (symbol) => bySymbol.get(symbol) ?? [];
  }
  return (symbol) => {
    const node = byId.get(symbol);
    return node === undefined ? [] : [node];
  };
}

export function hasCall(graph: CallGraph, from: string, to: string): boolean {
  const wanted = graph.nodesOf(to);
  return graph.nodesOf(from).some((caller) => {
    const end = graph.firstCallee[caller + 1] ?? 0;
    for (let edge = graph.firstCallee[caller] ?? 0; edge < end; edge++) {
      if (wanted.includes(graph.callees[edge] ?? NONE)) return true;
    }
    return false;
  });
}
