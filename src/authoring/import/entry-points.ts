import { symbolIdOf } from '../../formats/format.js';
import { isInitializer } from '../../formats/graph/start-up.js';
import type { RichGraph } from '../../model/graph.js';
import { bareName, quote } from '../../model/text.js';
import { didYouMean, findWholeName, symbolOf, type Candidate } from './find-symbol.js';

export interface EntryPoint {
  symbolId: string;
  display: string;
  phase: string;
}

interface EntryPoints {
  /** With each of them among its roots. */
  graph?: RichGraph;
  entryPoints: EntryPoint[];
  notices: string[];
}

/** The functions that `names` mean or, without names, the graph's roots. */
export function findEntryPoints(
  names: readonly string[],
  graph: RichGraph | undefined,
  candidates: readonly Candidate[],
  { language, purl }: { language: string; purl?: string },
): EntryPoints {
  if (names.length === 0) {
    const marked = graph ? rootsOf(graph) : [];
    // Initializers alone would make all that the program calls unreachable.
    const isStartUpOnly = marked.every(
      ({ symbolId, phase }) =>
        phase === 'init' && (isInitializer(bareName(symbolId)) || symbolId.startsWith('sym:python:')),
    );
    return { graph, entryPoints: isStartUpOnly ? [] : marked, notices: [] };
  }
  const found = new Map<string, EntryPoint>();
  for (const name of names) {
    const id = /^(sym:[a-z]+|init):/.test(name) ? name : symbolIdOf(language, name);
    const node = graph?.nodes.find((each) => each.id === id);
    const { symbolId, display = bareName(symbolId) }: Candidate = findWholeName(
      node ? symbolOf(node) : name,
      candidates,
    ) ?? { symbolId: id };
    found.set(symbolId, { symbolId, display, phase: 'runtime' });
  }
  const entryPoints = [...found.values()];
  if (!graph) return { entryPoints, notices: [] };

  const nodeIds = new Map(graph.nodes.toReversed().map((node) => [symbolOf(node), node.id]));
  // Some tools leave out a function that makes no call.
  const absent = [...found.keys()].filter((symbolId) => !nodeIds.has(symbolId));
  const { roots = [] } = graph;
  const added = [...found.keys()]
    .map((symbolId) => ({ id: nodeIds.get(symbolId) ?? symbolId, phase: 'runtime' }))
    .filter(({ id }) => !roots.some((root) => root.id === id));
  return {
    graph: {
      ...graph,
      nodes: [...graph.nodes, ...absent.map((id) => ({ id, purl }))],
      roots: [...roots, ...added],
    },
    // What runs before any entry point, as WALA's class initializers do, still runs.
    entryPoints: [
      ...entryPoints,
      ...rootsOf(graph).filter(({ symbolId, phase }) => phase === 'init' && !found.has(symbolId)),
    ],
    notices: absent.map(bareName).map((name) => {
      const hint = didYouMean(name, candidates);
      return `The entry point ${quote(name)} was not in the graph, so it calls nothing. Check its spelling.${hint}`;
    }),
  };
}

function rootsOf({ nodes, roots = [] }: RichGraph): EntryPoint[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  return roots.map(({ id, phase = 'runtime' }) => {
    const node = byId.get(id) ?? { id };
    return { symbolId: symbolOf(node), display: node.display ?? bareName(symbolOf(node)), phase };
  });
}
