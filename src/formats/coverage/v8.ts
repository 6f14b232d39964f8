import type { Source } from '../../json/positions.js';
import { parseToolJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import { groupBy } from '../../model/collections.js';
import { messageOf, warning, type Parsed } from '../../model/problem.js';
import type { CoveredFunction } from './coverage.js';
import { listFunctions, moduleRangeOf, type JsFunction } from './js-functions.js';
import definition from './v8.schema.json';

interface Range {
  startOffset: number;
  endOffset: number;
  count: number;
}

export interface V8Script {
  url: string;
  functions: { functionName: string; ranges: [Range, ...Range[]] }[];
}

const schema = new Schema<{ result: V8Script[] }>(definition);

/** One file of NODE_V8_COVERAGE. */
export function readV8Scripts(source: Source): Parsed<V8Script[]> {
  const { value, problems } = parseToolJson(source, schema);
  return { value: value?.result, problems };
}

/** Two reports on one script: from two processes, or from `v8.takeCoverage()`, which lists only what ran since. */
export function addUp(earlier: V8Script, later: V8Script): V8Script {
  const byRange = groupBy(
    [...earlier.functions, ...later.functions],
    ({ functionName, ranges: [{ startOffset, endOffset }] }) => [startOffset, endOffset, functionName].join(),
  );
  const functions = [...byRange.values()].map((same): V8Script['functions'][number] => {
    const [{ functionName, ranges }] = same;
    const count = same.reduce((sum, each) => sum + each.ranges[0].count, 0);
    return { functionName, ranges: [{ ...ranges[0], count }] };
  });
  return { url: earlier.url, functions };
}

/** The hits of each function in one script. V8 has offsets and names; the source gives Jelly's ranges. */
export function coveredFunctions(script: V8Script, source: Source): Parsed<CoveredFunction[]> {
  const { file } = source;
  const skip = (reason: string, fix: string): Parsed<CoveredFunction[]> => ({
    value: [],
    problems: [
      warning({ code: 'schema', file, line: 1, message: `The file gets no runtime facts: ${reason}.`, fix }),
    ],
  });
  const entries = script.functions.map(({ functionName, ranges }) => ({ functionName, ...ranges[0] }));
  const top = entries.find(({ functionName, startOffset }) => functionName === '' && startOffset === 0);
  // Node takes a byte order mark off an ES module before V8 sees it, but not off a CommonJS one.
  const shift = source.text.length - (top?.endOffset ?? 0);
  const isOtherText = shift !== 0 && !(shift === 1 && source.text.startsWith('\ufeff'));
  if (!top || isOtherText || entries.some(({ endOffset }) => endOffset > top.endOffset)) {
    return skip(
      'it is not the one that ran, since its length differs from what the coverage says',
      'If it was edited, record the coverage again. If a hook or Node rewrote it, analyze and run the compiled JavaScript.',
    );
  }
  let listed: JsFunction[];
  try {
    listed = listFunctions(source.text);
  } catch (thrown) {
    return skip(
      `it cannot be read as JavaScript: ${messageOf(thrown)}`,
      'Analyze and run the compiled JavaScript.',
    );
  }

  const ran = entries
    .filter((entry) => entry !== top && !entry.functionName.startsWith('<'))
    .map((entry) => ({
      ...entry,
      startOffset: entry.startOffset + shift,
      endOffset: entry.endOffset + shift,
    }));
  const byEnd = groupBy(ran, ({ endOffset }) => endOffset);
  const idle = ran.filter((entry) => entry.count === 0);
  const covered = [{ name: `${file}:${moduleRangeOf(source.text, listed)}`, display: file, hits: top.count }];
  for (const [end, sharingEnd] of groupBy(listed, (each) => each.end)) {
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
