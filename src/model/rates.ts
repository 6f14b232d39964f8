import type { Counts, Rates } from './generated/report.js';

export type RateName = keyof Rates;

const FRACTIONS: Record<RateName, (counts: Counts) => [part: number, whole: number]> = {
  precision: (n) => [n.truePositives, n.truePositives + n.falsePositives],
  recall: (n) => [n.truePositives, n.truePositives + n.falseNegatives],
  f1: (n) => [2 * n.truePositives, 2 * n.truePositives + n.falsePositives + n.falseNegatives],
  staticRecall: (n) => [n.staticTruePositives, n.truePositives + n.falseNegatives],
  stateAccuracy: (n) => [n.correctStates, n.comparedStates],
  bucketAccuracy: (n) => [n.correctBuckets, n.comparedBuckets ?? n.targets],
  gateAccuracy: (n) => [n.correctGates, n.gateTests],
  falseAllow: (n) => [n.falseAllows, n.expectedBlocks],
  falseBlock: (n) => [n.falseBlocks, n.expectedAllows],
  witnessRecall: (n) => [n.reachedWitnesses ?? 0, n.witnesses ?? 0],
};

export const RATE_NAMES = Object.keys(FRACTIONS) as RateName[];

export const RATE_TITLES: Record<RateName, string> = {
  precision: 'Precision',
  recall: 'Recall',
  f1: 'F1',
  staticRecall: 'Static recall',
  stateAccuracy: 'State accuracy',
  bucketAccuracy: 'Bucket accuracy',
  gateAccuracy: 'Gate accuracy',
  falseAllow: 'False allows',
  falseBlock: 'False blocks',
  witnessRecall: 'Witness recall',
};

export function fractionOf(name: RateName, counts: Counts): [part: number, whole: number] {
  return FRACTIONS[name](counts);
}
