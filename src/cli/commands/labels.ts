import type { AddCommand } from './definition.js';

export function addLabelCommands(add: AddCommand): void {
  add({
    usage: 'agreement',
    description: "Measure how often annotators' first opinions agree, and list where they differ.",
    options: ['dataset'],
    examples: ['agreement', 'agreement --output agreement.json'],
    load: async () => (await import(/* webpackMode: "eager" */ '../agreement.js')).agreementCommand,
  }).option('--output <file>', 'Write the figures and every disagreement as JSON.');
}
