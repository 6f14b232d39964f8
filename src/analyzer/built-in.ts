import type { Answer, Request, RuntimeFacts, TargetAnswer } from '../model/analysis.js';
import { concatenated, itemAt } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import type { CallGraph } from '../reach/call-graph.js';
import { bucketOf, combineEvidence } from '../reach/evidence.js';
import { decideGates } from '../reach/gates.js';
import { CONFIDENCE } from '../reach/lattice.js';
import { packReached } from '../reach/reached-set.js';
import { nearestNode, pathTo, search } from '../reach/search.js';
import { aggregateUncertainty } from '../reach/uncertainty.js';

export const BUILT_IN = 'built-in';

export interface Analysis {
  answer: Answer;
  /** Every symbol that was reached, packed. It tells which call of an earlier path is missing. */
  reached?: string;
}

export function analyzeGraph(
  request: Request,
  graph: CallGraph,
  facts: RuntimeFacts | undefined,
  { keepReached = false } = {},
): Analysis {
  const entryPoints = request.entryPoints.filter(({ phase }) => phase !== 'test');
  const starts =
    request.entryPoints.length > 0
      ? concatenated(entryPoints, ({ symbolId }) => graph.nodesOf(symbolId))
      : graph.roots.filter(({ phase }) => phase !== 'test').map(({ node }) => node);
  const found = search(graph, starts);
  let namesLeft: number = LIMITS.pathNamesInSample;

  const targets = request.targets.map(({ symbolId }): TargetAnswer => {
    const nodes = graph.nodesOf(symbolId);
    const reached = nearestNode(graph, found, symbolId);
    const staticState =
      reached !== undefined ? 'SR' : nodes.length > 0 || graph.omitsUnreachable ? 'SU' : 'U';
    const pathLength = reached === undefined ? null : (found.pathLength[reached] ?? 0);
    const record = facts?.get(symbolId);
    const purls = record ? nodes.map((node) => graph.purls[node]).filter((purl) => purl !== undefined) : [];
    const { latticeState, reachable } = combineEvidence(staticState, record, purls);
    const path =
      reached !== undefined && (namesLeft -= pathLength ?? 0) >= 0 ? pathTo(found, reached) : undefined;
    const pathNames = path?.map((node) => graph.displays[node] ?? null);
    return {
      latticeState,
      reachable,
      bucket: bucketOf(reachable, pathLength === 1, pathLength, record),
      confidence: CONFIDENCE[latticeState],
      pathLength,
      path: path?.map((node) => graph.symbols[node] ?? '') ?? null,
      staticState,
      derived: true,
      pathNames: pathNames?.some((name) => name !== null) ? pathNames : undefined,
    };
  });

  const uncertainty = aggregateUncertainty(graph.uncertainty);
  const stateOf = statesBySymbol(request, targets);
  const gates = request.gates.map(({ requestedStatus, targetSymbol }) =>
    decideGates(requestedStatus, stateOf(targetSymbol), uncertainty.aggregateTier),
  );
  const missesSome = targets.some(({ staticState }) => staticState !== 'SR');
  return {
    answer: { targets, gates, uncertainty },
    reached: keepReached && missesSome ? packReached(graph, found) : undefined,
  };
}

export function statesBySymbol(
  request: Request,
  targets: TargetAnswer[],
): (symbol: string) => TargetAnswer['latticeState'] {
  const states = new Map<string, TargetAnswer['latticeState']>();
  request.targets.forEach(({ symbolId }, at) => states.set(symbolId, itemAt(targets, at).latticeState));
  return (symbol) => states.get(symbol) ?? 'U';
}
