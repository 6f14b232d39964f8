import { resolve } from 'node:path';
import { check } from '../check/pipeline.js';
import { findPlace } from '../check/place.js';
import { workTreeSources } from '../check/sources.js';
import { quote } from '../model/text.js';
import { reasonOf, verdictOf } from '../report/headline.js';
import { buildSite, siteSettings, writeAbortedSite } from '../site/build.js';
import { refuseForeignFiles, siteFiles } from '../site/files.js';
import { settingsOf, type Flags } from './check.js';
import type { Terminal } from './terminal.js';

/** Exits with 0 whatever the verdict, so that a failed audit gets published too. */
export async function siteCommand(
  terminal: Terminal,
  dir: string,
  flags: Flags & { history: boolean },
): Promise<number> {
  const { cwd, observer } = terminal;
  const folder = resolve(cwd, dir);
  refuseForeignFiles(folder);
  const place = findPlace(cwd, flags.dataset);
  const history = flags.history
    ? { last: flags.last === undefined ? undefined : Number(flags.last) }
    : { fix: `Build the page without ${quote('--no-history')}.` };
  try {
    const settings = siteSettings(settingsOf(flags, cwd), folder);
    const audit = await check(workTreeSources(place, 'none'), settings, observer);
    await buildSite(folder, audit, { place, settings, observer, history });
    terminal.say(
      `The audit ${verdictOf(audit.report)}: ${reasonOf(audit.report)}.`,
      `Wrote ${siteFiles(dir).map(quote).join(' and ')}.`,
    );
    return 0;
  } catch (thrown) {
    writeAbortedSite(folder, place, thrown);
    throw thrown;
  }
}
