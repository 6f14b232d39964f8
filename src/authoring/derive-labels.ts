import type { Labelled } from '../dataset/sample.js';
import type { GateTest, GroundTruth, Label, Target } from '../model/generated/ground-truth.js';
import type { Manifest } from '../model/generated/manifest.js';
import type { TargetOpinion } from '../model/generated/opinion.js';
import type { CallGraph } from '../reach/call-graph.js';
import { bucketOf, combineEvidence } from '../reach/evidence.js';
import { decideGates } from '../reach/gates.js';
import { CONFIDENCE } from '../reach/lattice.js';
import { aggregateUncertainty } from '../reach/uncertainty.js';
import { staticStateOf } from '../signing/consensus.js';

/** What a graph declares. Its calls are an analyzer's answer, and no label may follow from them. */
type Declarations = Pick<CallGraph, 'nodesOf' | 'purls' | 'uncertainty'>;

/** The sample with the labels, gate decisions and category that follow from these answers and its runtime facts. */
export function deriveLabels(
  content: Labelled,
  answers: readonly TargetOpinion[],
  graph: Declarations | undefined,
): { manifest: Manifest; truth: GroundTruth } {
  const { manifest, truth } = content;
  const answerOf = new Map(answers.map((answer) => [answer.symbolId, answer]));
  const targets = truth.targets.map((target) => {
    const answer = answerOf.get(target.symbolId);
    if (!answer) return target;
    return { ...target, expected: deriveLabel(answer, target, content, graph), reasoning: answer.reasoning };
  });
  const relabelled = targets.filter(({ symbolId }) => answerOf.has(symbolId));
  return {
    manifest: { ...manifest, category: deriveCategory(content, targets) },
    truth: { ...truth, targets, expectedGateDecisions: deriveGates(content, relabelled, graph) },
  };
}

function deriveLabel(
  answer: TargetOpinion,
  { symbolId, purl }: Target,
  { truth, facts }: Labelled,
  graph: Declarations | undefined,
): Label {
  const record = facts?.get(symbolId);
  const nodes = graph?.nodesOf(symbolId);
  const purls = [purl, ...(nodes ?? []).map((node) => graph?.purls[node])].filter((each) => each !== undefined);
  // CR must name a function of the graph. Of one that the graph lacks, RO says that it ran.
  const ranOutsideGraph = answer.reachable === true && nodes?.length === 0 && (record?.hits ?? 0) > 0;
  const staticState = ranOutsideGraph ? 'U' : staticStateOf(answer.reachable);
  const { latticeState, reachable } = combineEvidence(staticState, record, purls);
  const isEntryPoint =
    reachable === true && truth.entryPoints.some((entry) => entry.symbolId === symbolId && entry.phase !== 'test');
  const bucket = bucketOf(reachable, isEntryPoint, null, record);
  return { latticeState, bucket, reachable, confidence: CONFIDENCE[latticeState] };
}

function deriveGates(
  { manifest: { vulnerabilities }, truth }: Labelled,
  relabelled: readonly Target[],
  graph: Declarations | undefined,
): GateTest[] {
  const { aggregateTier } = truth.expectedUncertainty ?? aggregateUncertainty(graph?.uncertainty ?? []);
  const states = new Map(relabelled.map(({ symbolId, expected }) => [symbolId, expected.latticeState]));
  const existing = truth.expectedGateDecisions ?? [];
  const tested = new Set(existing.map(({ targetSymbol }) => targetSymbol));
  // Among several vulnerabilities, only the sample's author knows which one a target belongs to.
  const added = (vulnerabilities.length === 1 ? vulnerabilities : []).flatMap(({ vulnId }) =>
    [...states.keys()]
      .filter((symbolId) => !tested.has(symbolId))
      .map((targetSymbol): GateTest => ({ vulnId, targetSymbol, requestedStatus: 'not_affected', expectedDecision: 'block' })),
  );
  return [...existing, ...added].map((gate) => {
    const state = states.get(gate.targetSymbol);
    if (!state) return gate;
    const { decision } = decideGates(gate.requestedStatus, state, aggregateTier);
    return { ...gate, expectedDecision: decision, expectedBlockedBy: undefined, expectedReason: undefined };
  });
}

function deriveCategory({ manifest, truth }: Labelled, targets: readonly Target[]): Manifest['category'] {
  const hasConflict = (list: readonly Target[]): boolean => list.some(({ expected }) => expected.latticeState === 'X');
  const isAuthorsChoice = manifest.category === 'contested' && !hasConflict(truth.targets);
  if (isAuthorsChoice || hasConflict(targets)) return 'contested';
  return targets.some(({ expected }) => expected.reachable) ? 'positive' : 'negative';
}
