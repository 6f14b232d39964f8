// Generated from schema/runtime-fact.schema.json by `npm run generate`.

/**
 * a symbol id such as sym:go:main.main, or an id with another prefix such as init:.init_array
 */
export type EntryId = string;
/**
 * a package URL such as pkg:npm/lodash@4.17.20
 */
export type Purl = string;

/**
 * One line of runtime-facts.ndjson.
 */
export interface RuntimeFact {
  symbolId: EntryId;
  hitCount: number;
  purl?: Purl;
  /**
   * The function's name, where its id is a position.
   */
  display?: string;
}
