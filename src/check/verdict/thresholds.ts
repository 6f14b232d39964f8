import { haveSameContent } from '../../dataset/sample.js';
import { outcomeAt, type ResultPair } from '../../evaluate/pairs.js';
import type { Rates } from '../../model/generated/report.js';
import type { Problem } from '../../model/problem.js';
import { RATE_TITLES } from '../../model/rates.js';
import { quote } from '../../model/text.js';
import type { Expectation } from '../../scoring/compare.js';
import { countedAsRight, metrics } from '../../scoring/metrics.js';
import type { Thresholds } from '../../workspace/settings.js';
import { expectationsThat, type Verdict } from './judge.js';

const FIX = 'Fix the analyzer. If the loss is intended, lower the threshold in the workflow.';
// Against a base, accept sees this problem only with the workflow's own scope and thresholds.
const ACCEPT = `Fix the analyzer, or record its misses with ${quote('reach-groundtruth accept --base none --reason TEXT')}.`;

export function isClearedByAccepting({ code, fix }: Problem): boolean {
  return code === 'threshold' && fix === ACCEPT;
}

interface RatesToWeigh {
  /** Of the unchanged samples. An audit has none. */
  unchanged?: { base: Rates; head: Rates };
  /** As an audit counts them, with known failures as right answers. `base` is absent where a sample has no result there. */
  audited?: { base?: Rates; head: Rates };
}

export function ratesToWeigh(verdict: Verdict, hasBase: boolean): RatesToWeigh {
  const { pairs, excusedAtBase } = verdict;
  const ratesOf = (side: keyof ResultPair, some: ResultPair[], excused = new Set<Expectation>()): Rates =>
    metrics(
      some.flatMap((pair) => outcomeAt(side, pair) ?? []).map((outcome) => countedAsRight(outcome, excused)),
    );
  // What fails a change has an error of its own, and can only be merged once it is fixed or known.
  const head = ratesOf('head', pairs, expectationsThat(verdict, hasBase ? ['known', 'failing'] : ['known']));
  if (!hasBase) return { audited: { head } };
  const same = pairs.filter(
    ({ base, head }) => base?.outcome && head && haveSameContent(base.sample, head.sample),
  );
  const base = pairs.some((pair) => pair.base?.failure)
    ? undefined
    : ratesOf('base', pairs, new Set(excusedAtBase));
  return { unchanged: { base: ratesOf('base', same), head: ratesOf('head', same) }, audited: { base, head } };
}

export function thresholdProblems(
  head: Rates,
  thresholds: Thresholds,
  unchanged?: RatesToWeigh['unchanged'],
  audited?: RatesToWeigh['audited'],
): Problem[] {
  return (['f1', 'gateAccuracy'] as const).flatMap((name): Problem[] => {
    const [rate, threshold] = [head[name], thresholds[name]];
    if (rate === null || rate >= threshold) return [];
    const say = (severity: Problem['severity'], why: string, fix: string): Problem[] => {
      const message = `${RATE_TITLES[name]} is ${show(rate)}, below its threshold of ${String(threshold)}${why}.`;
      return [{ code: 'threshold', severity, message, fix }];
    };
    // With nothing to count there was no mistake either.
    const passes = (rates: Rates): boolean => (rates[name] ?? 1) >= threshold;
    const [before, now] = [unchanged?.base[name] ?? 1, unchanged?.head[name] ?? 1];
    if (now < before)
      return say('error', `, and fell from ${show(before)} to ${show(now)} on the unchanged samples`, FIX);
    if (audited && passes(audited.head)) {
      const why = unchanged
        ? ', but did not fall on the unchanged samples'
        : ', unless known failures count as right';
      return say('warning', why, 'Improve the analyzer: bench fails until then.');
    }
    if (!unchanged) return say('error', '', audited ? ACCEPT : FIX);
    // An analyzer may fail in base's temporary checkout and still pass base's own audit.
    if (audited && (!audited.base || passes(audited.base)))
      return say('error', ', so that an audit would fail once this is merged', ACCEPT);
    return say(
      'warning',
      ', but did not fall on the unchanged samples',
      'Improve the analyzer: an audit fails until then.',
    );
  });
}

// Rounded down, so that a rate below its threshold never looks equal to it.
function show(rate: number): string {
  return String(Math.floor(rate * 10_000 + 1e-9) / 10_000);
}
