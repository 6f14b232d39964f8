export type LatticeState = 'U' | 'SR' | 'SU' | 'RO' | 'RU' | 'CR' | 'CU' | 'X';
export type Bucket = 'entrypoint' | 'direct' | 'runtime' | 'unknown' | 'unreachable';
export type VexStatus = 'affected' | 'not_affected' | 'under_investigation' | 'fixed';
export type Decision = 'allow' | 'warn' | 'block';
export type Tier = 'T1' | 'T2' | 'T3' | 'T4';
/**
 * What an external analyzer with the format "result" writes.
 */
export interface AnalyzerResult {
    targets: {
        /**
         * The target's id or, where the request gives it a location, FILE:LINE.
         */
        symbolId?: string;
        /**
         * In place of symbolId: where the function begins, as in the request.
         */
        location?: {
            file: string;
            line: number;
            endLine?: number;
        };
        reachable: boolean | null;
        latticeState?: LatticeState;
        bucket?: Bucket;
        confidence?: number;
        path?: string[] | null;
    }[];
    gates?: {
        vulnId: string;
        targetSymbol: string;
        requestedStatus: VexStatus;
        decision: Decision;
        blockedBy?: string;
        reason?: string;
    }[];
    uncertainty?: {
        aggregateTier: Tier;
        riskScore: number;
    };
}
