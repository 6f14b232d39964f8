import { symbolIdOf } from '../formats/format.js';
import { readToolOutput, type FormatName } from '../formats/index.js';
import type { CoveredFunction } from '../formats/coverage/v8.js';
import { locate } from '../json/positions.js';
import { decodeText } from '../json/text.js';
import type { GraphNode, RichGraph } from '../model/generated/richgraph.js';
import { LIMITS } from '../model/limits.js';
import { CannotRun, type Parsed } from '../model/problem.js';
import { compareText, quote } from '../model/text.js';
import { indexGraph } from '../reach/call-graph.js';
import { readLimited } from '../system/read-limited.js';

export interface GraphOptions {
  format: FormatName;
  language: string;
  omitsUnreachable?: boolean;
  purl?: string;
}

export function symbolOf({ id, symbol_id }: GraphNode): string {
  return symbol_id ?? id;
}

/** A tool's graph in our format. `covered` lends its function names. */
export function importGraph(
  file: string,
  options: GraphOptions,
  covered: readonly CoveredFunction[],
): Parsed<RichGraph> {
  const { format, language, purl } = options;
  const content = readLimited(file, LIMITS.toolOutputBytes);
  const { value: output, problems } = readToolOutput(format, file, content, language);
  if (!output) return { problems };
  if (!('graph' in output)) {
    throw new CannotRun(
      'A result holds answers, and no graph to import.',
      'Name its analyzer in analyzers.json to have it scored.',
    );
  }
  const { graph } = output;
  const { findings } = indexGraph(graph);
  if (findings.length > 0)
    return { problems: locate({ file, text: decodeText(file, content).value ?? '' }, findings) };
  const displays = new Map(covered.map(({ name, display }) => [symbolIdOf(language, name), display]));
  for (const node of graph.nodes) {
    node.display ??= displays.get(symbolOf(node));
    node.purl = purl ?? node.purl;
  }
  if (options.omitsUnreachable) graph.omitsUnreachable = true;
  return { value: graph, problems };
}

/** Makes a symbol a root. A function that makes no call is absent from some tools' graphs, so its node may be new. */
export function addRoot(graph: RichGraph, name: string, { language, purl }: GraphOptions): boolean {
  const symbol = /^(sym:[a-z]+|init):/.test(name) ? name : symbolIdOf(language, name);
  const known = graph.nodes.find((node) => symbolOf(node) === symbol || node.id === symbol);
  if (!known) graph.nodes.push({ id: symbol, purl });
  const id = known?.id ?? symbol;
  graph.roots ??= [];
  if (!graph.roots.some((root) => root.id === id)) graph.roots.push({ id, phase: 'runtime' });
  return known !== undefined;
}

/** Sorted, and a node or an edge a line, so that a new run of a tool shows as a small diff. */
export function* graphText({ schema, nodes, edges, ...rest }: RichGraph): Generator<string> {
  yield `{\n  "schema": ${quote(schema)},\n`;
  for (const [key, value] of Object.entries(rest))
    yield `  ${JSON.stringify(key)}: ${JSON.stringify(value)},\n`;
  yield* listText(
    'nodes',
    nodes.toSorted((a, b) => compareText(a.id, b.id)),
    ',',
  );
  yield* listText(
    'edges',
    edges.toSorted((a, b) => compareText(a.from, b.from) || compareText(a.to, b.to)),
    '',
  );
  yield '}\n';
}

const ITEMS_IN_A_CHUNK = 5000;

function* listText(key: string, items: readonly object[], after: string): Generator<string> {
  yield `  "${key}": [`;
  for (let at = 0; at < items.length; at += ITEMS_IN_A_CHUNK) {
    const lines = items.slice(at, at + ITEMS_IN_A_CHUNK).map((item) => `\n    ${JSON.stringify(item)}`);
    yield (at > 0 ? ',' : '') + lines.join(',');
  }
  yield `\n  ]${after}\n`;
}

export function factsText(
  covered: readonly CoveredFunction[],
  { language, purl }: Pick<GraphOptions, 'language' | 'purl'>,
): string {
  return covered
    .map(
      ({ name, hits }) =>
        `${JSON.stringify({ symbolId: symbolIdOf(language, name), hitCount: hits, purl })}\n`,
    )
    .join('');
}
