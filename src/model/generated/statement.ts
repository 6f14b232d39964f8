// Generated from schema/statement.schema.json by `npm run generate`.

/**
 * What a person signs: an in-toto Statement about the files of a sample or of the roster.
 */
export interface Statement {
  _type: 'https://in-toto.io/Statement/v1';
  /**
   * @minItems 1
   */
  subject: {
    name: string;
    digest: {
      /**
       * a SHA-256 in lower-case hexadecimal
       */
      sha256: string;
    };
  }[];
  predicateType: 'urn:reach-groundtruth:review:v1';
  predicate: {
    decision: 'approve' | 'remove' | 'roster';
    role: 'annotator' | 'security';
    sampleId?: string;
    version?: string;
  };
}
