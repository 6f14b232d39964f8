import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json';
import analyzers from '../../schema/analyzers.schema.json';
import { OPTIONS, type OptionDefinition, type OptionName } from '../model/options.js';
import { benchCommand, checkCommand } from './check.js';

/** Commander calls an action with the command's arguments and then its flags; ours return the exit code. */
type Handler = (...parameters: never[]) => number | Promise<number>;

/** The annotators' commands load on use, so that a check does not pay for their parsers. */
function lazy<Name extends string>(load: () => Promise<Record<NoInfer<Name>, Handler>>, name: Name): Handler {
  return async (...parameters) => (await load())[name](...parameters);
}

const acceptCommand = lazy(() => import(/* webpackMode: "eager" */ './accept.js'), 'acceptCommand');
const explainCommand = lazy(() => import(/* webpackMode: "eager" */ './explain.js'), 'explainCommand');
const importCommand = lazy(() => import(/* webpackMode: "eager" */ './import.js'), 'importCommand');
const initCommand = lazy(() => import(/* webpackMode: "eager" */ './init.js'), 'initCommand');
const newCommand = lazy(() => import(/* webpackMode: "eager" */ './import.js'), 'newCommand');
const signCommand = lazy(() => import(/* webpackMode: "eager" */ './sign.js'), 'signCommand');
const validateCommand = lazy(() => import(/* webpackMode: "eager" */ './validate.js'), 'validateCommand');

const FORMAT_NAMES = analyzers.definitions.analyzerEntry.properties.format.enum;
const ALL_OPTIONS = Object.keys(OPTIONS) as OptionName[];

function matching(pattern: RegExp, expected: string): (value: string) => string {
  return (value) => {
    if (pattern.test(value)) return value;
    throw new InvalidArgumentError(`Give ${expected}.`);
  };
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function buildProgram(): Command {
  const program = new Command('reach-groundtruth')
    .description('Keeps a reachability benchmark honest. Exit codes: 0 passed, 1 failed, 2 could not run.')
    .version(manifest.version)
    .showHelpAfterError('Add --help for options and examples.')
    .exitOverride()
    .addHelpText('after', examples(['init NAME=KEY.pub NAME=KEY.pub', 'check --base main', 'sign --help']));

  const add = (
    usage: string,
    description: string,
    shared: OptionName[],
    handler: Handler,
    shown: string[],
  ): Command => {
    const command = program.command(usage).description(description).addHelpText('after', examples(shown));
    for (const name of shared) {
      const { value, description: help, default: fallback }: OptionDefinition = OPTIONS[name];
      command.option(
        `--${name} <${value}>`,
        help.replaceAll('`', '') + (fallback ? ` Default: ${fallback}.` : ''),
      );
    }
    return command.action(async (...parameters: unknown[]) => {
      process.exitCode = await handler(...(parameters as never[]));
    });
  };
  const without = (...left: OptionName[]): OptionName[] => ALL_OPTIONS.filter((name) => !left.includes(name));

  add('check', "Run the action's check on the work tree.", ALL_OPTIONS, checkCommand, [
    'check --base main',
    'check --base none',
  ]);
  add('validate [paths...]', 'Validate samples, or the whole dataset.', ['dataset'], validateCommand, [
    'validate',
    'validate datasets/reachability/samples/go/zip-reader',
  ]);
  add(
    'bench',
    'Score every sample. Needs no git and no signatures.',
    without('base', 'scope'),
    benchCommand,
    ['bench --output results.json --threshold-f1 0.9'],
  );
  add(
    'explain <sample> [target]',
    "Show the evidence, path, state and each gate's decision.",
    ['dataset'],
    explainCommand,
    ['explain datasets/reachability/samples/go/zip-reader OpenReader'],
  );
  add(
    'accept',
    'Record the wrong answers that fail the check as known failures.',
    without('shard', 'output', 'junit'),
    acceptCommand,
    ["accept --base main --reason 'Calls through reflection are not modelled yet'"],
  ).requiredOption('--reason <text>', 'Why they are accepted.', matching(/\S/, 'a reason in words'));

  add(
    'sign [samples...]',
    'Vouch for samples, a removal or the roster with your SSH key.',
    ['dataset', 'base'],
    signCommand,
    [
      'sign datasets/reachability/samples/go/zip-reader',
      'sign --role security --key ~/.ssh/id_ed25519 sample:go:zip-reader:001',
      'sign --remove --base main datasets/reachability/samples/go/zip-reader',
    ],
  )
    .option(
      '--key <file>',
      "Default: git's user.signingkey, the agent's keys or those in ~/.ssh, whichever is enrolled.",
    )
    .addOption(new Option('--role <role>', 'Default: annotator.').choices(['annotator', 'security']))
    .addOption(new Option('--remove', "Sign the removal of base's copy.").conflicts(['roster', 'all']))
    .option('--roster', 'Sign the changed roster.')
    .option('--all', 'Sign every sample that lacks your signature.');

  addGraphOptions(
    add(
      'import <files...>',
      "Write a tool's call graph, or V8 coverage as runtime facts, to standard output.",
      [],
      importCommand,
      [
        'import --format digraph --language go --entry example.com/app.main --omits-unreachable app.digraph',
        'import --format jelly --language node --coverage coverage/ --root . jelly.json',
        'import --format v8 --language node --root . coverage/',
      ],
    ),
    new Option('--format <format>', 'What wrote the file.')
      .choices([...FORMAT_NAMES, 'v8'])
      .makeOptionMandatory(),
  );
  addGraphOptions(
    add('new <name>', 'Draft a sample from a graph, for a person to label.', ['dataset'], newCommand, [
      'new zip-reader --graph app.digraph --format digraph --entry app.main --target OpenReader --vuln CVE-2024-24789',
    ]),
    new Option('--format <format>', 'What wrote the graph.')
      .choices(FORMAT_NAMES.filter((name) => name !== 'result'))
      .default('richgraph'),
  )
    .requiredOption('--graph <file>', 'The call graph.')
    .requiredOption('--target <name>', 'A function to label, by name or id. May be repeated.', collect)
    .option('--vuln <id>', 'An advisory to ask the gates about. May be repeated.', collect)
    .option('--artifact <file>', 'A file to copy into the sample and hash. May be repeated.', collect)
    .option('--id <id>', 'Default: sample:LANGUAGE:NAME:001.');

  add(
    'init [annotators...]',
    'Set a repository up. Give each annotator as NAME=KEY.pub. Overwrites nothing.',
    ['dataset'],
    initCommand,
    ['init NAME=first.pub NAME=second.pub --security NAME=third.pub'],
  )
    .option('--security <name=key>', 'A person with the security role. May be repeated.', collect)
    .option(
      '--owner <handle>',
      'A user or team for CODEOWNERS. May be repeated. Default: the names in the roster.',
      collect,
    );
  return program;
}

function addGraphOptions(command: Command, format: Option): Command {
  return command
    .addOption(format)
    .option(
      '--language <name>',
      'The language in symbol ids. Default: that of the format.',
      matching(/^[a-z]+$/, 'lower-case letters'),
    )
    .option('--entry <name>', 'An entry point. May be repeated.', collect)
    .option('--omits-unreachable', 'The tool leaves out what it finds unreachable, as RTA does.')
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

function examples(commands: string[]): string {
  return ['\nExamples:', ...commands.map((command) => `  reach-groundtruth ${command}`)].join('\n');
}
