import { defaultFieldNames, Variant } from '@friedemannsommer/lcov-parser/constants';
import { LcovParser } from '@friedemannsommer/lcov-parser/parser';
import type { Source } from '../../json/positions.js';
import { filledLines } from '../../json/text.js';
import type { Parsed } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { readEach, refusal, type CoverageContext, type CoverageReader } from './coverage.js';
import { nameFunctions, type LcovFunction } from './lcov-names.js';

const FIX = `Give the whole tracefile, as ${quote('lcov --capture')}, llvm-cov, c8, nyc or coverage.py wrote it.`;
// Line hits prove nothing about a function. And the parser would find fields inside the lines that it does not know.
const ABOUT_FUNCTIONS = /^(?:(?:SF|FN|FNDA|FNL|FNA):|end_of_record$)/;
// llvm-cov puts the file before the name of a static function.
const STATIC_PREFIX = /^[^:;]+\.(?:c|cc|cpp|cxx|m|mm)[:;]/i;
// c8 lists the fields and static blocks of a class as functions.
const INITIALIZER = /^<\w+_initializer>$/;

/** An LCOV tracefile, in the dialects before and since lcov 2.2. */
export const readLcov: CoverageReader = (sources, context) => {
  const { value: functions, problems } = readEach(sources, (source) => readTracefile(source, context));
  return { value: functions && nameFunctions(functions, context.graph), problems };
};

/** The part of a tracefile that is about one source file. */
interface FileRecord {
  file: string;
  /** Where the functions of each name start, or those of each index, in the order of their counts. */
  lines: Map<string, number[]>;
  counts: { key: string; name: string; hits: number }[];
}

// The library's summaries would cut a name at its first comma, and merge the functions of one name.
function readTracefile({ file, text }: Source, { sourcePath }: CoverageContext): Parsed<LcovFunction[]> {
  const parser = new LcovParser(defaultFieldNames);
  const records: FileRecord[] = [];
  let record: FileRecord | undefined;
  let last = 1;
  for (const [line, number] of filledLines(text)) {
    last = number;
    if (!/^(?:[A-Z]+:|#|end_of_record$)/.test(line))
      return refusal(file, number, `This is not a line of a tracefile: ${quote(line)}.`, FIX);
    if (!ABOUT_FUNCTIONS.test(line)) continue;
    parser.write(Buffer.from(`${line}\n`));
    const { variant, value } = parser.read();
    const values = value ?? [];
    if (variant === Variant.EndOfRecord) record = undefined;
    else if (variant === Variant.FilePath && !record)
      records.push((record = { file: sourcePath(values.join(',')), lines: new Map(), counts: [] }));
    else if (!record || !addField(record, variant, values))
      return refusal(file, number, `This line is damaged or out of place: ${quote(line)}.`, FIX);
  }
  if (record)
    return refusal(file, last, `The file is cut off: it lacks its last ${quote('end_of_record')}.`, FIX);
  return { value: records.flatMap(functionsOf), problems: [] };
}

function addField({ lines, counts }: FileRecord, variant: Variant, values: string[]): boolean {
  const [first = '', second = ''] = values;
  const isNumber = (text: string): boolean => /^\d{1,20}$/.test(text);
  const from = (index: number): string => values.slice(index).join(',');
  const addLine = (key: string, line: string): void => {
    const known = lines.get(key) ?? [];
    known.push(Number(line));
    lines.set(key, known);
  };
  if (!isNumber(first) || second === '') return false;
  if (variant === Variant.FunctionLocation)
    addLine(from(values.length > 2 && isNumber(second) ? 2 : 1), first);
  else if (variant === Variant.FunctionExecution)
    counts.push({ key: from(1), name: from(1), hits: Number(first) });
  else if (!isNumber(second)) return false;
  else if (variant === Variant.FunctionLeader) addLine(first, second);
  else if (variant === Variant.FunctionAlias && from(2) !== '')
    counts.push({ key: first, name: from(2), hits: Number(second) });
  else return false;
  return true;
}

function functionsOf({ file, lines, counts }: FileRecord): LcovFunction[] {
  const seen = new Map<string, number>();
  return counts
    .filter(({ name }) => !INITIALIZER.test(name))
    .map(({ key, name, hits }) => {
      const earlier = seen.get(key) ?? 0;
      seen.set(key, earlier + 1);
      const starts = lines.get(key) ?? [];
      return { file, line: starts[earlier] ?? starts[0] ?? 0, name: name.replace(STATIC_PREFIX, ''), hits };
    });
}
