// Generated from schema/agreement.schema.json by `npm run generate`.

/**
 * How often annotators' first opinions agree.
 */
export interface Agreement {
  schema: 'reach-groundtruth-agreement-v1';
  /**
   * Targets with opinions from two people or more.
   */
  items: number;
  /**
   * Targets that were items until their sample changed.
   */
  outdated: number;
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
  opinions: {
    annotator: string;
    reachable: boolean | null;
    reasoning: string;
  }[];
}
