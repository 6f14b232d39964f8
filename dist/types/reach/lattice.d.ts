import type { LatticeState } from '../model/generated/ground-truth.js';
/** The least upper bound in U < {SR, RO} < CR < X, U < {SU, RU} < CU < X. */
export declare function join(a: LatticeState, b: LatticeState): LatticeState;
/** The greatest lower bound in the same lattice. */
export declare function meet(a: LatticeState, b: LatticeState): LatticeState;
/** What a state says about reachability. U and X say nothing by themselves. */
export declare const REACHABLE: Record<LatticeState, boolean | null>;
export declare const CONFIDENCE: Record<LatticeState, number>;
