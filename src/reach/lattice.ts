import type { LatticeState } from '../model/generated/ground-truth.js';

// A state is the set of evidence behind it; contradicting evidence stands for all of it.
const EVIDENCE: Record<LatticeState, number> = {
  U: 0b0000,
  SR: 0b0001,
  RO: 0b0010,
  CR: 0b0011,
  SU: 0b0100,
  RU: 0b1000,
  CU: 0b1100,
  X: 0b1111,
};

const STATES = new Map(
  Object.entries(EVIDENCE).map(([state, evidence]) => [evidence, state as LatticeState]),
);

/** The least upper bound in U < {SR, RO} < CR < X, U < {SU, RU} < CU < X. */
export function join(a: LatticeState, b: LatticeState): LatticeState {
  return STATES.get(EVIDENCE[a] | EVIDENCE[b]) ?? 'X';
}

/** The greatest lower bound in the same lattice. */
export function meet(a: LatticeState, b: LatticeState): LatticeState {
  return STATES.get(EVIDENCE[a] & EVIDENCE[b]) ?? 'U';
}

/** What a state says about reachability. U and X say nothing by themselves. */
export const REACHABLE: Record<LatticeState, boolean | null> = {
  U: null,
  SR: true,
  SU: false,
  RO: true,
  RU: false,
  CR: true,
  CU: false,
  X: null,
};

export const CONFIDENCE: Record<LatticeState, number> = {
  U: 0.4,
  SR: 0.85,
  SU: 0.85,
  RO: 0.9,
  RU: 0.6,
  CR: 0.95,
  CU: 0.9,
  X: 0.5,
};
