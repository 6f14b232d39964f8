import type { AddCommand } from './definition.js';

export function addCompareCommand(add: AddCommand): void {
  add({
    usage: 'compare',
    description: 'Rank every analyzer on the samples of its languages, beside two baselines.',
    options: ['dataset', 'samples', 'cache-dir', 'shard', 'jobs'],
    examples: [
      'compare --csv comparison.csv',
      'compare --analyzer rta osv-scanner --cache-dir ~/.cache/reach',
    ],
    load: async () => (await import(/* webpackMode: "eager" */ '../compare.js')).compareCommand,
  })
    .option('--analyzer <names...>', 'Run only these entries of analyzers.json.')
    .option('--output <file>', 'Where to write the comparison as JSON.')
    .option('--csv <file>', 'Where to write its tables as CSV.');
}
