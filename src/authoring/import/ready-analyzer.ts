import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { needsGraph, type AnalyzerConfig } from '../../analyzer/config.js';
import { ANALYZERS } from '../../model/layout.js';
import { CannotRun } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { prettyJson, writeWhole } from '../../system/write-whole.js';

const READY_MADE: Partial<Record<string, string>> = { node: 'jelly', go: 'go-vta' };

/** The ready-made analyzer that a program needs, if no entry takes its language. */
export function missingAnalyzer(config: AnalyzerConfig, language: string): string | undefined {
  if (!needsGraph(config)(language)) return undefined;
  const use = READY_MADE[language];
  if (use !== undefined) return use;
  throw new CannotRun(
    `No analyzer takes ${quote(language)}, and none is ready-made for it.`,
    `Add an entry for it to ${ANALYZERS}.`,
  );
}

/** Adds an entry at the end, leaves the rest of the file as it is, and says so. */
export function addAnalyzer(dataset: string, use: string, language: string, hasOlder = false): string {
  // Until now the built-in analyzer took the language, and its samples may have no program to give this one.
  const entry = hasOlder ? { use, unlessGraph: true } : { use };
  const file = join(dataset, ANALYZERS);
  const text = existsSync(file) ? readFileSync(file, 'utf8') : prettyJson({ analyzers: [] });
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  writeWhole(file, applyEdits(text, modify(text, ['analyzers', -1], entry, { formattingOptions })));
  return `No analyzer took ${quote(language)}, so ${JSON.stringify(entry)} was added to ${ANALYZERS}.`;
}
