import { matching, type AddCommand } from './definition.js';

export const commitCount = matching(/^[1-9]\d{0,3}$/, 'a whole number from 1 to 9999');

export function addStudyCommands(add: AddCommand): void {
  add({
    usage: 'history',
    description:
      'Score past commits, each with its own analyzer. This runs their code: use it on trusted history.',
    options: ['dataset', 'cache-dir', 'jobs'],
    examples: ['history', 'history --last 100 --cache-dir /tmp/answers --output history.json'],
    load: async () => (await import(/* webpackMode: "eager" */ '../history.js')).historyCommand,
  })
    .option('--last <count>', 'How many commits to score. Default: 30.', commitCount)
    .option('--output <file>', 'Write every point as JSON.');
  add({
    usage: 'strength',
    description: 'Find the analyzer faults that this dataset would miss, and the samples to add.',
    options: ['dataset'],
    examples: ['strength', 'strength --output strength.json'],
    load: async () => (await import(/* webpackMode: "eager" */ '../strength.js')).strengthCommand,
  }).option('--output <file>', 'Write the result as JSON.');
}
