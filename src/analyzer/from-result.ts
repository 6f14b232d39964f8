import {
  gateKey,
  type Answer,
  type Request,
  type RuntimeFacts,
  type RuntimeRecord,
  type TargetAnswer,
} from '../model/analysis.js';
import type { AnalyzerResult } from '../model/generated/result.js';
import { quote } from '../model/text.js';
import { bucketOf, combineEvidence } from '../reach/evidence.js';
import { decideGates } from '../reach/gates.js';
import { REACHABLE } from '../reach/lattice.js';
import { statesBySymbol } from './built-in.js';

type Stated = AnalyzerResult['targets'][number];

// No answer is unknown, never a negative, and runtime facts do not speak for a silent analyzer.
const NO_ANSWER: TargetAnswer = {
  latticeState: 'U',
  reachable: null,
  bucket: 'unknown',
  confidence: null,
  pathLength: null,
  path: null,
  staticState: 'U',
  derived: true,
};

/** Why a result cannot be believed, if it contradicts itself. */
export function contradictionIn({ targets }: AnalyzerResult): string | undefined {
  const wrong = targets.find(({ latticeState, reachable }) => {
    const implied = latticeState ? REACHABLE[latticeState] : null;
    return implied !== null && implied !== reachable;
  });
  return (
    wrong &&
    `gave ${quote(wrong.symbolId)} the state ${wrong.latticeState ?? ''} with reachable ${String(wrong.reachable)}`
  );
}

/** Fills in what an analyzer's own result leaves out. */
export function answerFromResult(
  request: Request,
  result: AnalyzerResult,
  facts: RuntimeFacts | undefined,
): Answer {
  const stated = new Map(result.targets.map((target) => [target.symbolId, target]));
  const entryPoints = new Set(
    request.entryPoints.filter(({ phase }) => phase !== 'test').map(({ symbolId }) => symbolId),
  );
  const targets = request.targets.map(({ symbolId }) => {
    const target = stated.get(symbolId);
    return target ? completeTarget(target, facts?.get(symbolId), entryPoints.has(symbolId)) : NO_ANSWER;
  });

  const statedGates = new Map(result.gates?.map((gate) => [gateKey(gate), gate]));
  const stateOf = statesBySymbol(request, targets);
  const tier = result.uncertainty?.aggregateTier ?? 'T4';
  const gates = request.gates.map((question) => {
    const gate = statedGates.get(gateKey(question));
    if (!gate) return decideGates(question.requestedStatus, stateOf(question.targetSymbol), tier);
    return { decision: gate.decision, blockedBy: gate.blockedBy, reason: gate.reason };
  });
  return {
    targets,
    gates,
    uncertainty: result.uncertainty && { aggregateTier: tier, riskScore: result.uncertainty.riskScore },
  };
}

function completeTarget(
  target: Stated,
  record: RuntimeRecord | undefined,
  isEntryPoint: boolean,
): TargetAnswer {
  const path = target.path?.length ? target.path : null;
  const pathLength = path?.length ?? null;
  const staticState = staticStateOf(target, path !== null);
  const { latticeState, reachable } = target.latticeState
    ? { latticeState: target.latticeState, reachable: target.reachable }
    : staticState === 'U'
      ? NO_ANSWER
      : combineEvidence(staticState, record);
  return {
    latticeState,
    reachable,
    bucket: target.bucket ?? bucketOf(reachable, isEntryPoint, pathLength, record),
    confidence: target.confidence ?? null,
    pathLength,
    path,
    staticState,
    derived: target.latticeState === undefined,
  };
}

function staticStateOf({ latticeState, reachable }: Stated, hasPath: boolean): TargetAnswer['staticState'] {
  if (latticeState === 'X') return hasPath ? 'SR' : 'U';
  if (reachable === null || latticeState === 'U' || latticeState === 'RO' || latticeState === 'RU')
    return 'U';
  return reachable ? 'SR' : 'SU';
}
