import type { NamedGraph } from '../../formats/coverage/coverage.js';
import { symbolIdOf } from '../../formats/format.js';
import { readToolOutput, type FormatName } from '../../formats/index.js';
import { readRuntimeFacts } from '../../formats/runtime-facts.js';
import { locate } from '../../json/positions.js';
import { decodeText } from '../../json/text.js';
import type { GraphNode, RichGraph } from '../../model/graph.js';
import { LIMITS } from '../../model/limits.js';
import { CannotRun, type Parsed } from '../../model/problem.js';
import { bareName, quote } from '../../model/text.js';
import { readCoverage, type Coverage, type CoverageOptions } from '../../program/coverage/read.js';
import { indexGraph } from '../../reach/call-graph.js';
import { readLimited } from '../../system/read-limited.js';
import { findEntryPoints, type EntryPoint } from './entry-points.js';
import { genericOf, symbolOf, type Candidate } from './find-symbol.js';

/** The flags that `import`, `new` and `update` share. */
export interface ImportFlags extends CoverageOptions {
  graph?: string;
  /** What wrote the graph. */
  format?: FormatName;
  language?: string;
  entry?: string[];
  omitsUnreachable?: boolean;
  onlyReachable?: boolean;
  /** Tags every node and every fact. */
  purl?: string;
  coverage?: string | string[];
}

export interface Imported {
  language: string;
  graph?: RichGraph;
  /** The text of runtime-facts.ndjson. */
  facts?: string;
  /** Each function of the graph or the coverage, once. */
  candidates: Candidate[];
  /** Those of `--entry`, or else the graph's roots. */
  entryPoints: EntryPoint[];
  notices: string[];
}

const USUAL_LANGUAGES: Partial<Record<string, string>> = {
  digraph: 'go',
  jcg: 'java',
  jelly: 'node',
  pycg: 'python',
};

/** Reads a tool's graph, its coverage, both or neither. */
export function importEvidence(flags: ImportFlags): Parsed<Imported> {
  const { graph: graphFile, format = 'richgraph', purl } = flags;
  const given = flags.language ?? (graphFile === undefined ? undefined : USUAL_LANGUAGES[format]);
  const read = graphFile === undefined ? undefined : readGraph(graphFile, format, given ?? '');
  if (read && !read.value) {
    // Beside coverage, --format is taken, so the graph cannot be in a tool's own.
    const fix = `Give ${quote('--graph')} what ${quote('import')} printed for the tool's graph.`;
    return { problems: read.problems.map((each) => (flags.coverageFormat ? { ...each, fix } : each)) };
  }
  const known = given ?? languageOf(read?.value?.nodes ?? []);
  const { value: runtime, problems } = readRuntime(flags, read?.value);
  if (!runtime) return { problems };
  const language = known ?? runtime.language;
  if (language === undefined) throw noLanguage();

  const covered = runtime.functions.map(({ name, ...rest }) => ({
    symbolId: symbolIdOf(language, name),
    ...rest,
  }));
  const marked = read?.value && markedGraph(read.value, covered, flags);
  const candidates = candidatesOf(marked, covered);
  const { graph, entryPoints, notices } = findEntryPoints(flags.entry ?? [], marked, candidates, {
    language,
    purl,
  });
  const lines = covered.map(
    ({ symbolId, hits, display }) => `${JSON.stringify({ symbolId, hitCount: hits, purl, display })}\n`,
  );
  const facts = lines.length > 0 ? lines.join('') : runtime.facts;
  return {
    value: { language, graph, facts, candidates, entryPoints, notices: [...runtime.notices, ...notices] },
    problems,
  };
}

/** A tool's coverage, or runtime facts that are to be copied as they are. */
function readRuntime(
  flags: ImportFlags,
  graph: RichGraph | undefined,
): Parsed<Coverage & { facts?: string }> {
  const paths = [flags.coverage ?? []].flat();
  const [file] = paths;
  const nothing = { functions: [], notices: [] };
  if (file === undefined) return { value: nothing, problems: [] };
  if (flags.coverageFormat || !file.endsWith('.ndjson'))
    return readCoverage(paths, flags, graph && namedGraph(graph));
  const content = readLimited(file, LIMITS.toolOutputBytes);
  const { value, problems } = readRuntimeFacts(file, content, new Set());
  return { value: value && { ...nothing, facts: decodeText(file, content).value }, problems };
}

function namedGraph({ nodes, edges }: RichGraph): NamedGraph {
  const names = new Map(nodes.map((node) => [node.id, bareName(symbolOf(node))]));
  return {
    names: new Set(names.values()),
    generics: new Set(genericsOf(nodes).map(bareName)),
    calls: () => edges.map(({ from, to }) => [names.get(from) ?? from, names.get(to) ?? to]),
  };
}

function genericsOf(nodes: readonly GraphNode[]): string[] {
  return nodes.flatMap((node) => genericOf(symbolOf(node)) ?? []);
}

/** With what the flags say of it, and the names that coverage has for its nodes. */
function markedGraph(graph: RichGraph, covered: readonly Candidate[], flags: ImportFlags): RichGraph {
  const displays = new Map(covered.map(({ symbolId, display }) => [symbolId, display]));
  return {
    ...graph,
    nodes: graph.nodes.map((node) => ({
      ...node,
      display: node.display ?? displays.get(symbolOf(node)),
      purl: flags.purl ?? node.purl,
    })),
    ...(flags.omitsUnreachable && { omitsUnreachable: true }),
    ...(flags.onlyReachable && { onlyReachable: true }),
  };
}

function candidatesOf(graph: RichGraph | undefined, covered: readonly Candidate[]): Candidate[] {
  const nodes = graph?.nodes ?? [];
  const all: Candidate[] = [
    ...genericsOf(nodes).map((symbolId) => ({ symbolId })),
    ...covered.map(({ symbolId, display }) => ({ symbolId, display })),
    ...nodes.map((node) => ({ symbolId: symbolOf(node), display: node.display, purl: node.purl })),
  ];
  return [...new Map(all.map((candidate) => [candidate.symbolId, candidate])).values()];
}

function readGraph(file: string, format: FormatName, language: string): Parsed<RichGraph> {
  const content = readLimited(file, LIMITS.toolOutputBytes);
  const { value: output, problems } = readToolOutput(format, file, content, language);
  if (!output) return { problems };
  if (!('graph' in output)) {
    throw new CannotRun(
      'A result holds answers, and no graph to import.',
      'Name its analyzer in analyzers.json to have it scored.',
    );
  }
  // Plain DOT does not tell its language.
  if (output.graph.nodes[0]?.id.startsWith(symbolIdOf('', ''))) throw noLanguage();
  const { findings } = indexGraph(output.graph);
  return findings.length > 0
    ? { problems: locate({ file, text: decodeText(file, content).value ?? '' }, findings) }
    : { value: output.graph, problems };
}

function languageOf(nodes: readonly GraphNode[]): string | undefined {
  const languages = new Set(nodes.flatMap((node) => /^sym:([a-z]+):/.exec(symbolOf(node))?.[1] ?? []));
  return languages.size === 1 ? [...languages].join('') : undefined;
}

function noLanguage(): CannotRun {
  return new CannotRun(
    'The input names no one language for its symbols.',
    `Give it with ${quote('--language')}.`,
  );
}
