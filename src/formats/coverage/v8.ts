import type { Source } from '../../json/positions.js';
import { parseToolJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import { groupBy } from '../../model/collections.js';
import { error, messageOf, warning, type Parsed } from '../../model/problem.js';
import { listFunctions, type JsFunction } from './js-functions.js';

interface Range {
  startOffset: number;
  endOffset: number;
  count: number;
}

export interface V8Script {
  url: string;
  functions: { functionName: string; ranges: [Range, ...Range[]] }[];
}

export interface CoveredFunction {
  /** Jelly's name for it: `file:line:column:endLine:endColumn`. */
  name: string;
  display: string;
  hits: number;
}

const record = (properties: Record<string, object>): object => ({
  type: 'object',
  required: Object.keys(properties),
  properties,
});
const listOf = (items: object, minItems = 0): object => ({ type: 'array', minItems, items });
const [text, count] = [{ type: 'string' }, { type: 'integer', minimum: 0 }];
const range = record({ startOffset: count, endOffset: count, count });
const functions = listOf(record({ functionName: text, ranges: listOf(range, 1) }));
const schema = new Schema<{ result: V8Script[] }>(
  record({ result: listOf(record({ url: text, functions })) }),
);

/** One file of NODE_V8_COVERAGE. */
export function readV8Scripts(source: Source): Parsed<V8Script[]> {
  const { value, problems } = parseToolJson(source, schema);
  return { value: value?.result, problems };
}

/** The hits of each function in one script. V8 has offsets and names; the source gives Jelly's ranges. */
export function coveredFunctions(script: V8Script, source: Source): Parsed<CoveredFunction[]> {
  const { file } = source;
  const [top, ...reported] = script.functions.map(({ functionName, ranges }) => ({
    functionName,
    ...ranges[0],
  }));
  if (!top) return { value: [], problems: [] };
  // Node takes a byte order mark off an ES module before V8 sees it, but not off a CommonJS one.
  const shift = source.text.length - top.endOffset;
  if (top.startOffset !== 0 || (shift !== 0 && !(shift === 1 && source.text.startsWith('\ufeff')))) {
    const message = 'The file is not the one that ran: its length differs from what the coverage says.';
    const fix = 'Point --root at the very JavaScript files that ran, or record the coverage again.';
    return { problems: [error({ code: 'schema', file, line: 1, message, fix })] };
  }
  let listed: ReturnType<typeof listFunctions>;
  try {
    listed = listFunctions(source.text);
  } catch (thrown) {
    const message = `The file cannot be read as JavaScript, so it gets no runtime facts: ${messageOf(thrown)}.`;
    const fix = 'Analyze and run the compiled JavaScript.';
    return { value: [], problems: [warning({ code: 'schema', file, line: 1, message, fix })] };
  }

  const ran = reported
    .filter(({ functionName }) => !functionName.startsWith('<'))
    .map((entry) => ({
      ...entry,
      startOffset: entry.startOffset + shift,
      endOffset: entry.endOffset + shift,
    }));
  const byEnd = groupBy(ran, ({ endOffset }) => endOffset);
  const idle = ran.filter((entry) => entry.count === 0);
  const covered = [{ name: `${file}:${listed.moduleRange}`, display: file, hits: top.count }];
  for (const [end, sharingEnd] of groupBy(listed.functions, (each) => each.end)) {
    // Starts differ between the tools, ends do not. Curried arrows share an end, and pair up outermost first.
    const matches = (byEnd.get(end) ?? []).toSorted((a, b) => a.startOffset - b.startOffset);
    for (const each of sharingEnd.sort((a, b) => a.start - b.start)) {
      const match = each.implicit ? undefined : matches.shift();
      // V8 leaves out what is nested in a function that never ran. Of anything else that it omits we know nothing.
      if (!match && !idle.some((outer) => encloses(outer, each))) continue;
      const label = match?.functionName ? match.functionName : '(anonymous)';
      const display = `${label} (${file}:${each.range.slice(0, each.range.indexOf(':'))})`;
      covered.push({ name: `${file}:${each.range}`, display, hits: match?.count ?? 0 });
    }
  }
  return { value: covered, problems: [] };
}

function encloses(outer: Range, inner: JsFunction): boolean {
  return outer.startOffset <= inner.start && inner.end <= outer.endOffset;
}
