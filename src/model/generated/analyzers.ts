// Generated from schema/analyzers.schema.json by `npm run generate`.

/**
 * a language name in lower-case letters, such as java, native, node, go or polyglot
 */
export type Language = string;

/**
 * analyzers.json: the external analyzers to measure.
 */
export interface Analyzers {
  $schema?: string;
  analyzers: AnalyzerEntry[];
}
export interface AnalyzerEntry {
  /**
   * a name for reports
   */
  name: string;
  /**
   * a shell command that writes the file $REACH_OUTPUT
   */
  command: string;
  format?: 'result' | 'richgraph' | 'digraph' | 'jelly' | 'pycg';
  /**
   * @minItems 1
   */
  languages?: Language[];
  /**
   * Items: a glob pattern from the repository root
   */
  paths?: string[];
  setup?: string;
  timeoutSeconds?: number;
  batch?: boolean;
  omitsUnreachable?: boolean;
}
