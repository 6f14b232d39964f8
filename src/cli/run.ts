import { Command, CommanderError } from 'commander';
import manifest from '../../package.json';
import { OPTIONS, type OptionDefinition } from '../model/options.js';
import { asCannotRun, CannotRun } from '../model/problem.js';
import { clearOutput } from '../workspace/outputs.js';
import type { AddCommand, Definition } from './definition.js';
import { outputPath } from './flags.js';
import { Terminal, type Io } from './terminal.js';

// Loaded on use, so that no command pays for another's code.
const COMMANDS: Record<string, () => Promise<{ define: (add: AddCommand) => void }>> = {
  init: () => import(/* webpackMode: "eager" */ './commands/init.js'),
  new: () => import(/* webpackMode: "eager" */ './commands/new.js'),
  label: () => import(/* webpackMode: "eager" */ './commands/label.js'),
  sign: () => import(/* webpackMode: "eager" */ './commands/sign.js'),
  update: () => import(/* webpackMode: "eager" */ './commands/update.js'),
  replay: () => import(/* webpackMode: "eager" */ './commands/replay.js'),
  check: () => import(/* webpackMode: "eager" */ './commands/check.js'),
  validate: () => import(/* webpackMode: "eager" */ './commands/validate.js'),
  bench: () => import(/* webpackMode: "eager" */ './commands/bench.js'),
  explain: () => import(/* webpackMode: "eager" */ './commands/explain.js'),
  accept: () => import(/* webpackMode: "eager" */ './commands/accept.js'),
  import: () => import(/* webpackMode: "eager" */ './commands/import.js'),
  roster: () => import(/* webpackMode: "eager" */ './commands/roster.js'),
  compare: () => import(/* webpackMode: "eager" */ './commands/compare.js'),
  agreement: () => import(/* webpackMode: "eager" */ './commands/agreement.js'),
  history: () => import(/* webpackMode: "eager" */ './commands/history.js'),
  strength: () => import(/* webpackMode: "eager" */ './commands/strength.js'),
  site: () => import(/* webpackMode: "eager" */ './commands/site.js'),
};
const HELP = 'Add --help for options and examples.';
const OUTPUT_FLAGS = ['output', 'junit', 'csv'];

/** Runs the CLI in the current folder. Returns the exit code: 0 passed, 1 failed, 2 could not run. */
export async function run(argv: readonly string[], io: Io): Promise<number> {
  const terminal = new Terminal(io);
  const program = new Command('reach-groundtruth')
    .description('Keeps a reachability benchmark honest. Exit codes: 0 passed, 1 failed, 2 could not run.')
    .version(manifest.version)
    .showHelpAfterError(HELP)
    .configureOutput({ writeOut: (text) => io.stdout.write(text), writeErr: (text) => io.stderr.write(text) })
    .exitOverride()
    .addHelpText(
      'after',
      examplesText(['init NAME=KEY.pub NAME=KEY.pub', 'check --base main', 'sign --help']),
    );

  let exitCode = 0;
  const aborts = new Map<Command, Definition['abort']>();
  const add: AddCommand = (
    { usage, description, options = [], examples, run: handler, abort },
    parent = program,
  ) => {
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
    aborts.set(command, abort);
    if (!handler) return command;
    return command.action(async (...parameters: unknown[]) => {
      clearOutputs(command);
      exitCode = await handler(terminal, ...(parameters as never[]));
    });
  };
  const named = Object.entries(COMMANDS).filter(([name]) => name === argv[0]);
  for (const [, load] of named.length > 0 ? named : Object.entries(COMMANDS)) (await load()).define(add);

  try {
    await program.parseAsync(argv, { from: 'user' });
    return exitCode;
  } catch (thrown) {
    const isUsage = thrown instanceof CommanderError;
    if (isUsage && thrown.exitCode === 0) return 0;
    const failure = isUsage ? new CannotRun(thrown.message, HELP) : asCannotRun(thrown);
    if (!isUsage) terminal.printCannotRun(failure);
    const command = program.commands.find((each) => each.name() === argv[0]);
    try {
      if (command) clearOutputs(command);
      if (command) aborts.get(command)?.(failure, command.opts<never>(), command.args);
    } catch (second) {
      terminal.printCannotRun(asCannotRun(second));
    }
    return 2;
  }
}

function clearOutputs(command: Command): void {
  const flags = command.opts<Partial<Record<string, string>>>();
  for (const path of OUTPUT_FLAGS.flatMap((name) => outputPath(flags[name]) ?? [])) clearOutput(path);
}

function examplesText(commands: string[]): string {
  return ['\nExamples:', ...commands.map((command) => `  reach-groundtruth ${command}`)].join('\n');
}
