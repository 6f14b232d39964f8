import { decodeText } from '../json/text.js';
import type { AnalyzerEntry } from '../model/generated/analyzers.js';
import type { Parsed } from '../model/problem.js';
import type { Content } from '../system/read-limited.js';
import { readDigraph } from './digraph.js';
import type { Format, ToolOutput } from './format.js';
import { readJelly } from './jelly.js';
import { readPycg } from './pycg.js';
import { readResult } from './result.js';
import { readRichGraph } from './richgraph.js';

export type FormatName = NonNullable<AnalyzerEntry['format']>;

const FORMATS: Record<FormatName, Format> = {
  result: readResult,
  richgraph: readRichGraph,
  digraph: readDigraph,
  jelly: readJelly,
  pycg: readPycg,
};

export function readToolOutput(
  format: FormatName,
  file: string,
  content: Content,
  language: string,
): Parsed<ToolOutput> {
  const { value: text, problems } = decodeText(file, content);
  return text === undefined ? { problems } : FORMATS[format]({ file, text }, language);
}
