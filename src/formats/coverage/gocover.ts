import type { Source } from '../../json/positions.js';
import { filledLines } from '../../json/text.js';
import { groupBy } from '../../model/collections.js';
import type { Parsed } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { readEach, refusal, type CoverageReader, type CoveredFunction } from './coverage.js';

/** A `//line` directive, as goyacc writes them, puts any file name there. */
const ROW = /^(.+):\d+:\s+(\S+)\s+(\d+\.\d)%$/;
const FUNCTION = /^(?:(\*?)([^.*]+)\.)?([^.]+)$/;
const TOTAL = /^total(:?)\s+\(statements\)\s/;
const METHOD = /^\(\*?(.+)\.[^.]+\)\.([^.]+)$/;
const FIX = `Build with ${quote('go build -cover')}, run with GOCOVERDIR=DIR, and give what ${quote('go tool covdata func -i DIR')} prints.`;

/** `go tool covdata func`, under the names that `callgraph` prints. It counts no calls: a function has 1 hit or none. */
export const readGoCover: CoverageReader = (sources, { graph }) => {
  const { value: rows, problems } = readEach(sources, readRows);
  if (!rows || !graph) return { value: rows, problems };
  // The method of a generic type is printed as if it were a function, and several in a row as one.
  const methods = groupBy(graph.generics, (name) => name.replace(METHOD, '$1.$2'));
  const value = rows.map((row) => {
    const [method, ...others] = methods.get(row.name) ?? [];
    if (method === undefined) return row;
    return others.length === 0 && !graph.names.has(row.name)
      ? { ...row, name: method }
      : { ...row, isAmbiguous: true };
  });
  return { value, problems };
};

function readRows({ file, text }: Source): Parsed<CoveredFunction[]> {
  const rows: CoveredFunction[] = [];
  let last = 1;
  let isWhole = false;
  for (const [line, number] of filledLines(text)) {
    const total = TOTAL.exec(line);
    [last, isWhole] = [number, total !== null];
    if (total?.[1] === ':') {
      const message = `This is from ${quote('go tool cover -func')}, which drops receivers, so that methods cannot be told apart.`;
      return refusal(file, number, message, FIX);
    }
    if (total) continue;
    const [, place, printed = '', percent] = ROW.exec(line) ?? [];
    if (place === undefined)
      return refusal(file, number, `This is not a function with its coverage: ${quote(line)}.`, FIX);
    const [, star = '', type, name] = FUNCTION.exec(printed) ?? [];
    const path = place.slice(0, Math.max(0, place.lastIndexOf('/')));
    if (name === undefined || path === '') continue;
    const hits = Number(percent) > 0 ? 1 : 0;
    // Whatever is linked is initialized, so an init at 0.0% is an empty one.
    if (type === undefined && name === 'init' && hits === 0) continue;
    rows.push({ name: type === undefined ? `${path}.${name}` : `(${star}${path}.${type}).${name}`, hits });
  }
  return isWhole
    ? { value: [...groupBy(rows, ({ name }) => name).values()].map(oneOfName), problems: [] }
    : refusal(file, last, 'The file is cut off: it does not end with the total.', FIX);
}

/** A package may have several `init`. Any other name repeats only where a generic type's method has it. */
function oneOfName([row, ...namesakes]: [CoveredFunction, ...CoveredFunction[]]): CoveredFunction {
  return namesakes.length === 0 || row.name.endsWith('.init') ? row : { ...row, isAmbiguous: true };
}
