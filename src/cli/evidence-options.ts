import { Option, type Command } from 'commander';
import { importEvidence, type Imported, type ImportFlags } from '../authoring/import/importing.js';
import { collect, matching } from './definition.js';
import { Terminal } from './terminal.js';

export const GRAPH_FORMATS = ['richgraph', 'digraph', 'jelly', 'pycg', 'dot', 'jcg'];

/** What a program gives by itself. */
const NOT_WITH_A_PROGRAM = ['graph', 'coverage', 'artifact', 'omitsUnreachable', 'onlyReachable'];

export function addGraphOptions(command: Command, format: Option): Command {
  return addToolOptions(addNameOptions(command, 'An entry point. May be repeated.'), format);
}

/** The options of `new` and `update` that bring a program, or else what tools made of one. */
export function withEvidence(command: Command): Command {
  addNameOptions(
    command,
    "Of a program, its entry file or Go's main folder. Of a graph, an entry point; may be repeated.",
  ).optionsGroup('With a program:');
  for (const option of [
    new Option('--program <dir>', 'Its sources, lock file and inputs. A copy is prepared and run.'),
    new Option(
      '--prepare <command>',
      'What installs or builds it. Default for npm: npm ci --ignore-scripts.',
    ),
    new Option('--run <command>', 'A run of it, to record what ran. May be repeated.').argParser(collect),
  ])
    command.addOption(option.conflicts(NOT_WITH_A_PROGRAM));
  const format = new Option('--format <format>', 'What wrote the graph.')
    .choices(GRAPH_FORMATS)
    .default('richgraph');
  command.optionsGroup('With a graph or coverage that you made:').option('--graph <file>', 'The call graph.');
  return addToolOptions(command, format).option(
    '--artifact <path>',
    'A file or folder to copy into the sample and hash. May be repeated.',
    collect,
  );
}

function addNameOptions(command: Command, entryHelp: string): Command {
  return command
    .option(
      '--language <name>',
      'The language in symbol ids, where the input does not tell it.',
      matching(/^[a-z]+$/, 'lower-case letters'),
    )
    .option('--entry <name>', entryHelp, collect);
}

function addToolOptions(command: Command, format: Option): Command {
  return command
    .addOption(format)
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

/** Imports, and prints what there is to say on standard error, since standard output may be a file. */
export function importAndReport(terminal: Terminal, flags: ImportFlags): Imported | undefined {
  const { value: imported, problems } = importEvidence(flags);
  terminal.printProblems(problems, 'stderr');
  for (const notice of imported?.notices ?? []) terminal.observer.notice(notice);
  return imported;
}
