import type { AddCommand } from './definition.js';
import { commitCount } from './studies.js';

export function addSiteCommand(add: AddCommand): void {
  add({
    usage: 'site <dir>',
    description:
      "Write a static page and a badge that show the dataset. Its trend runs old commits' analyzers.",
    options: ['dataset', 'threshold-f1', 'threshold-gate-accuracy', 'cache-dir', 'jobs'],
    examples: ['site public', 'site public --no-history'],
    load: async () => (await import(/* webpackMode: "eager" */ '../site.js')).siteCommand,
  })
    .option('--last <count>', 'How many commits the trend shows. Default: 30.', commitCount)
    .option('--no-history', 'Leave out the trend, for history that you do not trust.');
}
