// Generated from schema/agreement.schema.json by `npm run generate`.

/**
 * How often annotators' first opinions agree.
 */
export interface Agreement {
  schema: 'reach-groundtruth-agreement-v1';
  /**
   * Targets with opinions from two people or more. One answer for a whole vulnerability is one item.
   */
  items: number;
  /**
   * Items whose sample has changed since. They count all the same.
   */
  outdated: number;
  /**
   * Samples that wait for blind opinions. They are in no figure.
   */
  withheld: {
    samples: number;
    /**
     * Those of them whose annotators differ.
     */
    disputed: number;
  };
  /**
   * Krippendorff's alpha for nominal data.
   */
  alpha: number | null;
  pairs: PairAgreement[];
  disagreements: Disagreement[];
}
export interface PairAgreement {
  a: string;
  b: string;
  items: number;
  agreed: number;
  /**
   * Cohen's kappa.
   */
  kappa: number | null;
}
export interface Disagreement {
  sampleId: string;
  symbolId: string;
  display?: string;
  /**
   * What the label says now. A draft has none.
   */
  label?: boolean | null;
  /**
   * How it ended, in the words of check.
   */
  outcome: string;
  settled: boolean;
  /**
   * Each person's first.
   */
  opinions: StatedOpinion[];
  /**
   * Those that followed, oldest first.
   */
  later: StatedOpinion[];
}
export interface StatedOpinion {
  annotator: string;
  reachable: boolean | null;
  reasoning: string;
}
