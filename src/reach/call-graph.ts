import { groupBy } from '../model/collections.js';
import type { GraphEdge, GraphNode, RichGraph } from '../model/graph.js';
import { LIMITS } from '../model/limits.js';
import type { Finding, JsonPath } from '../model/problem.js';
import { quote } from '../model/text.js';
import { IdTable } from './id-table.js';
import { withInstances } from './spelling.js';

/** What is kept of each node, by its number. */
interface NodeColumns {
  ids: readonly string[];
  symbols: readonly string[];
  displays: readonly (string | undefined)[];
  purls: readonly (string | undefined)[];
}

/** A graph on integer ids: the callees of node n are `callees[firstCallee[n]]` up to `firstCallee[n + 1]`. */
export interface CallGraph extends NodeColumns {
  firstCallee: Int32Array;
  callees: Int32Array;
  roots: { node: number; phase?: string }[];
  uncertainty: NonNullable<RichGraph['uncertainty']>;
  omitsUnreachable: boolean;
  onlyReachable: boolean;
  /** Several nodes may stand for one symbol. */
  nodesOf: (symbol: string) => readonly number[];
}

const NONE = -1;

export function indexGraph(source: RichGraph): { graph: CallGraph; findings: Finding[] } {
  const { nodes, edges, uncertainty = [], onlyReachable = false } = source;
  const findings: Finding[] = [];
  const numbers = new IdTable(nodes.length);
  const { ids, symbols, displays, purls } = numberNodes(nodes, numbers, findings);
  const ends = resolveEdges(edges, numbers, findings);
  const { firstCallee, callees } = sortByCaller(ends, nodes.length);
  const roots = (source.roots ?? [])
    .map(({ id, phase }, index) => ({
      node: numbers.find(id) ?? dangling(findings, ['roots', index, 'id'], id),
      phase,
    }))
    .filter(({ node }) => node !== NONE);
  const omitsUnreachable = onlyReachable || source.omitsUnreachable === true;
  const nodesOf = withInstances(symbols, symbolLookup(symbols, numbers));
  return {
    // Field by field, since V8 gives each object that starts with a spread a shape of its own.
    graph: {
      ids,
      symbols,
      displays,
      purls,
      firstCallee,
      callees,
      roots,
      uncertainty,
      omitsUnreachable,
      onlyReachable,
      nodesOf,
    },
    findings,
  };
}

function report(findings: Finding[], at: JsonPath, message: string, fix: string): void {
  if (findings.length < LIMITS.problemsOfOneKindInFile)
    findings.push({ code: 'dangling-edge', at, message, fix });
}

function dangling(findings: Finding[], at: JsonPath, id: string): number {
  const message = `${at[0] === 'roots' ? 'A root' : 'An edge'} names ${quote(id)}, which is no node of the graph.`;
  report(findings, at, message, 'Add the node, or correct the id.');
  return NONE;
}

function numberNodes(nodes: readonly GraphNode[], numbers: IdTable, findings: Finding[]): NodeColumns {
  const displays: (string | undefined)[] = [];
  const purls: (string | undefined)[] = [];
  let hasAliases = false;
  for (let index = 0; index < nodes.length; index++) {
    const { id, symbol_id = id, display, purl } = nodes[index] as GraphNode;
    if (!numbers.add(id))
      report(
        findings,
        ['nodes', index, 'id'],
        `The node id ${quote(id)} is repeated.`,
        'List each node once.',
      );
    hasAliases ||= symbol_id !== id;
    displays.push(display);
    purls.push(purl);
  }
  const { ids } = numbers;
  return {
    ids,
    symbols: hasAliases ? nodes.map(({ id, symbol_id }) => symbol_id ?? id) : ids,
    displays,
    purls,
  };
}

/** The caller and the callee of each call, in turn. */
function resolveEdges(edges: readonly GraphEdge[], ids: IdTable, findings: Finding[]): Int32Array {
  const ends = new Int32Array(2 * edges.length);
  let filled = 0;
  for (let index = 0; index < edges.length; index++) {
    const { from, to, confidence } = edges[index] as GraphEdge;
    const caller = ids.find(from) ?? dangling(findings, ['edges', index, 'from'], from);
    const callee = ids.find(to) ?? dangling(findings, ['edges', index, 'to'], to);
    if (confidence === 0 || caller === NONE || callee === NONE) continue;
    ends[filled++] = caller;
    ends[filled++] = callee;
  }
  return ends.subarray(0, filled);
}

/** A counting sort. Counts stand two places up, so that filling leaves each node's start in its own place. */
function sortByCaller(ends: Int32Array, nodeCount: number): Pick<CallGraph, 'firstCallee' | 'callees'> {
  const firstCallee = new Int32Array(nodeCount + 2);
  const callees = new Int32Array(ends.length / 2);
  for (let at = 0; at < ends.length; at += 2) {
    const place = (ends[at] ?? 0) + 2;
    firstCallee[place] = (firstCallee[place] ?? 0) + 1;
  }
  for (let place = 2; place < firstCallee.length; place++) {
    firstCallee[place] = (firstCallee[place] ?? 0) + (firstCallee[place - 1] ?? 0);
  }
  for (let at = 0; at < ends.length; at += 2) {
    const place = (ends[at] ?? 0) + 1;
    const slot = firstCallee[place] ?? 0;
    callees[slot] = ends[at + 1] ?? 0;
    firstCallee[place] = slot + 1;
  }
  return { firstCallee, callees };
}

function symbolLookup(symbols: readonly string[], numbers: IdTable): CallGraph['nodesOf'] {
  if (symbols !== numbers.ids) {
    const bySymbol = groupBy(symbols.keys(), (node) => symbols[node]);
    return (symbol) => bySymbol.get(symbol) ?? [];
  }
  return (symbol) => {
    const node = numbers.find(symbol);
    return node === undefined ? [] : [node];
  };
}

export function calleesOf({ firstCallee, callees, nodesOf }: CallGraph, symbol: string): Set<number> {
  const found = new Set<number>();
  for (const caller of nodesOf(symbol)) {
    for (const callee of callees.subarray(firstCallee[caller], firstCallee[caller + 1])) found.add(callee);
  }
  return found;
}
