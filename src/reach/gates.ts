import type { GateAnswer } from '../model/analysis.js';
import type { Decision, LatticeState, Tier, VexStatus } from '../model/generated/ground-truth.js';

type Table<Key extends string> = Partial<Record<VexStatus, Record<Key, Decision>>>;

const BY_STATE: Table<LatticeState> = {
  not_affected: {
    U: 'block',
    SR: 'block',
    SU: 'warn',
    RO: 'block',
    RU: 'warn',
    CR: 'block',
    CU: 'allow',
    X: 'block',
  },
  affected: {
    U: 'warn',
    SR: 'allow',
    SU: 'warn',
    RO: 'allow',
    RU: 'warn',
    CR: 'allow',
    CU: 'warn',
    X: 'warn',
  },
};

const BY_TIER: Table<Tier> = {
  not_affected: { T1: 'block', T2: 'warn', T3: 'allow', T4: 'allow' },
  affected: { T1: 'warn', T2: 'allow', T3: 'allow', T4: 'allow' },
};

export interface GateStep {
  gate: 'LatticeState' | 'UncertaintyTier';
  decision: Decision;
  evidence: string;
}

/** The gates that ran, in order. None runs after a block. */
export function runGates(status: VexStatus, state: LatticeState, tier: Tier): GateStep[] {
  const first: GateStep = {
    gate: 'LatticeState',
    decision: BY_STATE[status]?.[state] ?? 'allow',
    evidence: `${state} state`,
  };
  if (first.decision === 'block') return [first];
  const decision = BY_TIER[status]?.[tier] ?? 'allow';
  return [first, { gate: 'UncertaintyTier', decision, evidence: `${tier} uncertainty` }];
}

export function decideGates(status: VexStatus, state: LatticeState, tier: Tier): GateAnswer {
  const steps = runGates(status, state, tier);
  const block = steps.find(({ decision }) => decision === 'block');
  if (block) {
    return {
      decision: 'block',
      blockedBy: block.gate,
      reason: `${block.evidence} incompatible with ${status}`,
    };
  }
  const warn = steps.find(({ decision }) => decision === 'warn');
  return warn
    ? { decision: 'warn', reason: `${warn.evidence} is weak evidence for ${status}` }
    : { decision: 'allow' };
}

/** A warning lets the status through, so it counts as an allow on both sides. */
export function isFalseAllow(expected: Decision, actual: Decision): boolean {
  return expected === 'block' && actual !== 'block';
}
