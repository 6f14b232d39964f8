import { Option } from 'commander';
import { collect, type AddCommand } from './definition.js';
import { addGraphOptions, GRAPH_FORMATS } from './imports.js';

export function addSampleCommands(add: AddCommand): void {
  const command = add({
    usage: 'new <name>',
    description: 'Draft a sample from a graph, for a person to label.',
    options: ['dataset'],
    examples: [
      'new zip-reader --graph app.digraph --format digraph --entry app.main --target OpenReader --vuln CVE-2024-24789',
    ],
    load: async () => (await import(/* webpackMode: "eager" */ '../new.js')).newCommand,
  });
  addGraphOptions(
    command,
    new Option('--format <format>', 'What wrote the graph.').choices(GRAPH_FORMATS).default('richgraph'),
  )
    .requiredOption('--graph <file>', 'The call graph.')
    .requiredOption('--target <name>', 'A function to label, by name or id. May be repeated.', collect)
    .option('--vuln <id>', 'An advisory to ask the gates about. May be repeated.', collect)
    .option('--artifact <file>', 'A file to copy into the sample and hash. May be repeated.', collect)
    .option('--id <id>', 'Default: sample:LANGUAGE:NAME:001.');
}
