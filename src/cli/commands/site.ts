import type { AddCommand } from './definition.js';

export function addSiteCommand(add: AddCommand): void {
  add({
    usage: 'site <dir>',
    description: 'Audit the dataset, and write a static page and a badge that show it.',
    options: ['dataset', 'threshold-f1', 'threshold-gate-accuracy', 'cache-dir', 'jobs'],
    examples: ['site public', 'site public --no-history'],
    load: async () => (await import(/* webpackMode: "eager" */ '../site.js')).siteCommand,
  }).option('--no-history', "Leave out the trend, which runs old commits' analyzers.");
}
