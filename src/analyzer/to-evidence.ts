import type { ToolOutput } from '../formats/format.js';
import { nameOfAnswer } from '../formats/result.js';
import type { Evidence, GraphEvidence, Request, RuntimeFacts, StaticEvidence } from '../model/analysis.js';
import { itemAt } from '../model/collections.js';
import type { AnalyzerEntry } from '../model/generated/analyzers.js';
import type { AnalyzerResult } from '../model/generated/result.js';
import type { RichGraph } from '../model/graph.js';
import { quote } from '../model/text.js';
import { indexGraph, type CallGraph } from '../reach/call-graph.js';
import { searchGraph, startsOf } from '../reach/graph-evidence.js';
import { REACHABLE } from '../reach/lattice.js';
import { matchByLine, type FunctionsIn, type Matches } from '../reach/positions.js';
import { search } from '../reach/search.js';
import { nearSpellings } from '../reach/spelling.js';
import type { Failure } from './analyzer.js';
import { findingsEvidence } from './findings-evidence.js';

interface Questions {
  request: Request;
  facts?: RuntimeFacts;
  /** Without it, only the sample's own ids tell that several functions begin on one line. */
  functionsIn?: FunctionsIn;
}

type Reading = Pick<AnalyzerEntry, 'omitsUnreachable' | 'onlyReachable' | 'silenceMeans'>;

// Many tools' graphs lack tests, and an initialiser that makes no call.
const OPTIONAL_PHASES = new Set<string | undefined>(['load', 'init', 'test']);

/** What a tool's output says about a sample, unless it is unsound or about another program. */
export function toEvidence(
  output: ToolOutput,
  questions: Questions,
  reading: Reading = {},
): Evidence | Failure {
  if ('graph' in output) return fromGraph(output.graph, questions, reading);
  if ('result' in output) return fromResult(output.result, questions);
  return findingsEvidence(output, questions.request, reading);
}

/** Which of a tool's names stand for ids of the sample, by file and line. */
function matchesOf(names: readonly string[], { request, facts, functionsIn }: Questions): Matches {
  const asked = [...request.targets, ...request.entryPoints].map(({ symbolId }) => symbolId);
  return matchByLine(names, asked, [...(facts?.keys() ?? [])], functionsIn);
}

function fromResult(result: AnalyzerResult, questions: Questions): Evidence | Failure {
  const { request } = questions;
  const names = result.targets.map(nameOfAnswer);
  const { ids, unclear } = matchesOf(names, questions);
  const answers = result.targets.map((answer, at) => {
    const name = itemAt(names, at);
    return { ...answer, symbolId: ids.get(name) ?? name };
  });
  const asked = new Set(request.targets.map(({ symbolId }) => symbolId));
  const targets = answers.filter(({ symbolId }) => asked.has(symbolId));
  if (targets.length === 0 && ![...asked].some((id) => unclear.has(id)))
    return aboutOtherSymbols(names[0], request);
  const wrong = answers.find(
    ({ latticeState = 'U', reachable }) => (REACHABLE[latticeState] ?? reachable) !== reachable,
  );
  if (!wrong) return { kind: 'targets', result: { ...result, targets } };
  return {
    cause: `gave ${quote(wrong.symbolId)} the state ${wrong.latticeState ?? ''} with reachable ${String(wrong.reachable)}`,
    fix: 'Make the two agree, or leave the state out to have it derived.',
  };
}

function fromGraph(source: RichGraph, questions: Questions, reading: Reading): Evidence | Failure {
  const { request, facts } = questions;
  const names = source.nodes.map(({ id, symbol_id = id }) => symbol_id);
  const { ids, unclear } = matchesOf(names, questions);
  const { graph, findings } = indexGraph({
    ...source,
    nodes: source.nodes.map((node, at) => {
      const id = ids.get(itemAt(names, at));
      return id === undefined ? node : { ...node, symbol_id: id };
    }),
    omitsUnreachable: source.omitsUnreachable === true || reading.omitsUnreachable,
    onlyReachable: source.onlyReachable === true || reading.onlyReachable,
  });
  if (findings[0])
    return { cause: `wrote an unsound graph. ${findings[0].message.slice(0, -1)}`, fix: findings[0].fix };
  const isAbsent = ({ symbolId }: { symbolId: string }): boolean => graph.nodesOf(symbolId).length === 0;
  if (request.targets.every(isAbsent) && request.entryPoints.every(isAbsent))
    return aboutOtherSymbols(graph.symbols[0], request);
  const lacking = request.entryPoints.find((entry) => !OPTIONAL_PHASES.has(entry.phase) && isAbsent(entry));
  // A graph's own initializers are not enough: all that its main calls would be unreachable.
  const isStart = (phase?: string): boolean =>
    phase !== 'test' && (phase !== 'init' || request.entryPoints.length > 0);
  if (!graph.onlyReachable && (lacking || startsOf(graph, request, isStart).length === 0)) {
    return {
      cause: `wrote a graph ${lacking ? `that lacks the entry point ${quote(lacking.symbolId)}` : 'with no entry point outside tests'}, so a missing path would mean nothing`,
      fix: "See whether the tool could read the entry's file, and list the graph's entry points in the ground truth. If the graph holds only what the tool reaches, set onlyReachable in analyzers.json.",
    };
  }
  const near = nearSpellings(graph, new Set(request.targets.map(({ symbolId }) => symbolId)));
  // What runs before any entry point, as WALA's class initializers do, still runs.
  const initializers = graph.roots.filter(({ phase }) => phase === 'init').map(({ node }) => node);
  const evidence = searchGraph(
    graph,
    request,
    facts,
    search(graph, [...startsOf(graph, request), ...initializers]),
  );
  const targets = evidence.targets.map((target, at): StaticEvidence =>
    unclear.has(itemAt(request.targets, at).symbolId) ? { ...target, staticState: 'U' } : target,
  );
  return { ...evidence, targets, nearSpellings: [...near] };
}

function aboutOtherSymbols(given: string | undefined, { targets: [asked] }: Request): Failure {
  const example = given === undefined ? 'nothing' : quote(given);
  return {
    cause: `answered about none of the sample's symbols: it names ${example}, and the sample ${quote(asked?.symbolId ?? '')}`,
    fix: 'Make the analyzer and the ground truth use the same ids, and check the format in analyzers.json.',
  };
}

/** Some tools, such as Jelly, know a function only by its position. The committed graph may have its name. */
export function withNames(evidence: GraphEvidence, committed: CallGraph): GraphEvidence {
  const nameOf = (symbol: string): string | undefined =>
    committed.displays[committed.nodesOf(symbol)[0] ?? -1];
  return {
    ...evidence,
    targets: evidence.targets.map((target) => ({
      ...target,
      pathNames: target.path?.map((symbol, at) => target.pathNames?.[at] ?? nameOf(symbol) ?? null),
    })),
    witnesses: evidence.witnesses?.map((each) => ({ ...each, name: each.name ?? nameOf(each.symbolId) })),
  };
}
