import { Writable } from 'node:stream';
import { Option } from 'commander';
import { graphText } from '../../authoring/import/graph-text.js';
import type { ImportFlags } from '../../authoring/import/importing.js';
import { isCoverageFormat, type CoverageFormatName } from '../../formats/coverage/index.js';
import type { FormatName } from '../../formats/index.js';
import { CannotRun } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import type { AddCommand } from '../definition.js';
import { addGraphOptions, GRAPH_FORMATS, importAndReport } from '../evidence-options.js';
import type { Terminal } from '../terminal.js';

const COVERAGE_FORMATS = ['v8', 'jacoco', 'lcov', 'gocover'];

export function define(add: AddCommand): void {
  const command = add({
    usage: 'import <files...>',
    description: "Write a tool's call graph, or its coverage as runtime facts, to standard output.",
    examples: [
      'import --format digraph --language go --entry example.com/app.main --omits-unreachable app.digraph',
      'import --format jelly --language node --coverage coverage/ --root . jelly.json',
      'import --format v8 --language node --root . coverage/',
      'import --format dot --language native --entry main app.bc.callgraph.dot',
      'import --format lcov --graph richgraph-v1.json coverage.lcov',
    ],
    run: importCommand,
  });
  addGraphOptions(
    command,
    new Option('--format <format>', 'What wrote the file.')
      .choices(['result', ...GRAPH_FORMATS, ...COVERAGE_FORMATS])
      .makeOptionMandatory(),
  ).option('--graph <file>', 'With coverage: an imported graph, to whose nodes its functions are matched.');
}

type Flags = Omit<ImportFlags, 'format'> & { format: FormatName | CoverageFormatName };

async function importCommand(
  terminal: Terminal,
  files: string[],
  { format, ...flags }: Flags,
): Promise<number> {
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
  const { stdout } = terminal.io;
  for (const chunk of graphText(graph)) {
    terminal.write(chunk);
    // Or all that a pipe's reader has not yet taken would wait in memory.
    if (stdout instanceof Writable) await new Promise((flushed) => stdout.write('', flushed));
  }
  return 0;
}
