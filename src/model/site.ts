import type { Agreement } from './generated/agreement.js';
import type { Comparison, Origin } from './generated/comparison.js';
import type { Manifest } from './generated/manifest.js';
import type { GateReport, Problem, Rate, SampleReport, Standing, TargetReport } from './generated/report.js';
import type { RateName } from './rates.js';
import type { History, Strength } from './studies.js';

/** All that the page shows. Every rate is worked out before it gets here. */
export interface SiteData {
  /** That of the repository's folder. */
  name: string;
  /** In ISO 8601. */
  builtAt: string;
  /** Absent where the audit could not run. */
  origin?: Origin;
  summary: Summary;
  samples: SiteSample[];
  /** Absent where the audit could not run. */
  studies?: Studies;
}

export interface Studies {
  comparison: Study<Comparison>;
  trend: Study<History>;
  agreement: Study<Agreement & { sentences: string[] }>;
  strength: Study<Strength>;
}

/** A study's result, or why there is none. */
export type Study<T> = { result: T } | { missing: Pick<Problem, 'message' | 'fix'> };

export interface Summary {
  verdict: 'passed' | 'failed' | 'could not run';
  /** Worst first. */
  reasons: string[];
  /** The worst error, in the words of the comment. */
  worst?: { sentence: string; sampleId?: string };
  /** Only some samples were analyzed. */
  partial: boolean;
  /** What the figures do not cover. */
  caveats: string[];
  analyzers: string[];
  /** The labelled targets on which the analyzer failed or was silent. */
  unanswered: number;
  /** Absent where nothing was scored, or the analyzer failed on a sample: rates of the rest would reward failing. */
  rates?: { all: Group; byLanguage: Group[]; byCategory: Group[] };
  /** Those that belong to no sample. */
  problems: Problem[];
}

export interface Figure {
  rate: Rate;
  /** Absent for F1, which is no simple share, and where there is nothing to count. */
  share?: { part: number; whole: number; interval: [low: number, high: number] };
}

export interface Group {
  name: string;
  targets: number;
  /** Without those that the analyzer's silence may have raised. */
  figures: Partial<Record<RateName, Figure>>;
}

/** What the audit finds of a sample or a target, worst first. */
export const STATUSES = ['wrong', 'error', 'known', 'waiting', 'unscored', 'unsigned', 'correct'] as const;
export type Status = (typeof STATUSES)[number];

export interface SiteSample extends Pick<SampleReport, 'signers' | 'analyzer' | 'uncertainty'> {
  id: string;
  /** Below the dataset. Unlike the id it is unique even in an invalid dataset. */
  folder: string;
  /** All that apply, worst first. */
  statuses: [Status, ...Status[]];
  language?: string;
  description?: string;
  category?: Manifest['category'];
  kind?: Manifest['subcategory'];
  /** The model that gave its labels. */
  model?: string;
  /** The command that runs its program again. */
  replay?: string;
  /** Every tool that takes it. Each list of `answers` is in this order. */
  tools: string[];
  vulnerabilities: SiteVulnerability[];
  targets: SiteTarget[];
  /** With the names of the missed ones in place of their ids. */
  witnesses?: SampleReport['witnesses'];
  problems: Problem[];
}

/**
 * A tool's own answer. A scanner is not asked about single targets. Nothing is scored of a tool with no verdict in the
 * whole language, or on a sample that the comparison leaves out.
 */
export type ToolAnswer = boolean | null | 'not asked' | 'unscored';

export interface SiteVulnerability {
  vulnId: string;
  aliases?: string[];
  /** `null` where its targets' labels do not settle it. */
  expected: boolean | null;
  /** Empty where the label is not settled. */
  answers: ToolAnswer[];
}

export type SiteClaim = Pick<TargetReport['actual'], 'latticeState' | 'reachable' | 'confidence'>;

export interface SiteTarget {
  symbolId: string;
  name: string;
  purl?: string;
  vulnIds: string[];
  /** The worst of the target and its gate tests. */
  status: Status;
  reasoning: string;
  label: SiteClaim;
  /** The audited analyzer's. Absent where it failed, did not run, or says nothing of this target. */
  answer?: SiteClaim & { own?: boolean | null };
  /** Empty where the label is not settled. */
  answers: ToolAnswer[];
  paths: CallPath[];
  /** How often it ran, if the runtime facts say. */
  hits?: number;
  /** The reasons for which its failures were accepted. */
  excuses?: string[];
  gates: SiteGate[];
}

export interface CallPath {
  /** The label, the committed graph, the audited analyzer, or a position in the sample's `tools`. */
  from: 'label' | 'graph' | 'audit' | number;
  names: string[];
}

export interface SiteGate extends Pick<GateReport, 'vulnId' | 'requestedStatus' | 'expectedDecision'> {
  /** Absent where it holds. */
  wrong?: Pick<GateReport, 'actualDecision' | 'expectedBlockedBy' | 'blockedBy' | 'standing'>;
}

export function statusOfStanding(standing: Standing): Status {
  return standing === 'holds' ? 'correct' : standing === 'known' ? 'known' : 'wrong';
}

export function worseFirst(a: Status, b: Status): number {
  return STATUSES.indexOf(a) - STATUSES.indexOf(b);
}

export function isAboutSignatures({ code }: Problem): boolean {
  return code === 'signatures-missing' || code === 'security-review-missing';
}
