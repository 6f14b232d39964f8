import { Option, type Command } from 'commander';
import { collect, matching, type AddCommand } from './definition.js';

export const GRAPH_FORMATS = ['richgraph', 'digraph', 'jelly', 'pycg'];

export function addImportCommand(add: AddCommand): void {
  const command = add({
    usage: 'import <files...>',
    description: "Write a tool's call graph, or V8 coverage as runtime facts, to standard output.",
    examples: [
      'import --format digraph --language go --entry example.com/app.main --omits-unreachable app.digraph',
      'import --format jelly --language node --coverage coverage/ --root . jelly.json',
      'import --format v8 --language node --root . coverage/',
    ],
    load: async () => (await import(/* webpackMode: "eager" */ '../import.js')).importCommand,
  });
  addGraphOptions(
    command,
    new Option('--format <format>', 'What wrote the file.')
      .choices(['result', ...GRAPH_FORMATS, 'v8'])
      .makeOptionMandatory(),
  );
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
      'NODE_V8_COVERAGE output, which also names functions. For new, runtime facts (.ndjson) will do too.',
    )
    .option('--root <dir>', 'The folder of the sources that the coverage is about.')
    .option('--recorded-root <dir>', 'Where that folder was when the coverage was recorded, if elsewhere.');
}
