export type Rate = number | null;
export type ProblemCode = 'cannot-run' | 'false-allow' | 'gate-mismatch' | 'target-mismatch' | 'uncertainty-mismatch' | 'analyzer' | 'program' | 'threshold' | 'draft' | 'json-syntax' | 'duplicate-key' | 'schema' | 'file-missing' | 'sample-id-mismatch' | 'duplicate-sample-id' | 'nested-sample' | 'duplicate-target' | 'unknown-symbol' | 'dangling-edge' | 'label-inconsistent' | 'category-mismatch' | 'artifact-hash' | 'unsafe-path' | 'limit' | 'roster' | 'version-not-raised' | 'signatures-missing' | 'security-review-missing' | 'opinions-missing' | 'audit-will-fail' | 'pattern-unmatched' | 'annotators-disagree' | 'witness-lost' | 'known-failure-stale' | 'label-suspect' | 'no-entry-point' | 'unknown-key' | 'no-runtime-evidence';
export type LatticeState = 'U' | 'SR' | 'SU' | 'RO' | 'RU' | 'CR' | 'CU' | 'X';
export type Bucket = 'entrypoint' | 'direct' | 'runtime' | 'unknown' | 'unreachable';
/**
 * Of an answer: right; wrong, and fails the check; wrong, in a sample that no change affects; a known failure.
 */
export type Standing = 'holds' | 'failing' | 'older' | 'known';
export type VexStatus = 'affected' | 'not_affected' | 'under_investigation' | 'fixed';
export type Decision = 'allow' | 'warn' | 'block';
export type Tier = 'T1' | 'T2' | 'T3' | 'T4';
/**
 * The JSON report of a run.
 */
export interface Report {
    schema: 'reach-groundtruth-report-v1';
    passed: boolean;
    scope: 'dataset' | 'affected';
    /**
     * unrelated: the change touches neither dataset nor analyzer. aborted: the check could not run.
     */
    run: 'change' | 'audit' | 'unrelated' | 'aborted';
    dataset: string;
    /**
     * Some samples were not analyzed. The metrics cover the others.
     */
    partial: boolean;
    analyzers: string[];
    /**
     * What each analyzer's version command printed at head.
     */
    versions?: {
        analyzer: string;
        version: string;
    }[];
    /**
     * Only where some samples got no answer at head: how many did, of how many. The metrics rest on those.
     */
    answered?: {
        samples: number;
        of: number;
    };
    metrics: {
        base: Metrics | null;
        head: Metrics;
        delta: Rates | null;
        deltaFromAnalyzer: Rates | null;
        deltaFromLabels: Rates | null;
        byLanguage: MetricsGroup[];
        byCategory: MetricsGroup[];
    };
    problems: Problem[];
    signaturesNeeded: SignatureNeed[];
    newKnownFailures: {
        sampleId: string;
        expectation: string;
        actual: string;
        reason: string;
        falseAllow: boolean;
    }[];
    labelChanges: LabelChange[];
    samples: SampleReport[];
}
export interface Metrics {
    precision: Rate;
    recall: Rate;
    f1: Rate;
    staticRecall: Rate;
    stateAccuracy: Rate;
    bucketAccuracy: Rate;
    gateAccuracy: Rate;
    falseAllow: Rate;
    falseBlock: Rate;
    witnessRecall?: Rate;
    counts: Counts;
}
export interface Counts {
    targets: number;
    truePositives: number;
    falsePositives: number;
    falseNegatives: number;
    staticTruePositives: number;
    comparedStates: number;
    correctStates: number;
    comparedBuckets?: number;
    correctBuckets: number;
    gateTests: number;
    correctGates: number;
    expectedBlocks: number;
    falseAllows: number;
    expectedAllows: number;
    falseBlocks: number;
    witnesses?: number;
    reachedWitnesses?: number;
}
export interface Rates {
    precision: Rate;
    recall: Rate;
    f1: Rate;
    staticRecall: Rate;
    stateAccuracy: Rate;
    bucketAccuracy: Rate;
    gateAccuracy: Rate;
    falseAllow: Rate;
    falseBlock: Rate;
    witnessRecall?: Rate;
}
export interface MetricsGroup {
    name: string;
    base: Metrics | null;
    head: Metrics;
}
export interface Problem {
    code: ProblemCode;
    severity: 'error' | 'warning';
    /**
     * The cause. Lines after the first are verbatim detail, such as a path or a log.
     */
    message: string;
    fix: string;
    /**
     * Which of the comment's next steps clears it, where the code does not tell.
     */
    remedy?: 'sign' | 'relabel' | 'raise-version' | 'enrol' | 'restore' | 'delete';
    file?: string;
    line?: number;
    sampleId?: string;
}
export interface SignatureNeed {
    action: 'approve' | 'remove' | 'roster';
    path: string;
    /**
     * How many more people must sign.
     */
    annotators: number;
    security: boolean;
}
export interface LabelChange {
    sampleId: string;
    expectation: string;
    before: string | null;
    after: string | null;
    signers: string[];
}
export interface SampleReport {
    sampleId: string;
    path: string;
    change: 'added' | 'modified' | 'removed' | 'unchanged';
    signers: string[];
    analyzer?: string;
    targets: TargetReport[];
    gates: GateReport[];
    /**
     * It waits for blind opinions, so its labels and answers are left out.
     */
    withheld?: boolean;
    /**
     * Only where this run replayed the sample's program: the targets that ran, as its runtime facts say.
     */
    proved?: string[];
    /**
     * What both annotators were unsure of, or a verdict per vulnerability says nothing about. It is in no score.
     */
    leftOut?: {
        targets: string[];
        gateTests: number;
    };
    witnesses?: Witnesses;
    uncertainty?: {
        expected: Uncertainty;
        actual: Uncertainty;
        holds: boolean;
        standing: Standing;
    };
}
export interface TargetReport {
    symbolId: string;
    display?: string;
    expected: {
        latticeState: LatticeState;
        reachable: boolean | null;
        bucket: Bucket;
        confidence: number;
        pathLength?: number | null;
        path?: string[] | null;
    };
    actual: {
        latticeState: LatticeState;
        reachable: boolean | null;
        bucket: Bucket;
        confidence: number | null;
        pathLength: number | null;
        path: string[] | null;
    };
    holds: boolean;
    standing: Standing;
    /**
     * What an external analyzer said before runtime facts were joined. F1 counts this.
     */
    ownAnswer?: boolean | null;
    /**
     * A wrong answer in which the analyzer itself did not find a reachable function. The label may hold all the same, by runtime facts.
     */
    missed?: boolean;
    pathChange?: PathChange;
}
export interface PathChange {
    kind: 'lost' | 'gained';
    /**
     * Readable names along base's path (lost) or head's (gained).
     *
     * @minItems 1
     */
    path: string[];
    /**
     * The index of the first node of a lost path that head does not reach.
     */
    missingAt?: number;
}
export interface GateReport {
    vulnId: string;
    targetSymbol: string;
    requestedStatus: VexStatus;
    expectedDecision: Decision;
    actualDecision: Decision;
    expectedBlockedBy?: string;
    blockedBy?: string;
    expectedReason?: string;
    reason?: string;
    holds: boolean;
    standing: Standing;
}
/**
 * The functions that ran, and how many of them the graph reaches.
 */
export interface Witnesses {
    ran: number;
    reached: number;
    /**
     * Their ids, 1,000 at most.
     */
    missed: string[];
}
export interface Uncertainty {
    aggregateTier: Tier;
    riskScore: number;
}
