import { Option, type Command } from 'commander';
import { collect, matching, type AddCommand } from './definition.js';

export const GRAPH_FORMATS = ['richgraph', 'digraph', 'jelly', 'pycg', 'dot', 'jcg'];
const COVERAGE_FORMATS = ['v8', 'jacoco', 'lcov', 'gocover'];

export function addImportCommand(add: AddCommand): void {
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
    load: async () => (await import(/* webpackMode: "eager" */ '../import.js')).importCommand,
  });
  addGraphOptions(
    command,
    new Option('--format <format>', 'What wrote the file.')
      .choices(['result', ...GRAPH_FORMATS, ...COVERAGE_FORMATS])
      .makeOptionMandatory(),
  ).option('--graph <file>', 'With coverage: an imported graph, to whose nodes its functions are matched.');
}

export function addGraphOptions(command: Command, format: Option): Command {
  return command
    .addOption(format)
    .option(
      '--language <name>',
      'The language in symbol ids. Default: that of the format.',
      matching(/^[a-z]+$/, 'lower-case letters'),
    )
    .option('--entry <name>', 'An entry point. May be repeated.', collect)
    .option('--omits-unreachable', 'The tool leaves out what it finds unreachable, as RTA does.')
    .option('--only-reachable', 'Every function in the graph is reachable, even with no path, as with RTA.')
    .option(
      '--purl <purl>',
      'The package and version to tag with.',
      matching(/^pkg:.+\/.+/, 'a package URL such as pkg:npm/lodash@4.17.20'),
    )
    .option(
      '--coverage <path>',
      "What ran: NODE_V8_COVERAGE's folder, a JaCoCo, LCOV or Go report, or runtime facts (.ndjson).",
    )
    .option('--root <dir>', 'The folder of the sources that the coverage is about.')
    .option('--recorded-root <dir>', 'Where that folder was when the coverage was recorded, if elsewhere.');
}
