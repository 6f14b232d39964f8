import type { Counts, Metrics, Rates } from '../model/generated/report.js';
import { type Expectation, type Outcome } from './compare.js';
type Scored = Pick<Outcome, 'targets' | 'gates' | 'witnesses'>;
/** Summed over all targets and gate tests, not averaged over samples. */
export declare function metrics(outcomes: Iterable<Scored>): Metrics;
/** The outcome as if some of its expectations had been answered rightly, as far as F1 and gate accuracy go. */
export declare function countedAsRight({ targets, gates }: Scored, isExcused: (expectation: Expectation) => boolean): Scored;
/** The metrics of several groups together. */
export declare function addUp(groups: readonly Counts[]): Metrics;
export declare function subtract(later: Rates, earlier: Rates): Rates;
export {};
