// Generated from schema/answers.schema.json by `npm run generate`.

/**
 * What label --answers reads in place of asking.
 */
export interface Answers {
  $schema?: string;
  targets: {
    symbolId: string;
    /**
     * null stands for unsure.
     */
    reachable: boolean | null;
    /**
     * Why, in words.
     */
    reasoning: string;
  }[];
}
