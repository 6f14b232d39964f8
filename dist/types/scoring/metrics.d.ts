import type { Metrics, Rates } from '../model/generated/report.js';
import type { Outcome } from './compare.js';
/** Summed over all targets and gate tests, not averaged over samples. */
export declare function metrics(outcomes: Iterable<Pick<Outcome, 'targets' | 'gates'>>): Metrics;
export declare function subtract(later: Rates, earlier: Rates): Rates;
