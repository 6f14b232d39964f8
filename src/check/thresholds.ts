import type { Rates } from '../model/generated/report.js';
import type { Problem } from '../model/problem.js';
import { RATE_TITLES } from '../model/rates.js';
import type { Thresholds } from './settings.js';

/** `unchanged` holds the rates of the unchanged samples on both sides; an audit has none. */
export function thresholdProblems(
  head: Rates,
  thresholds: Thresholds,
  unchanged?: { base: Rates; head: Rates },
): Problem[] {
  return (['f1', 'gateAccuracy'] as const).flatMap((name): Problem[] => {
    const rate = head[name];
    if (rate === null || rate >= thresholds[name]) return [];
    const below = `${RATE_TITLES[name]} is ${show(rate)}, below its threshold of ${String(thresholds[name])}`;
    const fix = 'Mend the analyzer. If the loss is intended, lower the threshold in the workflow.';
    if (!unchanged) return [{ code: 'threshold', severity: 'error', message: `${below}.`, fix }];
    // With nothing to count there was no mistake either.
    const [before, now] = [unchanged.base[name] ?? 1, unchanged.head[name] ?? 1];
    if (now < before) {
      const message = `${below}, and fell from ${show(before)} to ${show(now)} on the unchanged samples.`;
      return [{ code: 'threshold', severity: 'error', message, fix }];
    }
    const message = `${below}, but did not fall on the unchanged samples.`;
    return [
      {
        code: 'threshold',
        severity: 'warning',
        message,
        fix: 'Improve the analyzer: an audit fails until then.',
      },
    ];
  });
}

// Rounded down, so that a rate below its threshold never looks equal to it.
function show(rate: number): string {
  return String(Math.floor(rate * 10_000 + 1e-9) / 10_000);
}
