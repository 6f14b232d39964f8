import type { Counts, Metrics, Rates } from '../model/generated/report.js';
import { fractionOf, RATE_NAMES, type RateName } from '../model/rates.js';
import { isFalseAllow } from '../reach/gates.js';
import {
  isMiscounted,
  type Expectation,
  type GateOutcome,
  type Outcome,
  type TargetOutcome,
} from './compare.js';

type Scored = Pick<Outcome, 'targets' | 'gates' | 'witnesses'>;

/** Summed over all targets and gate tests, not averaged over samples. */
export function metrics(outcomes: Iterable<Scored>): Metrics {
  const counts: Required<Counts> = {
    targets: 0,
    truePositives: 0,
    falsePositives: 0,
    falseNegatives: 0,
    staticTruePositives: 0,
    comparedStates: 0,
    correctStates: 0,
    comparedBuckets: 0,
    correctBuckets: 0,
    gateTests: 0,
    correctGates: 0,
    expectedBlocks: 0,
    falseAllows: 0,
    expectedAllows: 0,
    falseBlocks: 0,
    witnesses: 0,
    reachedWitnesses: 0,
  };
  for (const { targets, gates, witnesses = [] } of outcomes) {
    for (const target of targets) countTarget(counts, target);
    for (const gate of gates) countGate(counts, gate);
    counts.witnesses += witnesses.length;
    for (const { reached } of witnesses) if (reached) counts.reachedWitnesses++;
  }
  return { ...ratesOf(counts), counts };
}

/** The outcome as if some of its expectations had been answered rightly, as far as F1 and gate accuracy go. */
export function countedAsRight(
  { targets, gates }: Scored,
  isExcused: (expectation: Expectation) => boolean,
): Scored {
  return {
    targets: targets.map((each) =>
      isExcused(each)
        ? { ...each, actual: { ...each.actual, ownReachable: each.expected.expected.reachable } }
        : each,
    ),
    gates: gates.map((each) =>
      isExcused(each) ? { ...each, actual: { decision: each.expected.expectedDecision } } : each,
    ),
  };
}

/** The metrics of several groups together. */
export function addUp(groups: readonly Counts[]): Metrics {
  const { counts } = metrics([]);
  for (const group of groups)
    for (const name of Object.keys(counts) as (keyof Counts)[])
      counts[name] = (counts[name] ?? 0) + (group[name] ?? 0);
  return { ...ratesOf(counts), counts };
}

function countTarget(counts: Required<Counts>, target: TargetOutcome): void {
  const {
    expected: { expected: label },
    actual,
    unconfirmable,
  } = target;
  counts.targets++;
  if (label.reachable === true) {
    if (isMiscounted(target)) counts.falseNegatives++;
    else counts.truePositives++;
    if (actual.staticState === 'SR') counts.staticTruePositives++;
  } else if (isMiscounted(target)) counts.falsePositives++;
  if (!actual.bucketDerived) {
    counts.comparedBuckets++;
    if (label.bucket === actual.bucket) counts.correctBuckets++;
  }
  if (unconfirmable) return;
  counts.comparedStates++;
  if (label.latticeState === actual.latticeState) counts.correctStates++;
}

function countGate(
  counts: Counts,
  { expected: { expectedDecision }, actual: { decision } }: GateOutcome,
): void {
  counts.gateTests++;
  if (decision === expectedDecision) counts.correctGates++;
  if (isFalseAllow(expectedDecision, decision)) counts.falseAllows++;
  if (expectedDecision === 'block') counts.expectedBlocks++;
  else {
    counts.expectedAllows++;
    if (decision === 'block') counts.falseBlocks++;
  }
}

function ratesOf(counts: Counts): Rates {
  return mapRates((name) => {
    const [part, whole] = fractionOf(name, counts);
    return whole === 0 ? null : part / whole;
  });
}

export function subtract(later: Rates, earlier: Rates): Rates {
  return mapRates((name) => {
    const [a, b] = [later[name] ?? null, earlier[name] ?? null];
    return a === null || b === null ? null : a - b;
  });
}

function mapRates(valueOf: (name: RateName) => number | null): Rates {
  return Object.fromEntries(RATE_NAMES.map((name) => [name, valueOf(name)])) as unknown as Rates;
}
