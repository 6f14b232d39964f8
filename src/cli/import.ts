import { readCoverage, type CoverageRoots } from '../authoring/coverage.js';
import { addRoot, factsText, graphText, importGraph, symbolOf } from '../authoring/importing.js';
import type { FormatName } from '../formats/index.js';
import { CannotRun, type Parsed } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { Terminal } from './terminal.js';

export interface GraphFlags<Format> extends CoverageRoots {
  format: Format;
  language?: string;
  entry?: string[];
  omitsUnreachable?: boolean;
  purl?: string;
  coverage?: string;
}

export const USUAL_LANGUAGES: Partial<Record<string, string>> = {
  digraph: 'go',
  jelly: 'node',
  v8: 'node',
  pycg: 'python',
};

/** Problems go to standard error, since standard output may be a file. */
export function unwrap<T>(terminal: Terminal, { value, problems }: Parsed<T>): T | undefined {
  terminal.printProblems(problems, 'stderr');
  return value;
}

export function importCommand(
  terminal: Terminal,
  files: string[],
  flags: GraphFlags<FormatName | 'v8'>,
): number {
  const { format, purl, omitsUnreachable } = flags;
  const language = flags.language ?? USUAL_LANGUAGES[format] ?? '';
  const coverage = format === 'v8' ? files : flags.coverage === undefined ? undefined : [flags.coverage];
  const covered = coverage ? unwrap(terminal, readCoverage(coverage, flags)) : [];
  if (!covered) return 1;
  if (format === 'v8') {
    terminal.write(factsText(covered, { language, purl }));
    return 0;
  }
  const [file = '', ...others] = files;
  if (others.length > 0)
    throw new CannotRun('A graph is imported from one file.', 'Run import once for each.');
  const options = { format, language, purl, omitsUnreachable };
  const graph = unwrap(terminal, importGraph(file, options, covered));
  if (!graph) return 1;
  for (const name of flags.entry ?? []) {
    if (!addRoot(graph, name, { ...options, language: language || languageOf(graph.nodes.map(symbolOf)) })) {
      terminal.observer.notice(
        `The entry point ${quote(name)} was not in the graph, so it calls nothing. Check its spelling.`,
      );
    }
  }
  for (const chunk of graphText(graph)) terminal.write(chunk);
  return 0;
}

export function languageOf(symbols: readonly string[]): string {
  const languages = new Set(symbols.flatMap((symbol) => /^sym:([a-z]+):/.exec(symbol)?.[1] ?? []));
  if (languages.size === 1) return [...languages].join('');
  throw new CannotRun(
    'The symbols of the graph name no one language.',
    `Give it with ${quote('--language')}.`,
  );
}
