import type { GraphEdge, RichGraph } from '../../model/graph.js';
import { symbolIdOf } from '../format.js';
import { isInitializer } from './start-up.js';

interface Caller {
  id: string;
  callees?: Set<Caller>;
}

/** Collects a tool's own names into a graph in which each node and edge stands once. */
export class GraphBuilder {
  private readonly nodes = new Map<string, Caller>();
  private readonly roots = new Map<Caller, string>();

  constructor(private readonly language: string) {}

  node(name: string): Caller {
    let node = this.nodes.get(name);
    if (!node) this.nodes.set(name, (node = { id: symbolIdOf(this.language, name) }));
    return node;
  }

  call(from: string, to: string): void {
    (this.node(from).callees ??= new Set()).add(this.node(to));
  }

  root(name: string, phase = 'runtime'): void {
    this.roots.set(this.node(name), phase);
  }

  build(): RichGraph {
    const edges: GraphEdge[] = [];
    const uncalled = new Set<Caller>();
    for (const [name, node] of this.nodes) if (isInitializer(name)) uncalled.add(node);
    for (const { id, callees = [] } of this.nodes.values()) {
      for (const callee of callees) {
        edges.push({ from: id, to: callee.id });
        if (callee.id !== id) uncalled.delete(callee);
      }
    }
    for (const node of uncalled) this.roots.set(node, 'init');
    return {
      schema: 'richgraph-v1',
      nodes: [...this.nodes.values()].map(({ id }) => ({ id })),
      edges,
      roots: [...this.roots].map(([{ id }, phase]) => ({ id, phase })),
    };
  }
}
