import type { GraphEvidence, Request, RuntimeFacts, StaticEvidence } from '../model/analysis.js';
import { concatenated, itemAt } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import type { CallGraph } from './call-graph.js';
import { runtimeState } from './evidence.js';
import { packReached } from './reached-set.js';
import { nearestNode, pathTo, search, type Search } from './search.js';
import { aggregateUncertainty } from './uncertainty.js';

/** The nodes that a search starts from: the sample's entry points, or the graph's roots where it lists none. */
export function startsOf(
  graph: CallGraph,
  { entryPoints }: Request,
  isWanted = (phase: string | undefined): boolean => phase !== 'test',
): number[] {
  return entryPoints.length > 0
    ? concatenated(entryPoints, ({ symbolId, phase }) => (isWanted(phase) ? graph.nodesOf(symbolId) : []))
    : graph.roots.filter(({ phase }) => isWanted(phase)).map(({ node }) => node);
}

/** All that scoring needs of a graph. The facts only say which functions ran. */
export function searchGraph(
  graph: CallGraph,
  request: Request,
  facts: RuntimeFacts | undefined,
  found: Search = search(graph, startsOf(graph, request)),
): GraphEvidence {
  let namesLeft: number = LIMITS.pathNamesInSample;
  const targets = request.targets.map(({ symbolId }): StaticEvidence => {
    const nodes = graph.nodesOf(symbolId);
    const inGraph = nodes.length > 0;
    const reached = nearestNode(graph, found, symbolId);
    const isReached = reached !== undefined || (inGraph && graph.onlyReachable);
    const pathLength = reached === undefined ? null : (found.pathLength[reached] ?? 0);
    const path =
      reached !== undefined && (namesLeft -= pathLength ?? 0) >= 0 ? pathTo(found, reached) : undefined;
    const pathNames = path?.map((node) => graph.displays[node] ?? null);
    return {
      staticState: isReached ? 'SR' : inGraph || graph.omitsUnreachable ? 'SU' : 'U',
      inGraph,
      pathLength,
      path: path?.map((node) => itemAt(graph.symbols, node)) ?? null,
      pathNames: pathNames?.some((name) => name !== null) ? pathNames : undefined,
      purls: facts ? purlsOf(graph, nodes) : [],
    };
  });
  // Only a missed target raises the question of where its old path breaks off.
  const reached = targets.some(({ staticState }) => staticState !== 'SR')
    ? packReached(graph.symbols, graph.onlyReachable ? Int32Array.from(graph.symbols.keys()) : found.reached)
    : undefined;
  const witnesses = facts && witnessesOf(graph, request, facts, found);
  return { kind: 'graph', targets, uncertainty: aggregateUncertainty(graph.uncertainty), reached, witnesses };
}

function purlsOf(graph: CallGraph, nodes: readonly number[]): string[] {
  return nodes.map((node) => graph.purls[node]).filter((purl) => purl !== undefined);
}

/** The functions that ran, but for those of another package version and those that only tests reach. */
function witnessesOf(
  graph: CallGraph,
  request: Request,
  facts: RuntimeFacts,
  found: Search,
): GraphEvidence['witnesses'] {
  const packages = [...request.targets, ...request.vulnerabilities].map(({ purl }) => purl);
  const declared = [...new Set(packages)].filter((purl) => purl !== undefined);
  const testEntries = new Set(
    request.entryPoints.filter(({ phase }) => phase === 'test').map(({ symbolId }) => symbolId),
  );
  let fromTests: Search | undefined;
  const witnesses: GraphEvidence['witnesses'] = [];
  for (const [symbolId, record] of facts) {
    const nodes = graph.nodesOf(symbolId);
    if (runtimeState(record, purlsOf(graph, nodes), ...declared) !== 'RO') continue;
    const hasPath = nearestNode(graph, found, symbolId) !== undefined;
    if (!hasPath) {
      fromTests ??= search(
        graph,
        startsOf(graph, request, (phase) => phase === 'test'),
      );
      if (testEntries.has(symbolId) || nearestNode(graph, fromTests, symbolId) !== undefined) continue;
    }
    const name = graph.displays[nodes[0] ?? -1] ?? record.display;
    witnesses.push({ symbolId, name, reached: hasPath || (graph.onlyReachable && nodes.length > 0) });
  }
  return witnesses;
}
