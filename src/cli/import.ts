import { graphText } from '../authoring/graph-text.js';
import { importEvidence, type Imported, type ImportFlags } from '../authoring/importing.js';
import { isCoverageFormat, type CoverageFormatName } from '../formats/coverage/index.js';
import type { FormatName } from '../formats/index.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { Terminal } from './terminal.js';

/** Imports, and prints what there is to say on standard error, since standard output may be a file. */
export function importAndReport(terminal: Terminal, flags: ImportFlags): Imported | undefined {
  const { value: imported, problems } = importEvidence(flags);
  terminal.printProblems(problems, 'stderr');
  for (const notice of imported?.notices ?? []) terminal.observer.notice(notice);
  return imported;
}

type Flags = Omit<ImportFlags, 'format'> & { format: FormatName | CoverageFormatName };

export function importCommand(terminal: Terminal, files: string[], { format, ...flags }: Flags): number {
  if (isCoverageFormat(format)) {
    const facts = importAndReport(terminal, { ...flags, coverage: files, coverageFormat: format })?.facts;
    if (facts === undefined) return 1;
    terminal.write(facts);
    return 0;
  }
  if (files.length > 1 || flags.graph !== undefined)
    throw new CannotRun(
      'A graph is imported from one file.',
      `Run import once for each. ${quote('--graph')} is for importing coverage.`,
    );
  // A richgraph has its ids already, and they may be of several languages.
  const isAsItStands = format === 'richgraph' && !flags.entry && !flags.coverage;
  const graph = importAndReport(terminal, {
    ...(isAsItStands && { language: '' }),
    ...flags,
    format,
    graph: files[0],
  })?.graph;
  if (!graph) return 1;
  for (const chunk of graphText(graph)) terminal.write(chunk);
  return 0;
}
