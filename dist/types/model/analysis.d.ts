import type { Bucket, Decision, EntryPoint, LatticeState, VexStatus } from './generated/ground-truth.js';
import type { Uncertainty } from './generated/report.js';
import type { AnalyzerResult } from './generated/result.js';
export interface GateQuestion {
    vulnId: string;
    targetSymbol: string;
    requestedStatus: VexStatus;
}
/** Where a function lies, from the sample's artifacts/ folder. */
export interface SourceLocation {
    file: string;
    line: number;
    endLine: number;
}
/** All that an analyzer is told about a sample. It holds no label. */
export interface Request {
    sampleId: string;
    entryPoints: EntryPoint[];
    targets: {
        symbolId: string;
        display?: string;
        purl?: string;
        location?: SourceLocation;
    }[];
    gates: GateQuestion[];
    vulnerabilities: {
        vulnId: string;
        aliases?: string[];
        purl?: string;
        affectedSymbol?: string;
    }[];
}
/** What a graph shows of one target. */
export interface StaticEvidence extends Pick<TargetAnswer, 'staticState' | 'pathLength' | 'path' | 'pathNames'> {
    inGraph: boolean;
    /** Those of its nodes, where there are runtime facts to compare them with. */
    purls: string[];
}
/** A function that ran, which proves it reachable. */
export interface Witness {
    symbolId: string;
    name?: string;
    reached: boolean;
}
export interface GraphEvidence {
    kind: 'graph';
    targets: StaticEvidence[];
    uncertainty: Uncertainty;
    /** Every symbol that was reached, packed. It tells which call of an earlier path is missing. */
    reached?: string;
    witnesses?: Witness[];
    /** Targets that a tool's graph leaves out, each with a symbol of it that is spelt almost the same. */
    nearSpellings?: [target: string, spelling: string][];
}
export interface FindingsEvidence {
    kind: 'findings';
    /** One for each of the request's vulnerabilities, as `vulnerabilitiesOf` lists them. */
    verdicts: {
        reachable: boolean | null;
        paths: string[][];
    }[];
}
/** What an analyzer found, before runtime facts are joined to it. It is plain data, which the cache keeps. */
export type Evidence = GraphEvidence | FindingsEvidence | {
    kind: 'targets';
    result: AnalyzerResult;
};
export interface TargetAnswer {
    latticeState: LatticeState;
    reachable: boolean | null;
    bucket: Bucket;
    confidence: number | null;
    pathLength: number | null;
    path: string[] | null;
    /** What the analyzer found without the help of runtime facts. */
    staticState: 'SR' | 'SU' | 'U';
    /** False where an external analyzer stated the lattice state itself. */
    derived: boolean;
    /** The graph's display names along the path, where it has any. */
    pathNames?: (string | null)[];
    /** What an external analyzer said itself. Precision and recall count this, where it is given. */
    ownReachable?: boolean | null;
    /** An external analyzer gave no bucket, so the bucket is not scored. */
    bucketDerived?: boolean;
}
export interface GateAnswer {
    decision: Decision;
    blockedBy?: string;
    reason?: string;
}
/** Targets and gates stand in the order of the request. */
export interface Answer {
    targets: TargetAnswer[];
    gates: GateAnswer[];
    uncertainty?: Uncertainty;
    /** Only from a graph, in a sample with runtime facts. */
    witnesses?: Witness[];
    /** Only from a scanner that gives a verdict for each. Its targets go by their position. */
    vulnerabilities?: {
        vulnId: string;
        reachable: boolean | null;
        targets: ReadonlyMap<number, TargetAnswer>;
    }[];
}
export interface RuntimeRecord {
    hits: number;
    display?: string;
    purls: string[];
}
export type RuntimeFacts = ReadonlyMap<string, RuntimeRecord>;
export declare function gateKey({ vulnId, targetSymbol, requestedStatus }: GateQuestion): string;
export declare function nameOfLocation({ file, line, endLine, }: {
    file: string;
    line: number;
    endLine?: number;
}): string;
