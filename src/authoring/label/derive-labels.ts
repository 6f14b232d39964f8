import type { Draft, Labelled } from '../../dataset/sample.js';
import type { StaticEvidence } from '../../model/analysis.js';
import type { GateTest, GroundTruth, Label, Target } from '../../model/generated/ground-truth.js';
import type { Manifest } from '../../model/generated/manifest.js';
import type { TargetOpinion } from '../../model/generated/opinion.js';
import { bucketOf, combineEvidence } from '../../reach/evidence.js';
import { decideGates } from '../../reach/gates.js';
import { CONFIDENCE } from '../../reach/lattice.js';
import { staticStateOf } from '../../signing/consensus.js';
import { answerOf, type Opinion } from '../../signing/opinions.js';
import { deriveSubcategory } from './subcategory.js';

/** What a label takes from the graph. Whether it reaches a target is an analyzer's answer: no state may follow from that. */
type Declared = Pick<StaticEvidence, 'inGraph' | 'purls' | 'pathLength'>;

type Answer = TargetOpinion & Pick<Opinion, 'model'>;

const NOTHING_EXPECTED: Label = {
  latticeState: 'U',
  bucket: 'unknown',
  reachable: null,
  confidence: CONFIDENCE.U,
};

/** The sample with the labels, gate decisions and category that follow from these answers and its runtime facts. */
export function deriveLabels(
  content: Labelled | Draft,
  answers: readonly Answer[],
): { manifest: Manifest; truth: GroundTruth } {
  const { manifest, truth, facts, committed } = content;
  const opinions = new Map(answers.map((answer) => [answer.symbolId, answer]));
  const targets = truth.targets.map((target, at): Target => {
    const opinion = opinions.get(target.symbolId);
    if (!opinion) return target;
    const answer = answerOf(opinion, facts);
    const declared: Declared | undefined = committed?.targets[at];
    // One run that did not reach a function says too little to stand in for a person.
    const expected = answer === null ? NOTHING_EXPECTED : deriveLabel(answer, target, content, declared);
    const isReplaced =
      !('open' in content && content.open.has(target.symbolId)) &&
      expected.reachable !== target.expected.reachable;
    return {
      ...target,
      expected,
      reasoning: answer === opinion.reachable ? opinion.reasoning : `It ran. ${opinion.reasoning}`,
      notInGraph: (answer === true && declared?.inGraph === false) || undefined,
      unsure: answer === null || undefined,
      relabelledFrom: isReplaced ? target.expected.reachable : target.relabelledFrom,
    };
  });
  const relabelled = targets.filter(({ symbolId }) => opinions.has(symbolId));
  const category = deriveCategory(content, targets);
  return {
    manifest: { ...manifest, category, subcategory: deriveSubcategory(content, category, targets) },
    truth: {
      ...truth,
      generator: deriveGenerator(truth, answers),
      targets,
      expectedGateDecisions: deriveGates(content, relabelled),
    },
  };
}

function deriveLabel(
  answer: boolean,
  { symbolId, purl }: Target,
  { truth, facts }: Labelled,
  declared: Declared | undefined,
): Label {
  const record = facts?.get(symbolId);
  const { latticeState, reachable } = combineEvidence(staticStateOf(answer), record, declared?.purls, purl);
  const isEntryPoint =
    reachable === true &&
    truth.entryPoints.some((entry) => entry.symbolId === symbolId && entry.phase !== 'test');
  const pathLength = answer ? (declared?.pathLength ?? null) : null;
  const bucket = bucketOf(reachable, isEntryPoint, pathLength, record);
  return { latticeState, bucket, reachable, confidence: CONFIDENCE[latticeState] };
}

/** Labels stay marked as a model's until people have given every one of them anew. */
function deriveGenerator(
  { generator, targets }: GroundTruth,
  answers: readonly Answer[],
): GroundTruth['generator'] {
  const kept = answers.length < targets.length ? generator?.model : undefined;
  const model = answers.find((answer) => answer.model !== undefined)?.model ?? kept;
  return model === generator?.model ? generator : { ...generator, model };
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
