import type { Agreement } from './generated/agreement.js';
import type { Comparison } from './generated/comparison.js';
import type { Manifest } from './generated/manifest.js';
import type { GateReport, Problem, Rate, SampleReport, Standing, TargetReport } from './generated/report.js';
import type { RateName } from './rates.js';
import type { History, Strength } from './studies.js';

/** All that the page shows. Every figure is worked out before it gets here: the page only lays it out. */
export interface SiteData {
  origin: Origin;
  summary: Summary;
  samples: SiteSample[];
  trend: Study<Trend>;
  comparison: Study<SiteComparison>;
  agreement: Study<Agreement>;
  strength: Study<Strength>;
}

export interface Origin {
  /** The name of the repository's folder. */
  name: string;
  dataset: string;
  commit?: string;
  /** In ISO 8601. */
  builtAt: string;
}

/** A study's result, or why there is none. */
export type Study<T> = { result: T } | { missing: Pick<Problem, 'message' | 'fix'> };

export interface Summary {
  verdict: 'passed' | 'failed' | 'could not run';
  reason: string;
  partial: boolean;
  /** What the figures do not cover. */
  caveats: string[];
  analyzers: string[];
  targets: number;
  figures: Figures;
  byLanguage: Group[];
  byCategory: Group[];
  statuses: Partial<Record<Status, number>>;
  /** Those that belong to no sample. */
  problems: Problem[];
}

export interface Figure {
  rate: Rate;
  /** Absent for F1, which is no simple share, and where there is nothing to count. */
  share?: { part: number; whole: number; interval: [low: number, high: number] };
}

export type Figures = Record<RateName, Figure>;

export interface Group {
  name: string;
  targets: number;
  figures: Figures;
}

export interface Trend extends History {
  /** The sums of the steps. */
  totals: Record<RateName, { fromAnalyzer: number; fromLabels: number }>;
}

export interface SiteComparison extends Comparison {
  /** The name of the entry that is no tool. */
  baseline: string;
}

/** Worst first. */
export const STATUSES = ['wrong', 'error', 'known', 'waiting', 'unscored', 'correct'] as const;
export type Status = (typeof STATUSES)[number];

export interface SiteSample extends Pick<SampleReport, 'signers' | 'analyzer' | 'uncertainty'> {
  id: string;
  /** Below the dataset. Unlike the id it is unique even in an invalid dataset. */
  folder: string;
  status: Status;
  language?: string;
  description?: string;
  category?: Manifest['category'];
  kind?: Manifest['subcategory'];
  vulnerabilities: string[];
  /** The names of those outside tests. */
  entryPoints: string[];
  targets: SiteTarget[];
  /** With the names of the missed ones in place of their ids. */
  witnesses?: SampleReport['witnesses'];
  problems: Problem[];
}

export type Claim = Pick<TargetReport['actual'], 'latticeState' | 'reachable' | 'confidence'>;

export interface SiteTarget {
  symbolId: string;
  name: string;
  purl?: string;
  /** The worst of the target and its gate tests. */
  status: Status;
  reasoning: string;
  label: Claim;
  /** Absent where the analyzer failed, did not run, or says nothing of this target. */
  answer?: Claim & { standing: Standing; own?: boolean | null };
  /** Readable names along the analyzer's path. */
  path?: string[];
  /** The same for the label's path, where that is another. */
  labelledPath?: string[];
  /** How often it ran, if the runtime facts say. */
  hits?: number;
  /** The reasons for which its failures were accepted. */
  excuses: string[];
  gates: SiteGate[];
}

export type SiteGate = Pick<
  GateReport,
  | 'vulnId'
  | 'requestedStatus'
  | 'expectedDecision'
  | 'actualDecision'
  | 'expectedBlockedBy'
  | 'blockedBy'
  | 'standing'
>;

export function statusOfStanding(standing: Standing): Status {
  return standing === 'holds' ? 'correct' : standing === 'known' ? 'known' : 'wrong';
}

export function worseFirst(a: { status: Status }, b: { status: Status }): number {
  return STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status);
}
