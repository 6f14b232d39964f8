import type { Answer, GateAnswer, TargetAnswer, Witness } from '../model/analysis.js';
import type { GateTest, GroundTruth, Target } from '../model/generated/ground-truth.js';
import type { Uncertainty } from '../model/generated/report.js';
import { attribute } from './attribution.js';

interface Compared<Kind, Expected, Actual> {
  kind: Kind;
  expected: Expected;
  actual: Actual;
  /** The fields that do not match. The expectation holds where there is none. */
  mismatches: string[];
}

export interface TargetOutcome extends Compared<'target', Target, TargetAnswer> {
  /** The label needs runtime evidence that the sample does not have. */
  unconfirmable: boolean;
}
export type GateOutcome = Compared<'gate', GateTest, GateAnswer>;
export type UncertaintyOutcome = Compared<'uncertainty', Uncertainty, Uncertainty>;
export type Expectation = TargetOutcome | GateOutcome | UncertaintyOutcome;

export interface Outcome {
  holds: boolean;
  targets: TargetOutcome[];
  gates: GateOutcome[];
  uncertainty?: UncertaintyOutcome;
  witnesses?: Witness[];
}

// The sliver makes the bound inclusive in binary arithmetic, where 0.9 - 0.85 exceeds 0.05.
const TOLERANCE = 0.05 + 1e-9;

export function isClose(a: number, b: number): boolean {
  return Math.abs(a - b) <= TOLERANCE;
}

export function holds({ mismatches }: Expectation): boolean {
  return mismatches.length === 0;
}

export function expectationsOf({ targets, gates, uncertainty }: Omit<Outcome, 'holds'>): Expectation[] {
  return uncertainty ? [...targets, ...gates, uncertainty] : [...targets, ...gates];
}

export function targetsBySymbol({ targets }: Outcome): Map<string | undefined, TargetOutcome> {
  return new Map(targets.map((target) => [target.expected.symbolId, target]));
}

export function compare(truth: GroundTruth, answer: Answer, hasRuntimeFacts: boolean): Outcome {
  const answered = attribute(truth, answer);
  // Where the annotators could not tell, no answer is wrong.
  const unsure = new Set(truth.targets.filter((target) => target.unsure).map(({ symbolId }) => symbolId));
  const targets = answered.targets
    .filter(([target]) => !target.unsure)
    .map(([target, actual]) => compareTarget(target, actual, hasRuntimeFacts));
  const gates = answered.gates
    .filter(([gate]) => !unsure.has(gate.targetSymbol))
    .map(([gate, actual]) => compareGate(gate, actual));
  const uncertainty =
    truth.expectedUncertainty &&
    answer.uncertainty &&
    compareUncertainty(truth.expectedUncertainty, answer.uncertainty);
  const allHold = targets.every(holds) && gates.every(holds) && (!uncertainty || holds(uncertainty));
  return { holds: allHold, targets, gates, uncertainty, witnesses: answer.witnesses };
}

/** What precision and recall count: an external analyzer's own answer, and else the join with runtime facts. */
export function creditedAnswer({ ownReachable, reachable }: TargetAnswer): boolean | null {
  return ownReachable === undefined ? reachable : ownReachable;
}

/** Those that do not hold, and those that hold only since runtime facts make up for the analyzer's miss. */
export function wrongAnswersOf(outcome: Outcome): Expectation[] {
  return expectationsOf(outcome).filter((each) => !holds(each) || isMiscounted(each));
}

/** Whether it lowers F1. */
export function isMiscounted({ kind, expected, actual }: Expectation): boolean {
  if (kind !== 'target' || expected.expected.reachable === null) return false;
  // An external analyzer must not gain by silence, so its lack of an answer is wrong on either label.
  return actual.ownReachable === null || expected.expected.reachable !== (creditedAnswer(actual) === true);
}

export function compareTarget(target: Target, actual: TargetAnswer, hasRuntimeFacts: boolean): TargetOutcome {
  const { latticeState, reachable, confidence } = target.expected;
  const staticHalf = latticeState === 'CR' ? 'SR' : latticeState === 'CU' ? 'SU' : undefined;
  const unconfirmable = staticHalf !== undefined && !hasRuntimeFacts && actual.derived;
  const mismatches: string[] = [];
  if (!unconfirmable || actual.latticeState !== staticHalf) {
    const bothUnknown = latticeState === 'U' && actual.latticeState === 'U';
    if (actual.latticeState !== latticeState) mismatches.push('latticeState');
    if (actual.reachable !== reachable && !bothUnknown) mismatches.push('reachable');
    if (actual.confidence !== null && !isClose(actual.confidence, confidence)) mismatches.push('confidence');
  }
  return { kind: 'target', expected: target, actual, mismatches, unconfirmable };
}

export function compareGate(expected: GateTest, actual: GateAnswer): GateOutcome {
  const mismatches: string[] = [];
  if (actual.decision !== expected.expectedDecision) mismatches.push('decision');
  if (expected.expectedBlockedBy !== undefined && actual.blockedBy !== expected.expectedBlockedBy) {
    mismatches.push('blockedBy');
  }
  return { kind: 'gate', expected, actual, mismatches };
}

function compareUncertainty(
  { aggregateTier, riskScore }: Uncertainty,
  actual: Uncertainty,
): UncertaintyOutcome {
  const mismatches: string[] = [];
  if (actual.aggregateTier !== aggregateTier) mismatches.push('aggregateTier');
  if (!isClose(actual.riskScore, riskScore)) mismatches.push('riskScore');
  return { kind: 'uncertainty', expected: { aggregateTier, riskScore }, actual, mismatches };
}
