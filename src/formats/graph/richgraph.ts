import definition from '../../../schema/richgraph.schema.json';
import { parseToolJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import type { GraphEdge, RichGraph } from '../../model/generated/richgraph.js';
import type { Format } from '../format.js';

export const richGraphSchema = new Schema<RichGraph>(definition);

export const readRichGraph: Format = (source) => {
  const { value: graph, problems } = parseToolJson(source, richGraphSchema);
  return { value: graph && { graph: withFromAndTo(graph) }, problems };
};

type WrittenEdge = Partial<GraphEdge> & { sourceId?: string; targetId?: string };

/** StellaOps also spells the ends of an edge `sourceId` and `targetId`. */
export function withFromAndTo(graph: RichGraph): RichGraph {
  const edges: readonly WrittenEdge[] = graph.edges;
  if (edges.every(({ from }) => from !== undefined)) return graph;
  return {
    ...graph,
    edges: edges.map(({ sourceId = '', targetId = '', ...edge }) => ({
      from: sourceId,
      to: targetId,
      ...edge,
    })),
  };
}
