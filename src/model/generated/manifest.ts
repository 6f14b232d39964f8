// Generated from schema/manifest.schema.json by `npm run generate`.

/**
 * an id on one line, such as sample:go:template-execute:001
 */
export type SampleId = string;
/**
 * a date and time with its zone, such as 2026-01-31T09:30:00Z or 2026-01-31T10:30:00+01:00
 */
export type Timestamp = string;
/**
 * a language name in lower-case letters, such as java, native, node, go or polyglot
 */
export type Language = string;
/**
 * a package URL such as pkg:npm/lodash@4.17.20
 */
export type Purl = string;

/**
 * manifest.json: what a sample is and where it came from.
 */
export interface Manifest {
  $schema?: string;
  sampleId: SampleId;
  /**
   * a semantic version such as 1.0.0
   */
  version: string;
  createdAt: Timestamp;
  language: Language;
  category: 'positive' | 'negative' | 'contested';
  subcategory?:
    | 'direct-call'
    | 'transitive'
    | 'runtime-observed'
    | 'init-array'
    | 'dead-code'
    | 'conditional-unreachable'
    | 'test-only'
    | 'deprecated-api'
    | 'static-reach-runtime-miss'
    | 'static-miss-runtime-hit'
    | 'version-mismatch';
  /**
   * a sentence on what the sample shows and how it was made
   */
  description: string;
  source?: {
    repository?: string;
    commit?: string;
    buildToolchain?: string;
  };
  vulnerabilities: {
    /**
     * an advisory id such as CVE-2021-23337
     */
    vulnId: string;
    purl?: Purl;
    affectedSymbol?: string;
    /**
     * Other ids of the same vulnerability, by which a scanner may know it.
     */
    aliases?: string[];
  }[];
  artifacts?: {
    /**
     * a path inside the sample, such as artifacts/app.jar
     */
    path: string;
    /**
     * sha256: followed by the file's SHA-256 in hexadecimal
     */
    hash: string;
    type?: string;
  }[];
}
