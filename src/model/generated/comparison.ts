// Generated from schema/comparison.schema.json by `npm run generate`.

/**
 * Wilson's 95% interval; null where its rate is.
 */
export type Interval = {
  low: number;
  high: number;
} | null;

/**
 * What `compare --output` writes. Later releases may add fields.
 */
export interface Comparison {
  schema: 'reach-groundtruth-comparison-v1';
  /**
   * Over all languages, best first: by F1 on vulnerabilities, with no answer counted as wrong.
   */
  analyzers: Standing[];
  pairs: Pair[];
  languages: LanguageComparison[];
  disagreements: Disagreement[];
  failures: FailedRun[];
}
export interface Standing {
  name: string;
  samples: number;
  /**
   * The samples on which it failed.
   */
  errors: number;
  /**
   * A cached answer counts with the time that it first took.
   */
  seconds: number;
  vulnerabilities: Score;
  /**
   * null for a scanner, which answers only about vulnerabilities.
   */
  targets: Score | null;
}
/**
 * A question is a vulnerability or target that is labelled reachable or unreachable.
 */
export interface Score {
  precision: number | null;
  recall: number | null;
  f1: number | null;
  /**
   * falsePositives / (falsePositives + trueNegatives)
   */
  falseAlarmRate: number | null;
  intervals: {
    precision: Interval;
    recall: Interval;
    falseAlarmRate: Interval;
  };
  questions: number;
  truePositives: number;
  falsePositives: number;
  /**
   * Labelled reachable, and answered unreachable or not at all.
   */
  falseNegatives: number;
  trueNegatives: number;
  /**
   * With either label.
   */
  unanswered: number;
}
/**
 * Two analyzers that share samples. `a` stands before `b` in `analyzers`.
 */
export interface Pair {
  a: string;
  b: string;
  /**
   * Those that both take.
   */
  samples: number;
  /**
   * The samples on which `a` gets more vulnerabilities right.
   */
  aBetter: number;
  bBetter: number;
  /**
   * The exact two-sided sign test.
   */
  p: number;
  /**
   * After Holm's correction for all pairs in this list.
   */
  adjustedP: number;
  /**
   * The better one's name if adjustedP is below 0.05. null: this dataset cannot tell them apart.
   */
  ahead: string | null;
}
export interface LanguageComparison {
  language: string;
  analyzers: Standing[];
  pairs: Pair[];
}
/**
 * A vulnerability on which an analyzer other than always-reachable does not give the label.
 */
export interface Disagreement {
  sampleId: string;
  vulnId: string;
  expected: boolean;
  /**
   * By the name of each analyzer that takes the sample.
   */
  answers: {
    [k: string]: boolean | null;
  };
}
export interface FailedRun {
  analyzer: string;
  sampleId: string;
  /**
   * The end of a sentence about the analyzer.
   */
  cause: string;
  fix: string;
  log?: string;
}
