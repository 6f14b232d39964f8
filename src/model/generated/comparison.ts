// Generated from schema/comparison.schema.json by `npm run generate`.

/**
 * A 95% interval; null where its figure is.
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
  origin: Origin;
  /**
   * How many of the compared samples a model has labelled. Absent if none.
   */
  modelLabelled?: number;
  /**
   * What the order goes by: targets where the samples have no vulnerability.
   */
  unit: 'vulnerabilities' | 'targets';
  /**
   * Those that are ranked in every language, best first: by `score`, or by F1 where that is null.
   */
  analyzers: Entrant[];
  pairs: PairedTest[];
  unranked: Unranked[];
  languages: LanguageComparison[];
  /**
   * Misses of a function that ran come first, then other misses.
   */
  disagreements: Disagreement[];
  failures: FailedRun[];
  leftOut: LeftOut[];
}
/**
 * What was measured, and by what.
 */
export interface Origin {
  /**
   * reach-groundtruth's own.
   */
  version: string;
  /**
   * Absent outside a git repository.
   */
  commit?: string;
  /**
   * The work tree differed from the commit.
   */
  uncommitted?: boolean;
}
export interface Entrant {
  name: string;
  /**
   * From 1. Equal figures share one.
   */
  rank: number;
  /**
   * What its entry's `version` printed.
   */
  version?: string;
  /**
   * It was handed the runtime facts, which answer every label that ran.
   */
  runtimeFacts?: boolean;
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
 * A question is a vulnerability or target that is labelled reachable or unreachable. No answer is a wrong answer.
 */
export interface Score {
  /**
   * Youden's J: recall, plus the share of unreachable ones called unreachable, less 1. null where one kind is absent.
   */
  score: number | null;
  precision: number | null;
  recall: number | null;
  f1: number | null;
  /**
   * falsePositives / (falsePositives + trueNegatives)
   */
  falseAlarmRate: number | null;
  /**
   * That of `score` takes the sample as its unit. The others are Wilson's, over questions.
   */
  intervals: {
    score: Interval;
    precision: Interval;
    recall: Interval;
    falseAlarmRate: Interval;
  };
  questions: number;
  truePositives: number;
  /**
   * Labelled unreachable, and answered reachable or not at all.
   */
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
 * Two analyzers of one table. `a` stands before `b` in `analyzers`.
 */
export interface PairedTest {
  a: string;
  b: string;
  /**
   * Those on which both are asked something.
   */
  samples: number;
  /**
   * The samples on which `a` gets more vulnerabilities right, or more targets where a sample has no vulnerability.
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
   * `a`, if it ranks higher, is better on more samples and adjustedP is below 0.05. null: this dataset cannot tell them apart.
   */
  ahead: string | null;
}
/**
 * An analyzer that has no rank in a table, and is in none of its pairs.
 */
export interface Unranked {
  name: string;
  version?: string;
  /**
   * The end of a sentence about the analyzer.
   */
  reason: string;
}
export interface LanguageComparison {
  language: string;
  /**
   * What the order goes by: targets where the samples have no vulnerability.
   */
  unit: 'vulnerabilities' | 'targets';
  analyzers: Entrant[];
  pairs: PairedTest[];
  unranked: Unranked[];
}
/**
 * A vulnerability on which an analyzer other than always-reachable does not give the label.
 */
export interface Disagreement {
  sampleId: string;
  vulnId: string;
  expected: boolean;
  /**
   * By the name of each analyzer that takes the sample and gave a verdict in its language.
   */
  answers: {
    [k: string]: boolean | null;
  };
  language: string;
  /**
   * The vulnerability's functions that ran, by the runtime facts.
   */
  ran?: string[];
  /**
   * The command that runs the program again, and shows that they run.
   */
  replay?: string;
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
/**
 * A sample whose program could not be prepared. It is in no figure of any analyzer.
 */
export interface LeftOut {
  sampleId: string;
  /**
   * A sentence about the program.
   */
  cause: string;
  fix: string;
  log?: string;
}
