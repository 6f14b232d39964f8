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
/**
 * What the evidence shows.
 * U: unknown, there is no evidence.
 * SR: statically reachable, the code has a path to it.
 * SU: statically unreachable, the code has none.
 * RO: runtime observed, it ran.
 * RU: runtime unobserved, it was watched and did not run.
 * CR: confirmed reachable, both SR and RO.
 * CU: confirmed unreachable, both SU and RU.
 * X: contested, static and runtime evidence conflict.
 */
export type LatticeState = 'U' | 'SR' | 'SU' | 'RO' | 'RU' | 'CR' | 'CU' | 'X';
/**
 * How the target is reached; the first that fits.
 * unreachable: it is not.
 * entrypoint: it is an entry point.
 * direct: in one or two calls.
 * runtime: it ran.
 * unknown: in any other way.
 */
export type Bucket = 'entrypoint' | 'direct' | 'runtime' | 'unknown' | 'unreachable';
/**
 * a symbol id such as sym:go:main.main, or an id with another prefix such as init:.init_array
 */
export type EntryId = string;
/**
 * a phase in lower case, such as runtime, load, init or test
 */
export type Phase = string;
/**
 * From T1, the most uncertain, to T4, the least.
 */
export type Tier = 'T1' | 'T2' | 'T3' | 'T4';
/**
 * The VEX status that somebody asks to give the vulnerability.
 */
export type VexStatus = 'affected' | 'not_affected' | 'under_investigation' | 'fixed';
/**
 * What the gates do with the request: let it pass, pass it with a warning, or refuse it.
 */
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
        /**
         * The model whose answers the labels follow from. The site says so beside its figures.
         */
        model?: string;
    };
    /**
     * The functions that are labelled.
     *
     * @minItems 1
     */
    targets: Target[];
    /**
     * Where the program starts. An empty list means the graph's roots.
     */
    entryPoints: EntryPoint[];
    /**
     * How unsure the analysis of the whole sample should be.
     */
    expectedUncertainty?: {
        states?: {
            code: string;
            entropy?: number;
        }[];
        aggregateTier: Tier;
        riskScore: number;
    };
    /**
     * Gate tests: what should happen when somebody asks for a VEX status.
     */
    expectedGateDecisions?: GateTest[];
}
export interface Target {
    symbolId: SymbolId;
    /**
     * The function's name, for people. Where ids are source positions, `update` follows the function by it.
     */
    display?: string;
    purl?: Purl;
    /**
     * The id is right and the function is reachable, though the committed graph lacks it.
     */
    notInGraph?: boolean;
    /**
     * The annotators gave no answer, so nothing is expected of this target or its gate tests. It needs the state U.
     */
    unsure?: boolean;
    /**
     * What reachable said before `label --relabel` changed it.
     */
    relabelledFrom?: boolean | null;
    expected: Label;
    /**
     * your reasons for the label, in words
     */
    reasoning: string;
}
/**
 * The right answer for this target. `label` derives it from a yes, a no or an unsure.
 */
export interface Label {
    latticeState: LatticeState;
    bucket: Bucket;
    /**
     * Whether the function can run from an entry point outside tests. null, for unknown, needs the state U.
     */
    reachable: boolean | null;
    /**
     * The confidence that an analyzer should give, within 0.05; not your own. The built-in one gives U 0.4, SR and SU 0.85, RO 0.9, RU 0.6, CR 0.95, CU 0.9 and X 0.5.
     */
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
    /**
     * How the entry point was found.
     */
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
    /**
     * The gate that should block, such as LatticeState.
     */
    expectedBlockedBy?: string;
    /**
     * Why, in words.
     */
    expectedReason?: string;
}
