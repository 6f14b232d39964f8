import type { CoveredFunction } from '../formats/coverage/v8.js';
import { symbolIdOf } from '../formats/format.js';
import { readToolOutput, type FormatName } from '../formats/index.js';
import { readRuntimeFacts } from '../formats/runtime-facts.js';
import { locate } from '../json/positions.js';
import { decodeText } from '../json/text.js';
import type { GraphNode, RichGraph } from '../model/generated/richgraph.js';
import { LIMITS } from '../model/limits.js';
import { CannotRun, type Parsed } from '../model/problem.js';
import { quote } from '../model/text.js';
import { indexGraph } from '../reach/call-graph.js';
import { readLimited } from '../system/read-limited.js';
import { readCoverage, type CoverageRoots } from './coverage.js';
import { findEntryPoints, type EntryPoint } from './entry-points.js';
import { symbolOf, type Candidate } from './find-symbol.js';

/** The flags that `import`, `new` and `update` share. */
export interface ImportFlags extends CoverageRoots {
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

export const USUAL_LANGUAGES: Partial<Record<string, string>> = { digraph: 'go', jelly: 'node', pycg: 'python' };

/** Reads a tool's graph, its coverage, both or neither. */
export function importEvidence(flags: ImportFlags): Parsed<Imported> {
  const { format = 'richgraph', purl } = flags;
  const given = flags.language ?? (flags.graph === undefined ? undefined : USUAL_LANGUAGES[format]);
  const read = flags.graph === undefined ? undefined : readGraph(flags.graph, format, given ?? '');
  if (read && !read.value) return { problems: read.problems };
  const paths = [flags.coverage ?? []].flat();
  const factsFile = paths.find((path) => path.endsWith('.ndjson'));
  const covered = paths.length > 0 && factsFile === undefined ? readCoverage(paths, flags) : undefined;
  const copied = factsFile === undefined ? undefined : readFacts(factsFile);
  const problems = [read, covered, copied].flatMap((each) => each?.problems ?? []);
  if ([covered, copied].some((each) => each && each.value === undefined)) return { problems };
  const language = given ?? (covered ? 'node' : languageOf(read?.value?.nodes ?? []));
  const ran = (covered?.value ?? []).map((each) => ({ ...each, symbolId: symbolIdOf(language, each.name) }));
  const displays = new Map(ran.map(({ symbolId, display }) => [symbolId, display]));
  const named = read?.value && {
    ...read.value,
    nodes: read.value.nodes.map((node) => ({
      ...node,
      display: node.display ?? displays.get(symbolOf(node)),
      purl: purl ?? node.purl,
    })),
    ...(flags.omitsUnreachable && { omitsUnreachable: true }),
    ...(flags.onlyReachable && { onlyReachable: true }),
  };
  const candidates = [
    ...new Map<string, Candidate>([
      ...ran.map(({ symbolId, display }) => [symbolId, { symbolId, display }] as const),
      ...(named?.nodes ?? []).map(
        (node) =>
          [symbolOf(node), { symbolId: symbolOf(node), display: node.display, purl: node.purl }] as const,
      ),
    ]).values(),
  ];
  const { graph, entryPoints, notices } = findEntryPoints(flags.entry ?? [], named, candidates, {
    language,
    purl,
  });
  const lines = ran.map(({ symbolId, hits }) => `${JSON.stringify({ symbolId, hitCount: hits, purl })}\n`);
  const facts = covered ? lines.join('') : copied?.value;
  return { value: { language, graph, facts, candidates, entryPoints, notices }, problems };
}

function readFacts(file: string): Parsed<string> {
  const content = readLimited(file, LIMITS.toolOutputBytes);
  const { value, problems } = readRuntimeFacts(file, content, new Set());
  return value ? decodeText(file, content) : { problems };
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
  const { findings } = indexGraph(output.graph);
  return findings.length > 0
    ? { problems: locate({ file, text: decodeText(file, content).value ?? '' }, findings) }
    : { value: output.graph, problems };
}

export function languageOf(nodes: readonly GraphNode[]): string {
  const languages = new Set(nodes.flatMap((node) => /^sym:([a-z]+):/.exec(symbolOf(node))?.[1] ?? []));
  if (languages.size === 1) return [...languages].join('');
  throw new CannotRun('The symbols name no one language.', `Give it with ${quote('--language')}.`);
}

export { symbolOf } from './find-symbol.js';
export { graphText } from './graph-text.js';

// Until `new` calls importEvidence.
export function importGraph(
  file: string,
  options: { format: FormatName; language: string; omitsUnreachable?: boolean },
  covered: readonly CoveredFunction[],
): Parsed<RichGraph> {
  const { value: graph, problems } = readGraph(file, options.format, options.language);
  const displays = new Map(covered.map(({ name, display }) => [symbolIdOf(options.language, name), display]));
  for (const node of graph?.nodes ?? []) node.display ??= displays.get(symbolOf(node));
  if (graph && options.omitsUnreachable) graph.omitsUnreachable = true;
  return { value: graph, problems };
}

export function factsText(covered: readonly CoveredFunction[], { language }: { language: string }): string {
  return covered
    .map(({ name, hits }) => `${JSON.stringify({ symbolId: symbolIdOf(language, name), hitCount: hits })}\n`)
    .join('');
}
