// What one would write with a graph library: load one sample, and find a shortest path to each target.
import { readFileSync } from 'node:fs';
import graphology from 'graphology';
import { bidirectional } from 'graphology-shortest-path';

const read = (name) => JSON.parse(readFileSync(`${process.argv[2]}/${name}`, 'utf8'));
const [{ nodes, edges }, { entryPoints, targets }] = ['richgraph-v1.json', 'ground-truth.json'].map(read);
const graph = new graphology.DirectedGraph();
for (const { id } of nodes) graph.addNode(id);
for (const { from, to } of edges) graph.mergeEdge(from, to);
for (const { symbolId } of targets)
  console.log(bidirectional(graph, entryPoints[0].symbolId, symbolId)?.length);
