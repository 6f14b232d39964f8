import type { Manifest } from './generated/manifest.js';
import type { Metrics, Rates } from './generated/report.js';

/** The baseline of a comparison: what a scanner with no reachability analysis says. */
export const ALWAYS_REACHABLE = 'always-reachable';

export interface HistoryPoint {
  commit: string;
  /** When it was committed, in ISO 8601. */
  date: string;
  subject: string;
  /** `null` for a gap. */
  metrics: Metrics | null;
  /** Both count from the last point that is no gap, and are `null` where there is none. */
  deltaFromAnalyzer: Rates | null;
  deltaFromLabels: Rates | null;
  /** The gaps just before this point, whose changes its deltas also cover. */
  covers?: string[];
  /** Why the commit could not be scored. */
  gap?: string;
}

export interface History {
  schema: 'reach-groundtruth-history-v1';
  /** The clone's history ends before as many points were found as were asked for. */
  shallow: boolean;
  /** Oldest first. */
  points: HistoryPoint[];
  /** Absent with fewer than two points that are no gap. */
  overall?: OverallChange;
}

/** The first and the last point that is no gap, on the samples that are the same in both. */
export interface OverallChange {
  from: string;
  to: string;
  samples: number;
  before: Metrics;
  after: Metrics;
  delta: Rates;
}

export interface Fault {
  name: string;
  /** What the faulty analyzer does, in words. */
  description: string;
  /** The number of samples in which an expectation that held no longer does. */
  caughtBy: number;
  /** For a fault that nothing catches: the sample to add. */
  advice?: string;
  /** A function in a committed graph whose label would catch it. */
  candidate?: { sampleId: string; symbolId: string; display?: string };
}

export interface Strength {
  schema: 'reach-groundtruth-strength-v1';
  /** The valid samples with a committed graph, which are those that were tried. */
  samples: number;
  faults: Fault[];
  /** The specification's kinds of which there is no sample. */
  missingKinds: NonNullable<Manifest['subcategory']>[];
}
