// Generated from schema/richgraph.schema.json by `npm run generate`.

/**
 * a phase in lower case, such as runtime, load, init or test
 */
export type Phase = string;

/**
 * richgraph-v1.json: a call graph. Other fields are allowed everywhere.
 */
export interface RichGraph {
  schema: 'richgraph-v1';
  nodes: GraphNode[];
  edges: GraphEdge[];
  roots?: {
    id: string;
    phase?: Phase;
  }[];
  uncertainty?: {
    code: string;
    entropy: number;
  }[];
  /**
   * The tool leaves out what it found unreachable, so an absent symbol is SU, not U.
   */
  omitsUnreachable?: boolean;
  /**
   * The graph holds just what the tool reaches, so a symbol in it is SR even with no path.
   */
  onlyReachable?: boolean;
}
export interface GraphNode {
  id: string;
  symbol_id?: string;
  display?: string;
  lang?: string;
  kind?: string;
  purl?: string;
}
/**
 * A call. Its ends may also be spelt sourceId and targetId.
 */
export interface GraphEdge {
  from?: string;
  to?: string;
  kind?: string;
  confidence?: number;
}
