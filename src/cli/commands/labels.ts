import type { AddCommand } from './definition.js';

export function addLabelCommands(add: AddCommand): void {
  add({
    usage: 'label <samples...>',
    description:
      'Say whether each target is reachable, and why. The labels and your signature follow from that.',
    options: ['dataset', 'base'],
    examples: [
      'label datasets/reachability/samples/go/zip-reader',
      'label --answers answers.json --key ~/.ssh/id_ed25519 sample:go:zip-reader:001',
    ],
    load: async () => (await import(/* webpackMode: "eager" */ '../label.js')).labelCommand,
  })
    .option(
      '--answers <file>',
      'Ask nothing, and read {"targets": [{"symbolId", "reachable", "reasoning"}]}.',
    )
    .option('--key <file>', 'Default: as for sign.')
    .option('--relabel', 'Replace labels that you and most others are against, and derive states anew.');

  add({
    usage: 'agreement',
    description: "Measure how often annotators' first opinions agree, and list where they differ.",
    options: ['dataset'],
    examples: ['agreement', 'agreement --output agreement.json'],
    load: async () => (await import(/* webpackMode: "eager" */ '../agreement.js')).agreementCommand,
  }).option('--output <file>', 'Write the figures and every disagreement as JSON.');
}
