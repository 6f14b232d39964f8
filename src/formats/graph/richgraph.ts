import definition from '../../../schema/richgraph.schema.json';
import { parseToolJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import type { RichGraph as WrittenGraph } from '../../model/generated/richgraph.js';
import type { GraphEdge, RichGraph } from '../../model/graph.js';
import type { Format } from '../format.js';

export const richGraphSchema = new Schema<WrittenGraph>(definition);

export const readRichGraph: Format = (source) => {
  const { value: graph, problems } = parseToolJson(source, richGraphSchema);
  return { value: graph && { graph: withFromAndTo(graph) }, problems };
};

type WrittenEdge = Partial<GraphEdge> & { sourceId?: string; targetId?: string };

/** StellaOps also spells the ends of an edge `sourceId` and `targetId`. */
export function withFromAndTo(graph: WrittenGraph): RichGraph {
  const edges: readonly WrittenEdge[] = graph.edges;
  if (edges.every(({ from }) => from !== undefined)) return graph as RichGraph;
  return {
    ...graph,
    edges: edges.map(({ sourceId = '', targetId = '', ...edge }) => ({
      from: sourceId,
      to: targetId,
      ...edge,
    })),
  };
}
