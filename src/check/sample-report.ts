import { BUILT_IN } from '../analyzer/built-in.js';
import { nameOf } from '../dataset/sample.js';
import type { GateReport, SampleReport, Standing, TargetReport } from '../model/generated/report.js';
import { holds, type Expectation, type GateOutcome, type TargetOutcome } from '../scoring/compare.js';
import type { Case } from './cases.js';
import { targetsBySymbol } from './mismatch-problems.js';
import { pathChangeOf } from './path-change.js';
import type { Judgement } from './verdict.js';

// Fields are copied by name, so that the order of keys in a user's file cannot change the report's bytes.
export function sampleReport(
  each: Case,
  signers: string[],
  judgements: readonly Judgement[] | undefined,
): SampleReport {
  const { sample, analyzer } = each.latest;
  const [outcome, before] = [each.head?.outcome, each.base?.outcome];
  const standings =
    judgements && new Map(judgements.map(({ expectation, standing }) => [expectation, standing]));
  const standingOf = (expectation: Expectation): Standing => standings?.get(expectation) ?? 'holds';
  const targetsBefore = before && before !== outcome ? targetsBySymbol(before) : undefined;
  const uncertainty = outcome?.uncertainty;
  return {
    sampleId: nameOf(sample),
    path: sample.folder.path,
    change: each.change,
    signers,
    analyzer: each.analyzed && sample.labelled ? (analyzer?.name ?? BUILT_IN) : undefined,
    targets:
      outcome?.targets.map((target) =>
        targetReport(target, standingOf(target), targetsBefore?.get(target.expected.symbolId)),
      ) ?? [],
    gates: outcome?.gates.map((gate) => gateReport(gate, standingOf(gate))) ?? [],
    uncertainty: uncertainty && {
      expected: uncertainty.expected,
      actual: uncertainty.actual,
      holds: holds(uncertainty),
      standing: standingOf(uncertainty),
    },
  };
}

function labelFields<T extends TargetReport['expected' | 'actual']>(
  source: T,
): Pick<T, keyof TargetReport['actual']> {
  const { latticeState, reachable, bucket, confidence, pathLength, path } = source;
  return { latticeState, reachable, bucket, confidence, pathLength, path };
}

function targetReport(
  target: TargetOutcome,
  standing: Standing,
  before: TargetOutcome | undefined,
): TargetReport {
  const { actual } = target;
  const { symbolId, display, expected } = target.expected;
  const pathChange = pathChangeOf(actual, before?.actual);
  return {
    symbolId,
    display,
    expected: labelFields(expected),
    actual: labelFields(actual),
    holds: holds(target),
    standing,
    pathChange,
  };
}

function gateReport(gate: GateOutcome, standing: Standing): GateReport {
  const { vulnId, targetSymbol, requestedStatus, expectedDecision, expectedBlockedBy, expectedReason } =
    gate.expected;
  const { decision: actualDecision, blockedBy, reason } = gate.actual;
  return {
    vulnId,
    targetSymbol,
    requestedStatus,
    expectedDecision,
    actualDecision,
    expectedBlockedBy,
    blockedBy,
    expectedReason,
    reason,
    holds: holds(gate),
    standing,
  };
}
