import type { Source } from '../json/positions.js';
import type { RichGraph } from '../model/generated/richgraph.js';
import type { AnalyzerResult } from '../model/generated/result.js';
import type { Parsed } from '../model/problem.js';

export type ToolOutput = { graph: RichGraph } | { result: AnalyzerResult };

/** Reads one tool's output. `language` becomes part of each symbol id. */
export type Format = (source: Source, language: string) => Parsed<ToolOutput>;

export function symbolIdOf(language: string, name: string): string {
  return `sym:${language}:${name}`;
}
