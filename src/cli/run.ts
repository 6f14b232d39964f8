import { Command, CommanderError } from 'commander';
import manifest from '../../package.json';
import { OPTIONS, type OptionDefinition } from '../model/options.js';
import { asCannotRun, CannotRun } from '../model/problem.js';
import { addCheckCommands } from './commands/checks.js';
import { addCompareCommand } from './commands/comparison.js';
import type { AddCommand } from './commands/definition.js';
import { addImportCommand } from './commands/imports.js';
import { addLabelCommands } from './commands/labels.js';
import { addSampleCommands } from './commands/samples.js';
import { addSigningCommands } from './commands/signatures.js';
import { addSiteCommand } from './commands/site.js';
import { addStudyCommands } from './commands/studies.js';
import { Terminal, type Io } from './terminal.js';

const COMMANDS = [
  addCheckCommands,
  addSampleCommands,
  addImportCommand,
  addLabelCommands,
  addSigningCommands,
  addCompareCommand,
  addStudyCommands,
  addSiteCommand,
];

/** Runs the CLI in the current folder. Returns the exit code: 0 passed, 1 failed, 2 could not run. */
export async function run(argv: readonly string[], io: Io): Promise<number> {
  const terminal = new Terminal(io);
  const program = new Command('reach-groundtruth')
    .description('Keeps a reachability benchmark honest. Exit codes: 0 passed, 1 failed, 2 could not run.')
    .version(manifest.version)
    .showHelpAfterError('Add --help for options and examples.')
    .configureOutput({ writeOut: (text) => io.stdout.write(text), writeErr: (text) => io.stderr.write(text) })
    .exitOverride()
    .addHelpText(
      'after',
      examplesText(['init NAME=KEY.pub NAME=KEY.pub', 'check --base main', 'sign --help']),
    );

  let exitCode = 0;
  const add: AddCommand = ({ usage, description, options = [], examples, load }, parent = program) => {
    const command = parent
      .command(usage)
      .description(description)
      .addHelpText('after', examplesText(examples));
    for (const name of options) {
      const { value, description: help, default: fallback }: OptionDefinition = OPTIONS[name];
      command.option(
        `--${name} <${value}>`,
        help.replaceAll('`', '') + (fallback ? ` Default: ${fallback}.` : ''),
      );
    }
    if (!load) return command;
    return command.action(async (...parameters: unknown[]) => {
      exitCode = await (await load())(terminal, ...(parameters as never[]));
    });
  };
  for (const addCommands of COMMANDS) addCommands(add);

  try {
    await program.parseAsync(argv, { from: 'user' });
    return exitCode;
  } catch (thrown) {
    if (!(thrown instanceof CommanderError)) terminal.printCannotRun(asCannotRun(thrown));
    else if (thrown.exitCode === 0) return 0;
    else await replaceReport(program, terminal, thrown);
    return 2;
  }
}

/** A check whose flags are refused never starts, and so cannot replace an earlier report itself. */
async function replaceReport(
  program: Command,
  terminal: Terminal,
  { message }: CommanderError,
): Promise<void> {
  const command = program.commands.find((each) => each.name() === program.args[0]);
  if (command?.name() !== 'check' && command?.name() !== 'bench') return;
  try {
    const { saveAborted } = await import(/* webpackMode: "eager" */ './check.js');
    saveAborted(terminal.cwd, command.opts(), new CannotRun(message, 'Add --help for options and examples.'));
  } catch (thrown) {
    terminal.printCannotRun(asCannotRun(thrown));
  }
}

function examplesText(commands: string[]): string {
  return ['\nExamples:', ...commands.map((command) => `  reach-groundtruth ${command}`)].join('\n');
}
