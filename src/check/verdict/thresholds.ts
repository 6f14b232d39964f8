import { outcomeAt, type ResultPair } from '../../evaluate/pairs.js';
import type { Rates } from '../../model/generated/report.js';
import { error, warning, type Problem } from '../../model/problem.js';
import { RATE_TITLES } from '../../model/rates.js';
import { plural, quote } from '../../model/text.js';
import type { Expectation } from '../../scoring/compare.js';
import { countedAsRight, metrics } from '../../scoring/metrics.js';
import { isFalselyAllowed } from '../../scoring/subject.js';
import { entriesFor } from '../../workspace/known-failures.js';
import type { Workspace } from '../../workspace/open.js';
import type { Thresholds } from '../../workspace/settings.js';
import type { Side } from '../../workspace/side.js';
import type { SampleResults } from '../evaluate-sides.js';
import type { Judgement, Verdict } from './judge.js';
import { recorded } from './record.js';

const LOWER = 'Fix the analyzer. If the loss is intended, lower the threshold in the workflow.';
const ACCEPT = `Fix the analyzer, or record its misses with ${quote('reach-groundtruth accept --base none --reason TEXT')}.`;
const IMPROVE = 'Improve the analyzer: bench fails until then.';

export function benchThresholds(samples: readonly ResultPair[], thresholds: Thresholds): Problem[] {
  return missed(ratesAt('head', samples), thresholds).map(({ say }) => error(say('', LOWER)));
}

/** An audit counts known failures as right answers. */
export function auditThresholds(
  samples: readonly ResultPair[],
  verdict: Verdict,
  thresholds: Thresholds,
): Problem[] {
  const known = answersThatAre('known', verdict);
  const audited = missed(
    ratesAt('head', samples, (each) => known.has(each)),
    thresholds,
  );
  return missed(ratesAt('head', samples), thresholds).map(({ name, say }) =>
    audited.some((each) => each.name === name)
      ? error(say('', ACCEPT))
      : warning(say(', unless known failures count as right', IMPROVE)),
  );
}

/** A change may not lower a rate below its threshold. What did not run, or is flaky, counts as recorded. */
export function changeThresholds(
  sides: Required<Pick<Workspace, 'base' | 'head'>>,
  samples: readonly SampleResults[],
  verdict: Verdict,
  thresholds: Thresholds,
): Problem[] {
  const whole = samples.map((each) => {
    const on = (name: keyof ResultPair, side: Side = sides[name], run = each[name]): typeof run =>
      run && (run.failure || !entriesFor(side.known, run.sample, run.analyzer).some(({ flaky }) => flaky))
        ? run
        : recorded(side, each.change[name]);
    return { kind: each.change.kind, base: on('base'), head: on('head') };
  });
  const unchanged = whole.filter(({ kind, base }) => kind === 'unchanged' && base);
  const [before, after] = [ratesAt('base', unchanged), ratesAt('head', unchanged)];
  const problems = missed(ratesAt('head', whole), thresholds).map(({ name, say }) => {
    // With nothing to count there was no mistake either.
    const [from, to] = [before[name] ?? 1, after[name] ?? 1];
    return to < from
      ? error(say(`, and fell from ${show(from)} to ${show(to)} on the unchanged samples`, LOWER))
      : warning(say(', but did not fall on the unchanged samples', IMPROVE));
  });
  return problems.concat(auditWarning(whole, verdict, thresholds));
}

/** Only wrong answers that an earlier change left unrecorded can fail the audit after a green check. */
function auditWarning(whole: readonly ResultPair[], verdict: Verdict, thresholds: Thresholds): Problem[] {
  const older = answersThatAre('older', verdict);
  const audited = ratesAt('head', whole, (each) => !older.has(each));
  if (missed(audited, thresholds).length === 0 && ![...older].some(isFalselyAllowed)) return [];
  const message = `The audit of the base branch will fail: samples that this change does not affect have ${plural(older.size, 'wrong answer')} that no known failure records.`;
  return [warning({ code: 'audit-will-fail', message, fix: ACCEPT })];
}

function answersThatAre(standing: Judgement['standing'], { judgements }: Verdict): Set<Expectation> {
  const all = [...judgements.values()].flat();
  return new Set(all.filter((each) => each.standing === standing).map(({ expectation }) => expectation));
}

function ratesAt(
  side: keyof ResultPair,
  samples: readonly ResultPair[],
  isExcused: (expectation: Expectation) => boolean = () => false,
): Rates {
  return metrics(
    samples.flatMap((each) => outcomeAt(side, each) ?? []).map((each) => countedAsRight(each, isExcused)),
  );
}

interface Missed {
  name: keyof Thresholds;
  say: (why: string, fix: string) => Omit<Problem, 'severity'>;
}

function missed(rates: Rates, thresholds: Thresholds): Missed[] {
  return (['f1', 'gateAccuracy'] as const).flatMap((name) => {
    const [rate, threshold] = [rates[name] ?? 1, thresholds[name]];
    const start = `${RATE_TITLES[name]} is ${show(rate)}, below its threshold of ${String(threshold)}`;
    return rate < threshold
      ? { name, say: (why, fix) => ({ code: 'threshold', message: `${start}${why}.`, fix }) }
      : [];
  });
}

// Rounded down, so that a rate below its threshold never looks equal to it.
function show(rate: number): string {
  return String(Math.floor(rate * 10_000 + 1e-9) / 10_000);
}
