import definition from '../../schema/runtime-fact.schema.json';
import { parseToolJson } from '../json/read.js';
import { Schema } from '../json/schema.js';
import { decodeText, filledLines, lineAt } from '../json/text.js';
import type { RuntimeFacts, RuntimeRecord } from '../model/analysis.js';
import type { RuntimeFact } from '../model/generated/runtime-fact.js';
import { LIMITS } from '../model/limits.js';
import { error, type Parsed } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { Content } from '../system/read-limited.js';

const schema = new Schema<RuntimeFact>(definition);

/** Validates every line, and adds up the hits of the wanted symbols and of all that ran. */
export function readRuntimeFacts(
  file: string,
  content: Content,
  wanted: ReadonlySet<string>,
): Parsed<RuntimeFacts> {
  const { value: text, problems } = decodeText(file, content);
  if (text === undefined) return { problems };
  const first = text.search(/\S/);
  if (text[first] === '[') {
    const message = 'The file is a JSON list, but runtime facts stand one to a line.';
    const fix = `Convert it, as with ${quote("jq -c '.[]'")}.`;
    return { problems: [error({ code: 'json-syntax', file, line: lineAt(text, first), message, fix })] };
  }
  const records = new Map<string, RuntimeRecord>();
  for (const [line, number] of filledLines(text)) {
    const { value: fact, problems: found } = parseToolJson({ file, text: line }, schema);
    for (const problem of found) problems.push({ ...problem, line: number });
    if (problems.length >= LIMITS.problemsOfOneKindInFile) break;
    if (!fact || (fact.hitCount === 0 && !wanted.has(fact.symbolId))) continue;
    const record = records.get(fact.symbolId) ?? { hits: 0, purls: [] };
    record.hits += fact.hitCount;
    if (fact.display !== undefined) record.display = fact.display;
    if (fact.purl !== undefined && !record.purls.includes(fact.purl)) record.purls.push(fact.purl);
    records.set(fact.symbolId, record);
  }
  return problems.length > 0 ? { problems } : { value: records, problems };
}
