import { OPTIONS, type OptionName } from '../../model/options.js';
import { matching, type AddCommand } from './definition.js';

function optionsWithout(...left: OptionName[]): OptionName[] {
  return (Object.keys(OPTIONS) as OptionName[]).filter((name) => !left.includes(name));
}

export function addCheckCommands(add: AddCommand): void {
  add({
    usage: 'check',
    description: "Run the action's check on the work tree.",
    options: optionsWithout(),
    examples: ['check --base main', 'check --base none'],
    load: async () => (await import(/* webpackMode: "eager" */ '../check.js')).checkCommand,
  });
  add({
    usage: 'validate [paths...]',
    description: 'Validate samples, or the whole dataset.',
    options: ['dataset'],
    examples: ['validate', 'validate datasets/reachability/samples/go/zip-reader'],
    load: async () => (await import(/* webpackMode: "eager" */ '../validate.js')).validateCommand,
  });
  add({
    usage: 'bench',
    description: 'Score every sample. Needs no git and no signatures.',
    options: optionsWithout('base', 'scope'),
    examples: ['bench --output results.json --threshold-f1 0.9'],
    load: async () => (await import(/* webpackMode: "eager" */ '../check.js')).benchCommand,
  }).option('--analyzer <name>', 'Score this entry of analyzers.json, in place of the required ones.');
  add({
    usage: 'explain <sample> [target]',
    description: "Show the evidence, path, state and each gate's decision.",
    options: ['dataset'],
    examples: ['explain datasets/reachability/samples/go/zip-reader OpenReader'],
    load: async () => (await import(/* webpackMode: "eager" */ '../explain.js')).explainCommand,
  }).option('--analyzer <name>', 'Ask this entry of analyzers.json, in place of the required one.');
  add({
    usage: 'accept',
    description: 'Record the wrong answers that fail the check as known failures.',
    options: optionsWithout('shard', 'output', 'junit'),
    examples: ["accept --base main --reason 'Calls through reflection are not modelled yet'"],
    load: async () => (await import(/* webpackMode: "eager" */ '../accept.js')).acceptCommand,
  })
    .option('--analyzer <name>', 'Record every wrong answer of this entry, for it alone.')
    .requiredOption('--reason <text>', 'Why they are accepted.', matching(/\S/, 'a reason in words'));
}
