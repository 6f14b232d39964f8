// Generated from schema/known-failures.schema.json by `npm run generate`.

export type VexStatus = 'affected' | 'not_affected' | 'under_investigation' | 'fixed';
export type LatticeState = 'U' | 'SR' | 'SU' | 'RO' | 'RU' | 'CR' | 'CU' | 'X';
export type Decision = 'allow' | 'warn' | 'block';
export type Tier = 'T1' | 'T2' | 'T3' | 'T4';
/**
 * a date and time with its zone, such as 2026-01-31T09:30:00Z or 2026-01-31T10:30:00+01:00
 */
export type Timestamp = string;

/**
 * known-failures.json: wrong answers that were accepted, each with its reason.
 */
export interface KnownFailures {
  $schema?: string;
  knownFailures: KnownFailure[];
}
export interface KnownFailure {
  sampleId: string;
  /**
   * The one analyzer that this excuses. Default: any.
   */
  analyzer?: string;
  expectation: Subject;
  expected: Claim;
  actual: Claim;
  /**
   * why this wrong answer is accepted
   */
  reason: string;
  /**
   * It happens only at times, so the entry is never stale.
   */
  flaky?: boolean;
  acceptedAt?: Timestamp;
}
export interface Subject {
  kind: 'target' | 'gate' | 'uncertainty';
  symbolId?: string;
  vulnId?: string;
  requestedStatus?: VexStatus;
}
export interface Claim {
  latticeState?: LatticeState;
  reachable?: boolean | null;
  confidence?: number | null;
  decision?: Decision;
  blockedBy?: string;
  aggregateTier?: Tier;
  riskScore?: number;
}
