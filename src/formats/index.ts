import { decodeText } from '../json/text.js';
import type { AnalyzerEntry } from '../model/generated/analyzers.js';
import type { Parsed } from '../model/problem.js';
import type { Content } from '../system/read-limited.js';
import { FINDINGS_READERS } from './findings/index.js';
import type { Format, ToolOutput } from './format.js';
import { GRAPH_READERS } from './graph/index.js';
import { explainRefusal, mistakenFormat } from './lookalike.js';
import { readResult } from './result.js';

export type FormatName = NonNullable<AnalyzerEntry['format']>;

const FORMATS: Record<FormatName, Format> = { result: readResult, ...GRAPH_READERS, ...FINDINGS_READERS };

export function readToolOutput(
  format: FormatName,
  file: string,
  content: Content,
  language: string,
): Parsed<ToolOutput> {
  const { value: text, problems } = decodeText(file, content);
  if (text === undefined) return { problems };
  const source = { file, text };
  const output = FORMATS[format](source, language);
  if (!output.value) return { problems: explainRefusal(source, format, output.problems) };
  // Any words make a digraph, so its reader cannot tell that they are another tool's.
  const mistake = format === 'digraph' && mistakenFormat(source, format);
  return mistake ? { problems: [mistake] } : output;
}
