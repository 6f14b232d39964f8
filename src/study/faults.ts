import type { CommittedGraph } from '../dataset/graph-file.js';
import type { Request } from '../model/analysis.js';
import { quote } from '../model/text.js';
import { indexGraph, type CallGraph } from '../reach/call-graph.js';
import { startsOf } from '../reach/graph-evidence.js';
import { search, type Search } from '../reach/search.js';

/** What the built-in analyzer works with. A fault changes one part of it. */
export interface Working {
  graph: CallGraph;
  found: Search;
  usesFacts: boolean;
  reachesEverything?: boolean;
}

export interface InjectedFault {
  name: string;
  description: string;
  /** The sample that would catch it. */
  advice: string;
  inject: (sound: Working, request: Request) => Working;
}

const DEPTH_LIMITS = [2, 5, 10];

function searching(graph: CallGraph, starts: number[]): Pick<Working, 'graph' | 'found'> {
  return { graph, found: search(graph, starts) };
}

export function soundWorking(graph: CallGraph, request: Request): Working {
  return { ...searching(graph, startsOf(graph, request)), usesFacts: true };
}

/** One for each kind of edge and each phase that occurs in a sample. */
export function faultsOfSample({ source }: CommittedGraph, request: Request): InjectedFault[] {
  const starts = request.entryPoints.length > 0 ? request.entryPoints : (source.roots ?? []);
  const kinds = new Set(source.edges.map(({ kind }) => kind));
  const phases = new Set(starts.map(({ phase = 'runtime' }) => phase));
  return [
    ...[...kinds]
      .filter((kind) => kind !== undefined)
      .map((kind): InjectedFault => ({
        name: `drops-edge-kind:${kind}`,
        description: `Misses calls of the kind ${quote(kind)}`,
        advice: `Label a target whose every path takes a call of the kind ${quote(kind)}.`,
        inject: () =>
          soundWorking(
            indexGraph({ ...source, edges: source.edges.filter((edge) => edge.kind !== kind) }).graph,
            request,
          ),
      })),
    ...[...phases]
      .filter((phase) => phase !== 'test')
      .map((phase): InjectedFault => ({
        name: `drops-entry-phase:${phase}`,
        description: `Misses entry points of the phase ${quote(phase)}`,
        advice: `Label a target that only an entry point of the phase ${quote(phase)} reaches.`,
        inject: (sound) => ({
          ...sound,
          ...searching(
            sound.graph,
            startsOf(sound.graph, request, (its = 'runtime') => its !== 'test' && its !== phase),
          ),
        }),
      })),
  ];
}

/** Those that any analyzer can have. */
export const GENERAL_FAULTS: InjectedFault[] = [
  ...DEPTH_LIMITS.map((calls): InjectedFault => ({
    name: `depth-limit:${String(calls)}`,
    description: `Stops after ${String(calls)} calls`,
    advice: `Label a target whose shortest path has more than ${String(calls)} calls.`,
    inject: (sound) => ({
      ...sound,
      found: {
        ...sound.found,
        pathLength: sound.found.pathLength.map((nodes) => (nodes > calls + 1 ? 0 : nodes)),
      },
    }),
  })),
  {
    name: 'reaches-everything',
    description: 'Takes every function for reachable',
    advice: 'Label a target that is unreachable, such as dead code.',
    inject: (sound) => ({ ...sound, reachesEverything: true }),
  },
  {
    name: 'follows-test-entries',
    description: 'Starts from tests too',
    advice: `Label a target that only an entry point of the phase ${quote('test')} reaches.`,
    inject: (sound, request) => ({
      ...sound,
      ...searching(
        sound.graph,
        startsOf(sound.graph, request, () => true),
      ),
    }),
  },
  {
    name: 'ignores-runtime-facts',
    description: 'Ignores what really ran',
    advice: 'Add runtime facts to a sample, and label a target that they cover.',
    inject: (sound) => ({ ...sound, usesFacts: false }),
  },
];
