import {
  gateKey,
  type Answer,
  type Evidence,
  type FindingsEvidence,
  type GateAnswer,
  type GraphEvidence,
  type Request,
  type RuntimeFacts,
  type TargetAnswer,
} from '../model/analysis.js';
import { itemAt } from '../model/collections.js';
import type { Tier } from '../model/generated/ground-truth.js';
import type { AnalyzerResult } from '../model/generated/result.js';
import { anyReachable, vulnerabilitiesOf } from '../model/vulnerabilities.js';
import { bucketOf, combineEvidence } from '../reach/evidence.js';
import { decideGates } from '../reach/gates.js';
import { CONFIDENCE, REACHABLE } from '../reach/lattice.js';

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
  ownReachable: null,
  bucketDerived: true,
};

/** The only place where runtime facts are joined to what an analyzer found. It sees no label. */
export function toAnswer(
  request: Request,
  evidence: Evidence,
  facts: RuntimeFacts | undefined,
  external: boolean,
): Answer {
  if (evidence.kind === 'graph') return fromGraph(request, evidence, facts, external);
  return evidence.kind === 'targets'
    ? fromResult(request, evidence.result, facts)
    : fromFindings(request, evidence, facts);
}

function fromGraph(
  request: Request,
  { targets: found, uncertainty, witnesses }: GraphEvidence,
  facts: RuntimeFacts | undefined,
  external: boolean,
): Answer {
  const targets = request.targets.map(({ symbolId, purl }, at): TargetAnswer => {
    const { staticState, pathLength, path, pathNames, purls } = itemAt(found, at);
    const record = facts?.get(symbolId);
    const { latticeState, reachable } = combineEvidence(staticState, record, purls, purl);
    return {
      latticeState,
      reachable,
      bucket: bucketOf(reachable, pathLength === 1, pathLength, record),
      confidence: CONFIDENCE[latticeState],
      pathLength,
      path,
      staticState,
      derived: true,
      pathNames: withRunNames(path, pathNames, facts),
      ownReachable: external ? REACHABLE[staticState] : undefined,
    };
  });
  const gates = request.gates.map(gateDecider(request, targets, uncertainty.aggregateTier));
  return { targets, gates, uncertainty, witnesses };
}

/** A graph may know a function only by its position. If it ran, the facts have its name. */
function withRunNames(
  path: string[] | null,
  names: TargetAnswer['pathNames'],
  facts: RuntimeFacts | undefined,
): TargetAnswer['pathNames'] {
  const found = facts && path?.map((symbol, at) => names?.[at] ?? facts.get(symbol)?.display ?? null);
  return found?.some((name) => name !== null) ? found : names;
}

function fromResult(request: Request, result: AnalyzerResult, facts: RuntimeFacts | undefined): Answer {
  const stated = new Map(result.targets.map((target) => [target.symbolId, target]));
  const complete = targetCompleter(request, facts);
  const targets = request.targets.map(({ symbolId }, at) => complete(at, stated.get(symbolId)));
  const statedGates = new Map(result.gates?.map((gate) => [gateKey(gate), gate]));
  const aggregateTier = result.uncertainty?.aggregateTier ?? 'T4';
  const decide = gateDecider(request, targets, aggregateTier);
  const gates = request.gates.map((question) => {
    const gate = statedGates.get(gateKey(question));
    return gate
      ? { decision: gate.decision, blockedBy: gate.blockedBy, reason: gate.reason }
      : decide(question);
  });
  return {
    targets,
    gates,
    uncertainty: result.uncertainty && { aggregateTier, riskScore: result.uncertainty.riskScore },
  };
}

/** A vulnerability's verdict stands for each of its targets. Scoring leaves out those that it does not speak of. */
function fromFindings(
  request: Request,
  { verdicts }: FindingsEvidence,
  facts: RuntimeFacts | undefined,
): Answer {
  const complete = targetCompleter(request, facts);
  const positions = new Map(request.targets.map(({ symbolId }, at) => [symbolId, at]));
  const vulnerabilities = vulnerabilitiesOf(request).map(({ vulnId, targets }, index) => {
    const { reachable, paths } = itemAt(verdicts, index);
    const pathTo = new Map(paths.map((path) => [positions.get(path.at(-1) ?? ''), path]));
    const answers = targets.map((at) => [at, complete(at, { reachable, path: pathTo.get(at) })] as const);
    return { vulnId, reachable, targets: new Map(answers) };
  });
  const byId = new Map(vulnerabilities.map((each) => [each.vulnId, each]));
  const gates = request.gates.map(({ vulnId, targetSymbol, requestedStatus }) => {
    const answer = byId.get(vulnId)?.targets.get(positions.get(targetSymbol) ?? -1) ?? NO_ANSWER;
    return decideGates(requestedStatus, answer.latticeState, 'T4');
  });
  const targets = request.targets.map((_, at) =>
    complete(at, {
      reachable: anyReachable(
        vulnerabilities.filter((each) => each.targets.has(at)).map((each) => each.reachable),
      ),
    }),
  );
  return { targets, gates, vulnerabilities };
}

function gateDecider(
  request: Request,
  targets: readonly TargetAnswer[],
  tier: Tier,
): (question: Request['gates'][number]) => GateAnswer {
  const states = new Map(
    request.targets.map(({ symbolId }, at) => [symbolId, itemAt(targets, at).latticeState]),
  );
  return ({ requestedStatus, targetSymbol }) =>
    decideGates(requestedStatus, states.get(targetSymbol) ?? 'U', tier);
}

/** Fills in what an analyzer's own word on a target leaves out. */
function targetCompleter(
  { entryPoints, targets }: Request,
  facts: RuntimeFacts | undefined,
): (at: number, stated: Omit<Stated, 'symbolId'> | undefined) => TargetAnswer {
  const starts = new Set(entryPoints.filter(({ phase }) => phase !== 'test').map(({ symbolId }) => symbolId));
  return (at, stated) => {
    if (!stated) return NO_ANSWER;
    const { symbolId, purl } = itemAt(targets, at);
    const record = facts?.get(symbolId);
    const path = stated.path?.length ? stated.path : null;
    const pathLength = path?.length ?? null;
    const staticState = staticStateOf(stated, path !== null);
    const { latticeState, reachable } = stated.latticeState
      ? { latticeState: stated.latticeState, reachable: stated.reachable }
      : staticState === 'U'
        ? NO_ANSWER
        : combineEvidence(staticState, record, [], purl);
    return {
      latticeState,
      reachable,
      bucket: stated.bucket ?? bucketOf(reachable, starts.has(symbolId), pathLength, record),
      confidence: stated.confidence ?? null,
      pathLength,
      path,
      staticState,
      derived: stated.latticeState === undefined,
      ownReachable: stated.reachable,
      bucketDerived: stated.bucket === undefined,
    };
  };
}

function staticStateOf(
  { latticeState, reachable }: Omit<Stated, 'symbolId'>,
  hasPath: boolean,
): TargetAnswer['staticState'] {
  if (latticeState === 'X') return hasPath ? 'SR' : 'U';
  if (reachable === null || latticeState === 'U' || latticeState === 'RO' || latticeState === 'RU')
    return 'U';
  return reachable ? 'SR' : 'SU';
}
