import { richGraphSchema, withFromAndTo } from '../formats/graph/richgraph.js';
import { locate } from '../json/positions.js';
import { readToolJson } from '../json/read.js';
import type { Parsed } from '../model/problem.js';
import { indexGraph, type CallGraph } from '../reach/call-graph.js';
import type { Content } from '../system/read-limited.js';

export function readGraphFile(file: string, content: Content): Parsed<CallGraph> {
  const document = readToolJson(file, content, richGraphSchema);
  if (!document.value) return { problems: document.problems };
  const { graph, findings } = indexGraph(withFromAndTo(document.value));
  return { value: graph, problems: locate(document, findings) };
}
