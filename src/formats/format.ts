import type { Source } from '../json/positions.js';
import type { RichGraph } from '../model/graph.js';
import type { AnalyzerResult } from '../model/generated/result.js';
import type { Parsed } from '../model/problem.js';

export interface FoundPackage {
  /** As its registry spells it. */
  name: string;
  version?: string;
  /** It is a Go package, and not its module. */
  isImportPath?: boolean;
  /** It may be the program that was scanned, and not the dependency that has the vulnerability. */
  mayBeProgram?: boolean;
}

/** What a scanner says about one vulnerability. Several may be about the same one. */
export interface ScannerFinding {
  /** Its id and every alias that the output gives. */
  ids: string[];
  package?: FoundPackage;
  /** `null` where the scanner mentions it, but does not know. */
  reachable: boolean | null;
  /** Symbol ids in call order, from an entry point to the vulnerable function. */
  path?: string[];
}

interface Scan {
  findings: ScannerFinding[];
  /** The scan was shallow or incomplete, so its silence is no answer, whatever `silenceMeans` says. */
  inconclusive?: boolean;
}

export type ToolOutput = { graph: RichGraph } | { result: AnalyzerResult } | Scan;

/** Reads one tool's output. `language` becomes part of each symbol id. */
export type Format = (source: Source, language: string) => Parsed<ToolOutput>;

export function symbolIdOf(language: string, name: string): string {
  return `sym:${language}:${name}`;
}
