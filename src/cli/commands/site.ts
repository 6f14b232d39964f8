import { resolve } from 'node:path';
import type { Command } from 'commander';
import { findRoot } from '../../git/run.js';
import type { CannotRun } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { reasonOf, verdictOf } from '../../report/headline.js';
import { buildSite, siteSettings, writeAbortedSite } from '../../site/build.js';
import { refuseForeignFiles, removeSite, siteFiles } from '../../site/files.js';
import { open } from '../../workspace/open.js';
import { findPlace } from '../../workspace/place.js';
import { commitCount, type AddCommand } from '../definition.js';
import { settingsOf, type Flags } from '../flags.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  const command: Command = add({
    usage: 'site <dir>',
    description:
      "Write a static page and a badge that show the dataset. Its trend runs old commits' analyzers.",
    options: ['dataset', 'threshold-f1', 'threshold-gate-accuracy', 'cache-dir', 'jobs'],
    examples: ['site public', 'site public --no-history'],
    run: siteCommand,
    // A wrong flag stops the parser, and then only the parent has the words.
    abort: (failure) => void abortSite(failure, command.parent?.args.slice(1) ?? []),
  });
  command
    .option('--last <count>', 'How many commits the trend shows. Default: 30.', commitCount)
    .option('--no-history', 'Leave out the trend, for history that you do not trust.');
}

/** Exits with 0 whatever the verdict, so that a failed audit gets published too. */
async function siteCommand(
  terminal: Terminal,
  dir: string,
  flags: Flags & { history: boolean },
): Promise<number> {
  const { cwd, observer } = terminal;
  const folder = resolve(cwd, dir);
  removeSite(folder);
  refuseForeignFiles(folder);
  const place = findPlace(cwd, flags.dataset);
  const history = flags.history
    ? { last: flags.last === undefined ? undefined : Number(flags.last) }
    : { fix: `Build the page without ${quote('--no-history')}.` };
  const settings = siteSettings(settingsOf(flags, cwd), folder);
  const audit = await buildSite(folder, await open(place, { settings }), { settings, observer, history });
  terminal.say(
    `The audit ${verdictOf(audit.report)}: ${reasonOf(audit.report)}.`,
    `Wrote ${siteFiles(dir).map(quote).join(' and ')}.`,
  );
  return 0;
}

/** After a wrong flag, any word may be the folder. It is the one that holds a site, or else the first. */
function abortSite(failure: CannotRun, words: readonly string[]): void {
  const cwd = process.cwd();
  const folders = words.filter((word, at) => !word.startsWith('-') && (removeSite(word) || at === 0));
  for (const folder of folders) writeAbortedSite(resolve(folder), { root: findRoot(cwd) ?? cwd }, failure);
}
