import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type { CoveredFunction, NamedGraph } from '../../formats/coverage/coverage.js';
import { groupBy } from '../../model/collections.js';
import { LIMITS } from '../../model/limits.js';
import { readLimited } from '../../system/read-limited.js';
import { belowRoot, withSlashes, type CoverageRoots } from './source-root.js';

/** A function's name taken apart. Lines and columns count from 1, and the end lies after its last character. */
interface Span {
  name: string;
  file: string;
  start: Place;
  end: Place;
}
type Place = [line: number, column: number];

const NAME = /^(.+):(\d+):(\d+):(\d+):(\d+)(?::module)?$/;
const MAP_COMMENT = /^\/\/# sourceMappingURL=(\S+)/gm;
const INLINE = /^data:application\/json;[^,]*base64,/;

/**
 * Where a graph was made of the sources and a compiled file ran, gives its functions the graph's names.
 * What the compiler added has no such name, and is left out.
 */
export function inSources(
  functions: readonly CoveredFunction[],
  graph: NamedGraph,
  roots: CoverageRoots & { root: string },
): CoveredFunction[] {
  const nodes = groupBy([...graph.names].flatMap(spansOf), ({ file }) => file);
  const fromRoot = belowRoot(roots);
  const nodesOf = (source: string | null): Span[] => nodes.get(fromRoot(source ?? '') ?? source ?? '') ?? [];
  const spans = functions.flatMap((each) => spansOf(each.name).map((span) => ({ each, span })));
  return [...groupBy(spans, ({ span }) => span.file)].flatMap(([file, ofFile]) => {
    const map = nodes.has(file) ? undefined : readMap(roots.root, file);
    if (!map?.resolvedSources.some((source) => nodesOf(source).length > 0))
      return ofFile.map(({ each }) => each);
    const whole = moduleAmong(ofFile.map(({ span }) => span));
    return ofFile.flatMap(({ each, span }) => {
      const isModule = span === whole;
      // The top of a bundle stands for no one source.
      const [only = null] = map.resolvedSources.length === 1 ? map.resolvedSources : [];
      const node = isModule ? moduleAmong(nodesOf(only)) : originalOf(span, map, nodesOf);
      if (!node) return [];
      const label = each.display?.slice(0, each.display.lastIndexOf(` (${file}:`)) ?? '';
      const display = isModule ? node.file : `${label} (${node.file}:${String(node.start[0])})`;
      return { name: node.name, hits: each.hits, display };
    });
  });
}

function spansOf(name: string): Span[] {
  const [, file, ...numbers] = NAME.exec(name) ?? [];
  const [line = 0, column = 0, endLine = 0, endColumn = 0] = numbers.map(Number);
  return file === undefined ? [] : [{ name, file, start: [line, column], end: [endLine, endColumn] }];
}

function compare(a: Place, b: Place): number {
  return a[0] - b[0] || a[1] - b[1];
}

function moduleAmong(spans: readonly Span[]): Span | undefined {
  return spans
    .filter(({ start }) => compare(start, [1, 1]) === 0)
    .sort((a, b) => compare(b.end, a.end) || b.name.length - a.name.length)[0];
}

/** Maps are exact only to the token, so this is the node around the function's end that starts nearest to its start. */
function originalOf(
  { start, end }: Span,
  map: TraceMap,
  nodesOf: (source: string | null) => Span[],
): Span | undefined {
  const first = originalPositionFor(map, { line: start[0], column: start[1] - 1, bias: LEAST_UPPER_BOUND });
  // tsc maps the brace that closes a class only by the place after it.
  const last = [end[1] - 2, end[1] - 1]
    .map((column) => originalPositionFor(map, { line: end[0], column }))
    .find(({ source }) => source !== null);
  if (first.source === null || last?.source !== first.source) return undefined;
  const inside: Place = [last.line, last.column + 1];
  const nodes = nodesOf(first.source);
  const whole = moduleAmong(nodes);
  const distance = (node: Span): number => Math.abs(node.start[1] - first.column - 1);
  return nodes
    .filter((node) => node !== whole && node.start[0] === first.line)
    .filter((node) => compare(node.start, inside) <= 0 && compare(inside, node.end) <= 0)
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** With its sources from the root. A map that is missing or damaged is none. */
function readMap(root: string, file: string): TraceMap | undefined {
  const read = (name: string): string => {
    const path = join(root, name);
    const content = statSync(path).isFile() && readLimited(path, LIMITS.writtenFileBytes);
    return Buffer.isBuffer(content) ? content.toString() : '';
  };
  try {
    const [, url] = [...read(file).matchAll(MAP_COMMENT)].at(-1) ?? [];
    if (url === undefined) return undefined;
    if (INLINE.test(url))
      return new TraceMap(Buffer.from(url.replace(INLINE, ''), 'base64').toString(), file);
    const name = posix.join(posix.dirname(file), withSlashes(decodeURIComponent(url)));
    return new TraceMap(read(name), name);
  } catch {
    return undefined;
  }
}
