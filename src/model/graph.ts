import type { GraphEdge as WrittenEdge, RichGraph as WrittenGraph } from './generated/richgraph.js';

export type { GraphNode } from './generated/richgraph.js';

/** A file may spell the ends of an edge in two ways. Once read, they are `from` and `to`. */
export type GraphEdge = WrittenEdge & { from: string; to: string };

export type RichGraph = Omit<WrittenGraph, 'edges'> & { edges: GraphEdge[] };
