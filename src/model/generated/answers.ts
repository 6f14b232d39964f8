// Generated from schema/answers.schema.json by `npm run generate`.

/**
 * What label --answers reads in place of asking.
 */
export interface Answers {
  $schema?: string;
  /**
   * The model that gave these answers, if no person did.
   */
  model?: string;
  targets: GivenAnswer[];
}
export interface GivenAnswer {
  /**
   * Needed where several of the samples have the target.
   */
  sampleId?: string;
  symbolId?: string;
  /**
   * In place of symbolId: all of its targets that have no answer of their own.
   */
  vulnId?: string;
  /**
   * null stands for unsure.
   */
  reachable: boolean | null;
  /**
   * Why, in words.
   */
  reasoning: string;
}
