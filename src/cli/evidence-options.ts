import { Option, type Command } from 'commander';
import { importEvidence, type Imported, type ImportFlags } from '../authoring/import/importing.js';
import { collect, matching } from './definition.js';
import { Terminal } from './terminal.js';

export const GRAPH_FORMATS = ['richgraph', 'digraph', 'jelly', 'pycg', 'dot', 'jcg'];

export function addGraphOptions(command: Command, format: Option): Command {
  return command
    .addOption(format)
    .option(
      '--language <name>',
      'The language in symbol ids. Default: that of the format.',
      matching(/^[a-z]+$/, 'lower-case letters'),
    )
    .option(
      '--entry <name>',
      "An entry point, which may be repeated; or a program's entry file or Go folder.",
      collect,
    )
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

/** What a program gives by itself. */
const NOT_WITH_A_PROGRAM = ['graph', 'coverage', 'artifact', 'omitsUnreachable', 'onlyReachable'];

export function withEvidence(command: Command): Command {
  const format = new Option('--format <format>', 'What wrote the graph.')
    .choices(GRAPH_FORMATS)
    .default('richgraph');
  for (const option of [
    new Option('--program <dir>', 'The program: its sources, lock file and inputs. It is prepared and run.'),
    new Option(
      '--prepare <command>',
      'What installs or builds it. Default for npm: npm ci --ignore-scripts.',
    ),
    new Option('--run <command>', 'A run of the program, to record what ran. May be repeated.').argParser(
      collect,
    ),
  ])
    command.addOption(option.conflicts(NOT_WITH_A_PROGRAM));
  return addGraphOptions(command.option('--graph <file>', 'The call graph.'), format).option(
    '--artifact <path>',
    'A file or folder to copy into the sample and hash. May be repeated.',
    collect,
  );
}

/** Imports, and prints what there is to say on standard error, since standard output may be a file. */
export function importAndReport(terminal: Terminal, flags: ImportFlags): Imported | undefined {
  const { value: imported, problems } = importEvidence(flags);
  terminal.printProblems(problems, 'stderr');
  for (const notice of imported?.notices ?? []) terminal.observer.notice(notice);
  return imported;
}
