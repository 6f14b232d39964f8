import { richGraphSchema, withFromAndTo } from '../formats/graph/richgraph.js';
import { locate } from '../json/positions.js';
import { readToolJson } from '../json/read.js';
import type { RichGraph } from '../model/graph.js';
import type { Parsed } from '../model/problem.js';
import { indexGraph, type CallGraph } from '../reach/call-graph.js';
import type { Content } from '../system/read-limited.js';

export interface CommittedGraph extends CallGraph {
  /** As it is written, with all that a search does not need. */
  source: RichGraph;
}

export function readGraphFile(file: string, content: Content): Parsed<CommittedGraph> {
  const document = readToolJson(file, content, richGraphSchema);
  if (!document.value) return { problems: document.problems };
  const source = withFromAndTo(document.value);
  const { graph, findings } = indexGraph(source);
  return { value: { source, ...graph }, problems: locate(document, findings) };
}
