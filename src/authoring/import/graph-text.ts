import type { RichGraph } from '../../model/graph.js';
import { compareText, quote } from '../../model/text.js';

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
