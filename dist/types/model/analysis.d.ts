import type { Bucket, Decision, EntryPoint, LatticeState, VexStatus } from './generated/ground-truth.js';
import type { Uncertainty } from './generated/report.js';
export interface GateQuestion {
    vulnId: string;
    targetSymbol: string;
    requestedStatus: VexStatus;
}
/** All that an analyzer is told about a sample. It holds no label. */
export interface Request {
    sampleId: string;
    entryPoints: EntryPoint[];
    targets: {
        symbolId: string;
        display?: string;
        purl?: string;
    }[];
    gates: GateQuestion[];
}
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
    /** The first node of base's path that this answer does not reach. */
    missingAt?: number;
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
}
export interface RuntimeRecord {
    hits: number;
    purls: string[];
}
export type RuntimeFacts = ReadonlyMap<string, RuntimeRecord>;
export declare function gateKey({ vulnId, targetSymbol, requestedStatus }: GateQuestion): string;
