import type { Source } from '../../json/positions.js';
import { filledLines } from '../../json/text.js';
import type { Parsed } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { readEach, refusal, type CoverageContext, type CoverageReader } from './coverage.js';
import { nameFunctions, type LcovFunction } from './lcov-names.js';

const FIX = `Give the whole tracefile, as ${quote('lcov --capture')}, llvm-cov, c8, nyc or coverage.py wrote it.`;
// Line hits prove nothing about a function.
const ABOUT_FUNCTIONS = /^(SF|FN|FNDA|FNL|FNA):(.*)$/s;
// After the start any other line is skipped, but for a merge marker and a count that something has written into.
const DAMAGED = /^(?:<{7}|={7}|>{7})|^(?![A-Z]+:|#).*FND?A:/;
// llvm-cov puts the file before the name of a static function.
const STATIC_PREFIX = /^[^:;]+\.(?:c|cc|cpp|cxx|m|mm)[:;]/i;
// c8 lists as functions the fields and static blocks of a class, and a file that was never loaded.
const NO_FUNCTION = /^(?:<\w+_initializer>|\(empty-report\))$/;
// Scala's generated methods are on line -1, and lcov may write a large count as 1e+15.
const NUMBER = /^-?\d+(?:\.\d+)?(?:e\+?\d+)?$/i;

/** An LCOV tracefile, in the dialects before and since lcov 2.2. */
export const readLcov: CoverageReader = (sources, context) => {
  const { value: functions, problems } = readEach(sources, (source) => readTracefile(source, context));
  const named = functions && nameFunctions(functions, context.graph);
  const value = named?.map((each) =>
    Number.isNaN(each.hits) ? { ...each, hits: 0, isAmbiguous: true } : each,
  );
  return { value, problems };
};

/** The part of a tracefile that is about one source file. */
interface FileRecord {
  file: string;
  /** Where the functions of each name lie, or those of each index, in the order of their counts. */
  spans: Map<string, { start: number; end?: number }[]>;
  counts: { key: string; name: string; hits: number }[];
}

// The libraries' summaries cut a name at its first comma, and merge the functions of one name.
function readTracefile({ file, text }: Source, { sourcePath }: CoverageContext): Parsed<LcovFunction[]> {
  const records: FileRecord[] = [];
  let record: FileRecord | undefined;
  let last = 1;
  for (const [line, number] of filledLines(text)) {
    last = number;
    if (line === 'end_of_record') record = undefined;
    else if (DAMAGED.test(line) || (records.length === 0 && !/^(?:[A-Z]+:|#)/.test(line)))
      return refusal(file, number, `This is not a line of a tracefile: ${quote(line)}.`, FIX);
    const [, field, value = ''] = ABOUT_FUNCTIONS.exec(line) ?? [];
    if (field === undefined) continue;
    if (field === 'SF' && !record)
      records.push((record = { file: sourcePath(value), spans: new Map(), counts: [] }));
    else if (!record || !addField(record, field, value.split(',')))
      return refusal(file, number, `This line is damaged or out of place: ${quote(line)}.`, FIX);
  }
  if (record)
    return refusal(file, last, `The file is cut off: it lacks its last ${quote('end_of_record')}.`, FIX);
  return { value: records.flatMap(functionsOf), problems: [] };
}

function addField({ spans, counts }: FileRecord, field: string, values: string[]): boolean {
  const [first = '', second = '', third = ''] = values;
  const from = (index: number): string => values.slice(index).join(',');
  const addSpan = (key: string, start: string, end: string): void => {
    const known = spans.get(key) ?? [];
    known.push({ start: Number(start), end: NUMBER.test(end) ? Number(end) : undefined });
    spans.set(key, known);
  };
  if (values.length < (field === 'FNA' ? 3 : 2)) return false;
  if (field === 'FN' && values.length > 2 && NUMBER.test(second)) addSpan(from(2), first, second);
  else if (field === 'FN') addSpan(from(1), first, '');
  else if (field === 'FNL') addSpan(first, second, third);
  else if (field === 'FNDA') counts.push({ key: from(1), name: from(1), hits: countOf(first) });
  else if (field === 'FNA') counts.push({ key: first, name: from(2), hits: countOf(second) });
  else return false;
  return true;
}

/** A counter that overflowed, or that threads raced on, may be below zero. */
function countOf(text: string): number {
  const count = NUMBER.test(text) ? Math.ceil(Number(text)) : NaN;
  return count >= 0 && Number.isFinite(count) ? count : NaN;
}

function functionsOf({ file, spans, counts }: FileRecord): LcovFunction[] {
  const seen = new Map<string, number>();
  return counts.flatMap(({ key, name, hits }) => {
    if (name === '' || NO_FUNCTION.test(name)) return [];
    const earlier = seen.get(key) ?? 0;
    seen.set(key, earlier + 1);
    const { start = 0, end } = spans.get(key)?.[earlier] ?? spans.get(key)?.[0] ?? {};
    // coverage.py watches lines, and the line of `def f(): return 1` runs on import.
    const isOnlyDefined = file.endsWith('.py') && start === end && hits > 0;
    return { file, line: start, name: name.replace(STATIC_PREFIX, ''), hits: isOnlyDefined ? NaN : hits };
  });
}
