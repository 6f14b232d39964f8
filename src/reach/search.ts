import { itemAt } from '../model/collections.js';
import type { CallGraph } from './call-graph.js';

export interface Search {
  /** The nodes on a shortest path to each node; 0 where there is none. */
  pathLength: Int32Array;
  parent: Int32Array;
  reached: Int32Array;
}

/**
 * One breadth-first search for all targets. Among equally short paths each node keeps the caller whose
 * name sorts first, so the order of nodes, edges and starts in the files changes nothing.
 */
export function search(graph: CallGraph, starts: readonly number[]): Search {
  const { firstCallee, callees } = graph;
  const size = graph.ids.length;
  const memory = new Int32Array(3 * size);
  const pathLength = memory.subarray(0, size);
  const parent = memory.subarray(size, 2 * size);
  const queue = memory.subarray(2 * size);
  let queued = 0;
  for (const start of starts) {
    if (pathLength[start] === 0) queue[queued++] = start;
    pathLength[start] = 1;
  }
  for (let next = 0; next < queued; next++) {
    const caller = queue[next] ?? 0;
    const length = (pathLength[caller] ?? 0) + 1;
    const end = firstCallee[caller + 1] ?? 0;
    for (let edge = firstCallee[caller] ?? 0; edge < end; edge++) {
      const callee = callees[edge] ?? 0;
      if (pathLength[callee] === 0) {
        pathLength[callee] = length;
        parent[callee] = caller;
        queue[queued++] = callee;
      } else if (pathLength[callee] === length && sortsBefore(graph, caller, parent[callee] ?? 0)) {
        parent[callee] = caller;
      }
    }
  }
  return { pathLength, parent, reached: queue.subarray(0, queued) };
}

function sortsBefore({ symbols, ids }: CallGraph, a: number, b: number): boolean {
  const first = symbols[a] ?? '';
  const second = symbols[b] ?? '';
  return first === second ? itemAt(ids, a) < itemAt(ids, b) : first < second;
}

/** Of the nodes that stand for a symbol, the reached one with the shortest path. */
export function nearestNode(graph: CallGraph, { pathLength }: Search, symbol: string): number | undefined {
  let best: number | undefined;
  for (const node of graph.nodesOf(symbol)) {
    const length = pathLength[node] ?? 0;
    if (length === 0) continue;
    const shortest = best === undefined ? Infinity : (pathLength[best] ?? 0);
    if (length < shortest || (length === shortest && sortsBefore(graph, node, best ?? node))) best = node;
  }
  return best;
}

/** The nodes from a start to a reached node, in call order. */
export function pathTo({ pathLength, parent }: Search, target: number): number[] {
  const path: number[] = [];
  for (let node = target, left = pathLength[target] ?? 0; left > 0; left--) {
    path.push(node);
    node = parent[node] ?? 0;
  }
  return path.reverse();
}
