import type { Labelled } from '../../dataset/sample.js';
import type { StaticEvidence } from '../../model/analysis.js';
import type { GateTest, GroundTruth, Label, Target } from '../../model/generated/ground-truth.js';
import type { Manifest } from '../../model/generated/manifest.js';
import type { TargetOpinion } from '../../model/generated/opinion.js';
import { bucketOf, combineEvidence } from '../../reach/evidence.js';
import { decideGates } from '../../reach/gates.js';
import { CONFIDENCE } from '../../reach/lattice.js';
import { staticStateOf } from '../../signing/consensus.js';

/** What a label takes from the graph. Whether it reaches a target is an analyzer's answer: no state may follow from that. */
type Declared = Pick<StaticEvidence, 'inGraph' | 'purls' | 'pathLength'>;

/** The sample with the labels, gate decisions and category that follow from these answers and its runtime facts. */
export function deriveLabels(
  content: Labelled,
  answers: readonly TargetOpinion[],
): { manifest: Manifest; truth: GroundTruth } {
  const { manifest, truth, committed } = content;
  const answerOf = new Map(answers.map((answer) => [answer.symbolId, answer]));
  const targets = truth.targets.map((target, at) => {
    const answer = answerOf.get(target.symbolId);
    if (!answer) return target;
    const declared: Declared | undefined = committed?.targets[at];
    const expected = deriveLabel(answer, target, content, declared);
    const notInGraph = answer.reachable === true && declared?.inGraph === false ? true : undefined;
    return { ...target, expected, reasoning: answer.reasoning, notInGraph };
  });
  const relabelled = targets.filter(({ symbolId }) => answerOf.has(symbolId));
  return {
    manifest: { ...manifest, category: deriveCategory(content, targets) },
    truth: { ...truth, targets, expectedGateDecisions: deriveGates(content, relabelled) },
  };
}

function deriveLabel(
  answer: TargetOpinion,
  { symbolId, purl }: Target,
  { truth, facts }: Labelled,
  declared: Declared | undefined,
): Label {
  const record = facts?.get(symbolId);
  const { latticeState, reachable } = combineEvidence(
    staticStateOf(answer.reachable),
    record,
    declared?.purls,
    purl,
  );
  const isEntryPoint =
    reachable === true &&
    truth.entryPoints.some((entry) => entry.symbolId === symbolId && entry.phase !== 'test');
  const pathLength = answer.reachable === true ? (declared?.pathLength ?? null) : null;
  const bucket = bucketOf(reachable, isEntryPoint, pathLength, record);
  return { latticeState, bucket, reachable, confidence: CONFIDENCE[latticeState] };
}

function deriveGates(
  { manifest: { vulnerabilities }, truth, committed }: Labelled,
  relabelled: readonly Target[],
): GateTest[] {
  const tier = (truth.expectedUncertainty ?? committed?.uncertainty)?.aggregateTier ?? 'T4';
  const states = new Map(relabelled.map(({ symbolId, expected }) => [symbolId, expected.latticeState]));
  const existing = truth.expectedGateDecisions ?? [];
  const tested = new Set(existing.map(({ targetSymbol }) => targetSymbol));
  // Among several vulnerabilities, only the sample's author knows which one a target belongs to.
  const added = (vulnerabilities.length === 1 ? vulnerabilities : []).flatMap(({ vulnId }) =>
    [...states.keys()]
      .filter((symbolId) => !tested.has(symbolId))
      .map((targetSymbol): GateTest => ({
        vulnId,
        targetSymbol,
        requestedStatus: 'not_affected',
        expectedDecision: 'block',
      })),
  );
  return [...existing, ...added].map((gate) => {
    const state = states.get(gate.targetSymbol);
    if (!state) return gate;
    const { decision } = decideGates(gate.requestedStatus, state, tier);
    return { ...gate, expectedDecision: decision, expectedBlockedBy: undefined, expectedReason: undefined };
  });
}

function deriveCategory({ manifest, truth }: Labelled, targets: readonly Target[]): Manifest['category'] {
  const hasConflict = (list: readonly Target[]): boolean =>
    list.some(({ expected }) => expected.latticeState === 'X');
  const isAuthorsChoice = manifest.category === 'contested' && !hasConflict(truth.targets);
  if (isAuthorsChoice || hasConflict(targets)) return 'contested';
  return targets.some(({ expected }) => expected.reachable) ? 'positive' : 'negative';
}
