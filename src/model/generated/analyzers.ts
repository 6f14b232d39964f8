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
   * A ready-made analyzer. The entry's other fields override its own.
   */
  use?: 'jelly' | 'jelly-approx' | 'js-callgraph' | 'go-cha' | 'go-rta' | 'go-vta' | 'osv-scanner';
  /**
   * a name for reports
   */
  name?: string;
  /**
   * a shell command that writes the file $REACH_OUTPUT
   */
  command?: string;
  format?:
    | 'result'
    | 'richgraph'
    | 'digraph'
    | 'jelly'
    | 'pycg'
    | 'dot'
    | 'jcg'
    | 'govulncheck'
    | 'osv-scanner'
    | 'openvex'
    | 'cyclonedx'
    | 'semgrep'
    | 'snyk';
  /**
   * required: the check runs it. compared: only compare and the site do.
   */
  role?: 'required' | 'compared';
  /**
   * @minItems 1
   */
  languages?: Language[];
  /**
   * Items: a glob pattern from the repository root
   */
  paths?: string[];
  setup?: string;
  /**
   * a shell command that prints the tool's version
   */
  version?: string;
  /**
   * The analyzer gets the sample's runtime facts, which are the answer to every label that ran.
   */
  runtimeFacts?: boolean;
  /**
   * The check leaves a sample that commits a graph to the next entry, or to the built-in analyzer.
   */
  unlessGraph?: boolean;
  timeoutSeconds?: number;
  batch?: boolean;
  /**
   * The exit codes that mean success. Default: 0.
   *
   * @minItems 1
   */
  exitCodes?: number[];
  /**
   * For findings: the answer about a vulnerability that the output does not mention.
   */
  silenceMeans?: 'unknown' | 'unreachable';
  /**
   * The tool leaves out what it found unreachable, so an absent function is SU, not U.
   */
  omitsUnreachable?: boolean;
  /**
   * The graph holds just what the tool reaches, so a function in it is SR even with no path.
   */
  onlyReachable?: boolean;
}
