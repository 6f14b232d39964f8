import type { Metrics } from '../model/generated/report.js';
import { fractionOf, type RateName } from '../model/rates.js';
import { wilson } from '../scoring/statistics.js';

export const MAIN_RATES: RateName[] = ['f1', 'precision', 'recall', 'gateAccuracy', 'falseAllow'];

export function showRate(rate: number | null | undefined): string {
  if (rate === null || rate === undefined) return 'n/a';
  // Only a perfect rate may look perfect.
  return (rate > 0 && rate < 1 ? Math.min(0.999, Math.max(0.001, rate)) : rate).toFixed(3);
}

export function showDelta(delta: number | null | undefined): string {
  if (delta === null || delta === undefined) return 'n/a';
  if (Math.abs(delta) < 1e-12) return '0';
  const size = Math.abs(delta) < 0.0005 ? Math.abs(delta).toPrecision(1) : Math.abs(delta).toFixed(3);
  return `${delta > 0 ? '+' : '-'}${size}`;
}

/** A rate with the counts behind it. F1 is no simple share, and stands alone. */
export function showCounted(name: RateName, metrics: Metrics | null): string {
  if (!metrics || (metrics[name] ?? null) === null) return 'n/a';
  const rate = showRate(metrics[name]);
  return name === 'f1' ? rate : `${rate} (${fractionOf(name, metrics.counts).join('/')})`;
}

export function showInterval(name: RateName, { counts }: Metrics): string {
  const [part, whole] = fractionOf(name, counts);
  return name === 'f1' || whole === 0 ? '' : wilson(part, whole).map(showRate).join(' to ');
}
