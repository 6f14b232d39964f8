import type { Answer, GateAnswer, TargetAnswer, Witness } from '../model/analysis.js';
import type { GateTest, GroundTruth, Target } from '../model/generated/ground-truth.js';
import type { Uncertainty } from '../model/generated/report.js';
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
export declare function isClose(a: number, b: number): boolean;
export declare function holds({ mismatches }: Expectation): boolean;
export declare function expectationsOf({ targets, gates, uncertainty }: Omit<Outcome, 'holds'>): Expectation[];
export declare function targetsBySymbol({ targets }: Outcome): Map<string | undefined, TargetOutcome>;
export declare function compare(truth: GroundTruth, answer: Answer, hasRuntimeFacts: boolean): Outcome;
/** What precision and recall count: an external analyzer's own answer, and else the join with runtime facts. */
export declare function creditedAnswer({ ownReachable, reachable }: TargetAnswer): boolean | null;
/** Those that do not hold, and those that hold only since runtime facts make up for the analyzer's miss. */
export declare function wrongAnswersOf(outcome: Outcome): Expectation[];
/** Whether it lowers F1. */
export declare function isMiscounted({ kind, expected, actual }: Expectation): boolean;
export declare function compareTarget(target: Target, actual: TargetAnswer, hasRuntimeFacts: boolean): TargetOutcome;
export declare function compareGate(expected: GateTest, actual: GateAnswer): GateOutcome;
export {};
