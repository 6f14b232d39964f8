// Generated from schema/opinion.schema.json by `npm run generate`.

/**
 * What a person signs to give an opinion: an in-toto Statement about a sample without its labels.
 */
export interface OpinionStatement {
  _type: 'https://in-toto.io/Statement/v1';
  /**
   * @minItems 1
   * @maxItems 1
   */
  subject: {
    /**
     * The sample's id.
     */
    name: string;
    digest: {
      sha256: string;
    };
  }[];
  predicateType: 'urn:reach-groundtruth:opinion:v1';
  predicate: {
    /**
     * One more than that of any opinion that the sample had.
     */
    sequence: number;
    /**
     * The model that gave it, if no person did.
     */
    model?: string;
    targets: TargetOpinion[];
  };
}
export interface TargetOpinion {
  symbolId: string;
  reachable: boolean | null;
  reasoning: string;
  /**
   * It is part of one answer for all of this vulnerability's targets.
   */
  vulnId?: string;
  /**
   * The person had judged this target before.
   */
  revised?: boolean;
}
