/**
 * an id on one line, such as sample:go:template-execute:001
 */
export type SampleId = string;
/**
 * a date and time with its zone, such as 2026-01-31T09:30:00Z or 2026-01-31T10:30:00+01:00
 */
export type Timestamp = string;
/**
 * a symbol id such as sym:go:net/http.Get
 */
export type SymbolId = string;
/**
 * a package URL such as pkg:npm/lodash@4.17.20
 */
export type Purl = string;
export type LatticeState = 'U' | 'SR' | 'SU' | 'RO' | 'RU' | 'CR' | 'CU' | 'X';
export type Bucket = 'entrypoint' | 'direct' | 'runtime' | 'unknown' | 'unreachable';
/**
 * a symbol id such as sym:go:main.main, or an id with another prefix such as init:.init_array
 */
export type EntryId = string;
/**
 * a phase in lower case, such as runtime, load, init or test
 */
export type Phase = string;
export type Tier = 'T1' | 'T2' | 'T3' | 'T4';
export type VexStatus = 'affected' | 'not_affected' | 'under_investigation' | 'fixed';
export type Decision = 'allow' | 'warn' | 'block';
/**
 * ground-truth.json: the answers that an analyzer should give for a sample.
 */
export interface GroundTruth {
    $schema?: string;
    schema: 'ground-truth-v1';
    sampleId: SampleId;
    generatedAt?: Timestamp;
    generator?: {
        name?: string;
        version?: string;
        annotator?: string;
    };
    /**
     * @minItems 1
     */
    targets: Target[];
    entryPoints: EntryPoint[];
    expectedUncertainty?: {
        states?: {
            code: string;
            entropy?: number;
        }[];
        aggregateTier: Tier;
        riskScore: number;
    };
    expectedGateDecisions?: GateTest[];
}
export interface Target {
    symbolId: SymbolId;
    display?: string;
    purl?: Purl;
    expected: Label;
    /**
     * your reasons for the label, in words
     */
    reasoning: string;
}
export interface Label {
    latticeState: LatticeState;
    bucket: Bucket;
    reachable: boolean | null;
    confidence: number;
    /**
     * The number of nodes on the path.
     */
    pathLength?: number | null;
    /**
     * In call order, from an entry point to the target.
     *
     * @minItems 1
     */
    path?: EntryId[] | null;
}
export interface EntryPoint {
    symbolId: EntryId;
    display?: string;
    phase?: Phase;
    source?: string;
}
export interface GateTest {
    /**
     * an advisory id that the manifest lists
     */
    vulnId: string;
    targetSymbol: SymbolId;
    requestedStatus: VexStatus;
    expectedDecision: Decision;
    expectedBlockedBy?: string;
    expectedReason?: string;
}
