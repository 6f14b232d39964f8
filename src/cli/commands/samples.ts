import { Option, type Command } from 'commander';
import { collect, matching, type AddCommand } from './definition.js';
import { addGraphOptions, GRAPH_FORMATS } from './imports.js';

export function addSampleCommands(add: AddCommand): void {
  withEvidence(
    add({
      usage: 'new <name>',
      description: 'Draft a sample, for two people to label.',
      options: ['dataset'],
      examples: [
        'new zip-reader --graph app.digraph --format digraph --entry app.main --advisory GO-2024-2888.json --artifact app/',
        'new zip-reader --graph app.digraph --format digraph --entry app.main --target OpenReader --vuln CVE-2024-24789',
      ],
      load: async () => (await import(/* webpackMode: "eager" */ '../new.js')).newCommand,
    }),
  )
    .option(
      '--advisory <file>',
      'An OSV advisory: its ids, and its functions as targets. May be repeated.',
      collect,
    )
    .option('--target <name>', 'A function to label, by name or id. May be repeated.', collect)
    .option('--vuln <id>', 'An advisory to ask the gates about. May be repeated.', collect)
    .option(
      '--description <text>',
      'What the program does. Annotators read it, so tell no label.',
      matching(/\S/, 'a sentence'),
    )
    .option(
      '--id <id>',
      'Default: sample:LANGUAGE:NAME:001.',
      matching(/^\S(.{0,298}\S)?$/, 'an id on one line'),
    );

  withEvidence(
    add({
      usage: 'update [samples...]',
      description:
        "Bring new evidence into a sample, rehash its artifacts, and raise its version above base's.",
      options: ['dataset', 'base'],
      examples: [
        'update datasets/reachability/samples/go/zip-reader',
        'update sample:node:mailer:001 --graph jelly.json --format jelly --coverage coverage/ --root app --artifact app/',
        'update --changed',
      ],
      load: async () => (await import(/* webpackMode: "eager" */ '../update.js')).updateCommand,
    }),
  )
    .option('--move <old=new>', 'Where a function is now, if that is unclear. May be repeated.', collect)
    .addOption(
      new Option(
        '--changed',
        'Only where the check finds a version too low: samples, and the roster.',
      ).conflicts(['graph', 'coverage', 'entry', 'move', 'artifact', 'purl']),
    );
}

function withEvidence(command: Command): Command {
  const format = new Option('--format <format>', 'What wrote the graph.')
    .choices(GRAPH_FORMATS)
    .default('richgraph');
  return addGraphOptions(command.option('--graph <file>', 'The call graph.'), format).option(
    '--artifact <path>',
    'A file or folder to copy into the sample and hash. May be repeated.',
    collect,
  );
}
