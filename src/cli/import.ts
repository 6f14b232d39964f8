import { graphText } from '../authoring/graph-text.js';
import { importEvidence, languageOf as languageOfNodes, type Imported, type ImportFlags } from '../authoring/importing.js';
import type { FormatName } from '../formats/index.js';
import { CannotRun, type Parsed } from '../model/problem.js';
import type { Terminal } from './terminal.js';

/** Imports, and prints what there is to say on standard error, since standard output may be a file. */
export function importAndReport(terminal: Terminal, flags: ImportFlags): Imported | undefined {
  const { value: imported, problems } = importEvidence(flags);
  terminal.printProblems(problems, 'stderr');
  for (const notice of imported?.notices ?? []) terminal.observer.notice(notice);
  return imported;
}

export function importCommand(
  terminal: Terminal,
  files: string[],
  { format, ...flags }: Omit<ImportFlags, 'format'> & { format: FormatName | 'v8' },
): number {
  if (format === 'v8') {
    const facts = importAndReport(terminal, { ...flags, coverage: files })?.facts;
    terminal.write(facts ?? '');
    return facts === undefined ? 1 : 0;
  }
  if (files.length > 1)
    throw new CannotRun('A graph is imported from one file.', 'Run import once for each.');
  const graph = importAndReport(terminal, { ...flags, format, graph: files[0] })?.graph;
  if (!graph) return 1;
  for (const chunk of graphText(graph)) terminal.write(chunk);
  return 0;
}

// Until `new` calls importAndReport.
export { USUAL_LANGUAGES } from '../authoring/importing.js';
export type GraphFlags<Format> = Omit<ImportFlags, 'format' | 'coverage'> & { format: Format; coverage?: string };
export const languageOf = (symbols: string[]): string => languageOfNodes(symbols.map((id) => ({ id })));
export function unwrap<T>(terminal: Terminal, { value, problems }: Parsed<T>): T | undefined {
  terminal.printProblems(problems, 'stderr');
  return value;
}
