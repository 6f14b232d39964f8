import type { Change } from '../../dataset/change.js';
import { isWaiting, nameOf } from '../../dataset/sample.js';
import type { Result } from '../../evaluate/evaluate.js';
import type { Witness } from '../../model/analysis.js';
import type {
  GateReport,
  PathChange,
  SampleReport,
  Standing,
  TargetReport,
  Witnesses,
} from '../../model/generated/report.js';
import { holds, type Expectation, type GateOutcome, type TargetOutcome } from '../../scoring/compare.js';
import type { SampleResults } from '../evaluate-sides.js';
import type { Judgement } from '../verdict/judge.js';
import { pathChanges } from './path-change.js';

const MOST_MISSED_WITNESSES = 1000;

// Fields are copied by name, so that the order of keys in a user's file cannot change the report's bytes.
export function sampleReport(
  { latest, kind }: Change,
  signers: string[],
  pair: Partial<SampleResults> = {},
  judgements: readonly Judgement[] = [],
): SampleReport {
  const outcome = pair.head?.outcome;
  const standings = new Map(judgements.map(({ expectation, standing }) => [expectation, standing]));
  const standingOf = (expectation: Expectation): Standing => standings.get(expectation) ?? 'holds';
  const pathChangeOf = pathChanges(pair);
  const uncertainty = outcome?.uncertainty;
  return {
    sampleId: nameOf(latest),
    path: latest.folder.path,
    change: kind,
    signers,
    withheld: isWaiting(latest) || undefined,
    analyzer: (pair.head ?? pair.base)?.analyzer.name,
    targets:
      outcome?.targets.map((target) => targetReport(target, standingOf(target), pathChangeOf(target))) ?? [],
    gates: outcome?.gates.map((gate) => gateReport(gate, standingOf(gate))) ?? [],
    proved: pair.replay?.problems.length === 0 ? pair.replay.proved : undefined,
    leftOut: pair.head && leftOutOf(pair.head),
    witnesses: outcome?.witnesses && witnessesOf(outcome.witnesses),
    uncertainty: uncertainty && {
      expected: uncertainty.expected,
      actual: uncertainty.actual,
      holds: holds(uncertainty),
      standing: standingOf(uncertainty),
    },
  };
}

function leftOutOf({ sample, outcome }: Result): SampleReport['leftOut'] {
  const { targets, expectedGateDecisions: gates = [] } = sample.labelled.truth;
  if (!outcome || (outcome.targets.length === targets.length && outcome.gates.length === gates.length))
    return undefined;
  const scored = new Set(outcome.targets.map(({ expected }) => expected));
  return {
    targets: targets.filter((target) => !scored.has(target)).map(({ symbolId }) => symbolId),
    gateTests: gates.length - outcome.gates.length,
  };
}

function witnessesOf(all: readonly Witness[]): Witnesses {
  const missed = all.filter(({ reached }) => !reached).map(({ symbolId }) => symbolId);
  return {
    ran: all.length,
    reached: all.length - missed.length,
    missed: missed.sort().slice(0, MOST_MISSED_WITNESSES),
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
  pathChange: PathChange | undefined,
): TargetReport {
  const { actual } = target;
  const { symbolId, display, expected } = target.expected;
  const isFound = actual.ownReachable === undefined ? actual.staticState === 'SR' : actual.ownReachable;
  return {
    symbolId,
    display,
    expected: labelFields(expected),
    actual: labelFields(actual),
    holds: holds(target),
    standing,
    ownAnswer: actual.ownReachable,
    missed: (standing !== 'holds' && expected.reachable === true && !isFound) || undefined,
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
