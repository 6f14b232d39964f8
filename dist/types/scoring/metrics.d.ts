import type { Counts, Metrics, Rates } from '../model/generated/report.js';
import type { Outcome } from './compare.js';
/** Summed over all targets and gate tests, not averaged over samples. */
export declare function metrics(outcomes: Iterable<Pick<Outcome, 'targets' | 'gates'>>): Metrics;
/** The metrics of several groups together. */
export declare function addUp(groups: readonly Counts[]): Metrics;
export declare function subtract(later: Rates, earlier: Rates): Rates;
